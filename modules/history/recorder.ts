import { HISTORY_LIMITS } from "../limits";
import type { Recording } from "../match/history-writer";
import type { Walker } from "../match/walker";
import type { AllOf } from "../protocol/fields";
import type { GameEvent, MatchUpdate, Patch, Scene, WholeMap } from "../protocol/messages";
import type { Area, Slot } from "../protocol/things";
import { FORMAT } from "../shared/history";
import { PlayerRecorder } from "./players";
import type { Tape } from "./tape";
import { ThingRecorder } from "./things";
import { Timeline } from "./timeline";

const OP = FORMAT.op;
const SEGMENT_BYTES = HISTORY_LIMITS.segmentBytes;

/**
 * Writes the observers' stream of one match on a tape. The tape holds the match's beginning and then two segments. Each
 * segment opens with the whole state, so when the second is full it replaces the first: a very long match loses its
 * middle and keeps its end.
 */
export class Recorder {
  /** Whether the format has room for the map and its players. If not, nothing may be noted. */
  readonly fits: boolean;
  /** Undefined unless the mode asks for one. */
  readonly tally: number[] | undefined;
  readonly tickMs: number | undefined;
  cut = false;

  readonly #tape: Tape;
  readonly #recording: Recording;
  readonly #timeline: Timeline;
  readonly #players: PlayerRecorder;
  readonly #things: ThingRecorder;
  /** Each player's scene, as a reader of the tape has it by now. */
  readonly #scenes: (Scene | undefined)[] = [];
  /** Where the beginning, or the present segment, must end. */
  #limit: number;
  #firstSegment = 0;
  #lastSegment = 0;

  constructor(tape: Tape, map: WholeMap, recording: Recording) {
    tape.clear();
    this.#tape = tape;
    this.#recording = recording;
    this.tally = recording.tally?.map(() => 0);
    this.tickMs = recording.tickMs;
    this.#timeline = new Timeline(tape, recording.tickMs);
    this.#players = new PlayerRecorder(tape, this.#timeline, map.players);
    this.#things = new ThingRecorder(tape, this.#timeline, this.#players);
    this.#limit = tape.bytes.length - 2 * SEGMENT_BYTES;

    // Each list is made as it is read, and there is room for only one at a time.
    this.writeAreas(map.areas);
    this.#things.writeFirst(map.things);
    this.#players.writeAll();
    this.fits = tape.length <= this.#limit && map.players.length <= FORMAT.slots;
  }

  /** By slot. A player who has not moved may be missing. */
  get steps(): readonly (number | undefined)[] {
    return this.#players.steps;
  }

  note(update: MatchUpdate, time: number): void {
    const tape = this.#tape;
    const start = tape.length;
    this.#timeline.moveTo(time);
    if (update.t === "patch") this.notePatch(update);
    else if (update.t === "event") this.noteEvent(update);
    else this.noteScene(update.slot, this.#recording.trimScene?.(update.scene) ?? update.scene);
    if (update.t === "event") this.addToTally(update);
    if (tape.length <= this.#limit) return;

    // The new segment opens with the state after this update, so only an event has to be written again.
    this.openSegment(start);
    const opened = tape.length;
    if (update.t === "event") this.noteEvent(update);
    if (tape.length > this.#limit) tape.length = opened;
  }

  noteMove(walker: Walker, time: number): void {
    const tape = this.#tape;
    const start = tape.length;
    this.#timeline.moveTo(time);
    if (this.tickMs) this.#players.noteCourse(walker.slot - 1, walker, this.beginPatch(false));
    else this.#players.noteStep(walker.slot - 1, walker);
    if (tape.length > this.#limit) this.openSegment(start);
  }

  private writeAreas(areas: readonly Area[]): void {
    const tape = this.#tape;
    tape.varint(areas.length);
    for (const { x, y, width, height, ground } of areas) {
      tape.varint(x);
      tape.varint(y);
      tape.varint(width);
      tape.varint(height);
      tape.varint(ground.charCodeAt(0));
    }
  }

  private addToTally({ kind }: GameEvent): void {
    const { tally } = this;
    if (!tally) return;
    const index = this.#recording.tally?.findIndex((kinds) => kinds.includes(kind)) ?? -1;
    if (index >= 0) tally[index] = Math.min((tally[index] ?? 0) + 1, FORMAT.mostTallied);
  }

  private notePatch({ players, removed, added }: AllOf<Patch, "t" | "players" | "removed" | "added">): void {
    const recorder = this.#players;
    if (this.tickMs) {
      const ticks = this.beginPatch(players !== undefined);
      for (let index = 0, player; (player = players?.[index]); index++) recorder.noteCourse(index, player, ticks);
    } else {
      for (let index = 0, player; (player = players?.[index]); index++) recorder.noteStep(index, player);
    }
    for (let index = 0, thing; (thing = removed?.[index]); index++) this.#things.note(thing, -1);
    for (let index = 0, thing; (thing = added?.[index]); index++) this.#things.note(thing, 1);
  }

  /**
   * For a mode with a tick. Returns the number of ticks by which this record moves everybody along their course, which
   * is 0 unless the patch says where everybody is.
   */
  private beginPatch(hasEverybody: boolean): number {
    return this.#timeline.timed(0x80, hasEverybody ? 7 : 0);
  }

  private noteEvent(event: AllOf<GameEvent, "t" | "kind" | "slot" | "owner" | "line" | "value">): void {
    const { kind, slot = 0, owner = 0, line, value } = event;
    const tape = this.#tape;
    if (kind === "story" && slot && line !== undefined && value === undefined && !owner) {
      this.#timeline.operation(OP.story, slot);
      tape.value(line);
      return;
    }
    this.#timeline.operation(OP.event, slot);
    tape.byte(owner | (line === undefined ? 0 : 16) | (value === undefined ? 0 : 32));
    tape.value(kind);
    if (line !== undefined) tape.value(line);
    if (value !== undefined) tape.value(value);
  }

  private noteScene(slot: Slot, scene: Scene): void {
    this.#timeline.operation(OP.scene, slot);
    this.#tape.value(scene, this.#scenes[slot - 1]);
    this.#scenes[slot - 1] = scene;
  }

  /** Takes back what was written from `end` on, and states everything afresh. */
  private openSegment(end: number): void {
    const tape = this.#tape;
    tape.length = end;
    if (this.#lastSegment > this.#firstSegment) {
      tape.bytes.copyWithin(this.#firstSegment, this.#lastSegment, tape.length);
      tape.length -= this.#lastSegment - this.#firstSegment;
      this.cut = true;
    }
    this.#firstSegment ||= tape.length;
    this.#lastSegment = tape.length;
    this.#limit = tape.length + SEGMENT_BYTES;

    this.#timeline.resume();
    this.#players.writeAll();
    this.#things.writeChanges();
    this.#scenes.forEach((scene, index) => scene && this.writeWholeScene(index + 1, scene));
  }

  /** Writes a whole scene, because the earlier one that a difference would refer to may be overwritten. */
  private writeWholeScene(slot: Slot, scene: Scene): void {
    const start = this.#tape.length;
    this.#scenes[slot - 1] = undefined;
    this.noteScene(slot, scene);
    if (this.#tape.length <= this.#limit) return;
    this.#tape.length = start;
    this.#scenes[slot - 1] = undefined;
  }
}
