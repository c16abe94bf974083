import { HISTORY_LIMITS } from "../limits";
import type { Recording } from "../match/history-writer";
import type { Walker } from "../match/walker";
import type { AllOf } from "../protocol/fields";
import type { GameEvent, MatchUpdate, Patch, PlayerSnapshot, Scene, WholeMap } from "../protocol/messages";
import type { Area, Thing } from "../protocol/things";
import { frozen } from "../shared/frozen";
import { FORMAT } from "../shared/history";
import { playerCode, thingCode, VISION_UNIT } from "./format";
import { Tape } from "./tape";

const { op: OP, tickMs: TICK_MS, beatTicks: BEAT_TICKS } = FORMAT;
/** What a step north, east, south or west adds to a player's code. */
const STRIDES = frozen([-256, 1, 256, -1]);
const SEGMENT_BYTES = HISTORY_LIMITS.segmentBytes;

/**
 * Writes the observers' stream on a tape, one byte for each step. The tape holds the match's beginning and then two
 * segments. Each segment opens with the whole state, so when the second is full it replaces the first: a very long
 * match loses its middle and keeps its end.
 */
export class Recorder {
  readonly tape = new Tape();
  /** By player. */
  steps: number[] = [];
  /** Undefined unless the mode asks for one. */
  tally: number[] | undefined;
  cut = false;

  #recording: Recording = {};
  /** Each player's code and scene, as a reader of the tape has them by now. */
  #players: number[] = [];
  #scenes: (Scene | undefined)[] = [];
  /** How the things differ from the first map: the code of one that came, or the negated code of one that went. */
  readonly #changes: number[] = [];
  /** The time that a reader of the tape has reached. */
  #ticks = 0;
  /** Where the beginning, or the present segment, must end. */
  #limit = 0;
  #firstSegment = 0;
  #lastSegment = 0;

  /** Returns whether the format has room for this map and this many players. */
  begin(map: WholeMap, recording: Recording): boolean {
    const { tape } = this;
    tape.clear();
    this.#recording = recording;
    this.#players = map.players.map(playerCode);
    this.#scenes = [];
    this.steps = map.players.map(() => 0);
    this.tally = recording.tally?.map(() => 0);
    this.#changes.length = 0;
    this.cut = false;
    this.#ticks = this.#firstSegment = this.#lastSegment = 0;
    this.#limit = tape.bytes.length - 2 * SEGMENT_BYTES;

    // Each list is made as it is read, and there is room for only one at a time.
    this.writeAreas(map.areas);
    this.writeThings(map.things);
    for (const code of this.#players) tape.varint(code);
    return tape.length <= this.#limit && map.players.length === FORMAT.players;
  }

  note(update: MatchUpdate, time: number): void {
    const { tape } = this;
    const start = tape.length;
    const ticks = this.ticksAt(time);
    if (update.t === "patch") this.notePatch(update, ticks);
    else if (update.t === "event") this.noteEvent(update, ticks);
    else this.noteScene(update.slot - 1, this.#recording.trimScene?.(update.scene) ?? update.scene, ticks);
    if (update.t === "event") this.addToTally(update);
    if (tape.length <= this.#limit) return;

    // The new segment opens with the state after this update, so only an event has to be written again.
    tape.length = start;
    this.openSegment(ticks);
    const opened = tape.length;
    if (update.t === "event") this.noteEvent(update, ticks);
    if (tape.length > this.#limit) tape.length = opened;
  }

  noteMove(walker: Walker, time: number): void {
    const { tape } = this;
    const start = tape.length;
    const ticks = this.ticksAt(time);
    this.notePlayer(walker.slot - 1, walker, ticks);
    if (tape.length <= this.#limit) return;
    tape.length = start;
    this.openSegment(ticks);
  }

  /** The tape's time never goes back. */
  private ticksAt(time: number): number {
    const ticks = (time / TICK_MS) | 0;
    return ticks < this.#ticks ? this.#ticks : ticks;
  }

  private writeAreas(areas: readonly Area[]): void {
    const { tape } = this;
    tape.varint(areas.length);
    for (const { x, y, width, height, ground } of areas) {
      tape.varint(x);
      tape.varint(y);
      tape.varint(width);
      tape.varint(height);
      tape.varint(ground.charCodeAt(0));
    }
  }

  private writeThings(things: readonly Thing[]): void {
    const { tape } = this;
    tape.varint(things.length);
    for (const thing of things) tape.varint(thingCode(thing, tape.word(thing.kind)));
  }

  private addToTally({ kind }: GameEvent): void {
    const { tally } = this;
    if (!tally) return;
    const index = this.#recording.tally?.findIndex((kinds) => kinds.includes(kind)) ?? -1;
    if (index >= 0) tally[index] = Math.min((tally[index] ?? 0) + 1, FORMAT.mostTallied);
  }

  private notePatch(
    { players, removed, added }: AllOf<Patch, "t" | "players" | "removed" | "added">,
    ticks: number,
  ): void {
    for (let index = 0, player; (player = players?.[index]); index++) this.notePlayer(index, player, ticks);
    for (let index = 0, thing; (thing = removed?.[index]); index++) this.noteThing(thing, -1, ticks);
    for (let index = 0, thing; (thing = added?.[index]); index++) this.noteThing(thing, 1, ticks);
  }

  /** This is on the path of every move: the usual case calls as little as it can. */
  private notePlayer(index: number, player: PlayerSnapshot, ticks: number): void {
    const code = playerCode(player);
    const before = this.#players[index] ?? 0;
    if (code === before) return;
    this.#players[index] = code;

    const { tape, steps } = this;
    const direction = STRIDES.indexOf(code - (before < VISION_UNIT ? before : before - VISION_UNIT));
    if (direction < 0) {
      if (STRIDES.includes((code & 0xffff) - (before & 0xffff))) steps[index] = (steps[index] ?? 0) + 1;
      this.operation(OP.player, index, ticks);
      return tape.varint(code);
    }
    if (ticks - this.#ticks > 15) this.wait(ticks);
    tape.bytes[tape.length++] = 0x80 | (index << 6) | (direction << 4) | (ticks - this.#ticks);
    this.#ticks = ticks;
    steps[index] = (steps[index] ?? 0) + 1;
  }

  private noteThing(thing: Thing, sign: 1 | -1, ticks: number): void {
    const code = thingCode(thing, this.tape.word(thing.kind));
    this.operation(sign > 0 ? OP.add : OP.remove, 0, ticks);
    this.tape.varint(code);

    const undone = this.#changes.indexOf(-sign * code);
    if (undone >= 0) this.#changes.splice(undone, 1);
    else if (this.#changes.length < HISTORY_LIMITS.changedThings) this.#changes.push(sign * code);
  }

  private noteEvent(event: AllOf<GameEvent, "t" | "kind" | "slot" | "owner" | "line" | "value">, ticks: number): void {
    const { kind, slot, owner, line, value } = event;
    const { tape } = this;
    if (kind === "story" && slot && line !== undefined && value === undefined && !owner) {
      this.operation(OP.story, slot - 1, ticks);
      tape.value(line);
      return;
    }
    this.operation(OP.event, slot ? slot - 1 : 0, ticks);
    tape.byte((owner ?? 0) | (slot ? 4 : 0) | (line === undefined ? 0 : 8) | (value === undefined ? 0 : 16));
    tape.value(kind);
    if (line !== undefined) tape.value(line);
    if (value !== undefined) tape.value(value);
  }

  private noteScene(index: number, scene: Scene, ticks: number): void {
    this.operation(OP.scene, index, ticks);
    this.tape.value(scene, this.#scenes[index]);
    this.#scenes[index] = scene;
  }

  /** Begins a record. Its time is rounded down to a beat; the next step makes up the rest. */
  private operation(op: number, index: number, ticks: number): void {
    if (ticks - this.#ticks >= 8 * BEAT_TICKS) this.wait(ticks);
    const beats = ((ticks - this.#ticks) / BEAT_TICKS) | 0;
    this.#ticks += beats * BEAT_TICKS;
    this.tape.byte((op << 4) | (index << 3) | beats);
  }

  /** A wait has no slot, so it has four bits of beats. If they are zero, the number follows as a varint. */
  private wait(ticks: number): void {
    const beats = ((ticks - this.#ticks) / BEAT_TICKS) | 0;
    this.#ticks += beats * BEAT_TICKS;
    this.tape.byte((OP.wait << 4) | (beats > 15 ? 0 : beats));
    if (beats > 15) this.tape.varint(beats);
  }

  private openSegment(ticks: number): void {
    const { tape } = this;
    if (this.#lastSegment > this.#firstSegment) {
      tape.bytes.copyWithin(this.#firstSegment, this.#lastSegment, tape.length);
      tape.length -= this.#lastSegment - this.#firstSegment;
      this.cut = true;
    }
    this.#firstSegment ||= tape.length;
    this.#lastSegment = tape.length;
    this.#limit = tape.length + SEGMENT_BYTES;

    tape.byte(OP.resume << 4);
    tape.varint((this.#ticks = ticks));
    for (const code of this.#players) tape.varint(code);
    tape.varint(this.#changes.length);
    for (const change of this.#changes) tape.varint(change > 0 ? 2 * change : 1 - 2 * change);
    this.#players.forEach((_, index) => this.writeWholeScene(index, ticks));
  }

  /** Writes a whole scene, because the earlier one that a difference would refer to may be overwritten. */
  private writeWholeScene(index: number, ticks: number): void {
    const scene = this.#scenes[index];
    const start = this.tape.length;
    this.#scenes[index] = undefined;
    if (scene) this.noteScene(index, scene, ticks);
    if (this.tape.length <= this.#limit) return;
    this.tape.length = start;
    this.#scenes[index] = undefined;
  }
}
