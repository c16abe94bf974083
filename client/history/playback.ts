import type { GameEvent, MatchUpdate, Patch, Scene, WholeMap } from "../../modules/protocol/messages";
import type { Area, Ground, Slot, Thing, ThingKind } from "../../modules/protocol/things";
import { DIRECTIONS } from "../../modules/shared/geometry";
import { FORMAT, type Version } from "../../modules/shared/history";
import type { Moment } from "../observer/feed";
import { TapePlayers } from "./tape-players";
import { fail, type TapeReader } from "./reader";

const OP = FORMAT.op;

/** What the rest of a file says about its tape. */
interface Layout {
  version: Version;
  /** How many players the match ended with. */
  slots: number;
  tickMs: number | undefined;
}

/** Reads a whole tape of any version. docs/history-format.md has the records. */
export class Playback {
  readonly first: Pick<WholeMap, "areas" | "things" | "players">;
  readonly moments: Moment[] = [];
  /** The time that the first `resume` passes over. */
  gap: { from: number; to: number } | undefined;

  private readonly tape: TapeReader;
  private readonly tickMs: number | undefined;
  /** Versions 1 and 2 hold two players, and so have fewer bits for a slot. */
  private readonly forTwo: boolean;
  private readonly ownerBits: number;
  private readonly players: TapePlayers;
  private readonly scenes: unknown[] = [];
  /** The codes of the things that came (1 each) and went (-1 each) since the first map. */
  private changes = new Map<number, number>();
  /** The code of the last of them, less its cell. */
  private lastThing = 0;
  /** In a mode with a tick: the patch that records add to. In any other, each record is a patch of its own. */
  private patch: Patch | undefined;
  private ticks = 0;

  constructor(tape: TapeReader, { version, slots, tickMs }: Layout) {
    this.tape = tape;
    this.tickMs = tickMs;
    this.forTwo = version < 3;
    this.ownerBits = this.forTwo ? 2 : 4;
    this.players = new TapePlayers(tape, slots, this.ownerBits);
    const areas = tape.list(tape.count(), () => this.area());
    const things = tape.list(tape.count(), () => this.thing(tape.count()));
    this.readPlayers();
    this.first = { areas, things, players: this.players.snapshots() };

    while (!tape.done) {
      const byte = tape.byte();
      if (byte < 0x80) this.operation(byte);
      else if (tickMs) this.course(byte);
      else this.step(byte);
    }
    this.closePatch();
  }

  private get time(): number {
    return this.ticks * (this.tickMs ?? FORMAT.tickMs);
  }

  private step(byte: number): void {
    this.ticks += byte & 15;
    this.players.step(byte & 0x40 ? 2 : 1, (byte >> 4) & 3);
    this.showPlayers();
  }

  /** With no slot, this begins the next patch. */
  private course(byte: number): void {
    const [slot, rest] = [(byte >> 3) & 15, byte & 7];
    if (slot) return this.players.steer(slot, rest);
    this.ticks += rest;
    const patch: Patch = { t: "patch" };
    this.emit(patch);
    this.patch = patch;
    this.players.advance(rest);
  }

  private operation(byte: number): void {
    const { tape } = this;
    const op = byte >> 4;
    if (op === OP.wait) return this.wait(byte & 15 || tape.count());
    if (this.forTwo) this.wait(byte & 7);
    const slot = this.forTwo ? (byte & 8 ? 2 : 1) : byte & 15;
    switch (op) {
      case OP.player:
        this.players.readCode(slot);
        return this.showPlayers();
      case OP.add:
      case OP.remove:
        return this.change(this.thingCode(this.forTwo ? 0 : slot), op === OP.add ? 1 : -1);
      case OP.story: {
        const line = tape.text() as NonNullable<GameEvent["line"]>;
        return this.emit({ t: "event", kind: "story", slot: this.players.known(slot), line });
      }
      case OP.event:
        return this.event(slot);
      case OP.scene:
        return this.scene(this.players.known(slot));
      case OP.trait:
        if (this.forTwo || byte === FORMAT.resume) return this.resume();
        this.players.readTrait(slot);
        return this.showPlayers();
    }
  }

  private wait(beats: number): void {
    this.ticks += this.tickMs ? beats : beats * FORMAT.beatTicks;
  }

  private thingCode(slot: number): number {
    const { tape } = this;
    if (slot === FORMAT.elsewhere) return this.lastThing + tape.byte() + 256 * tape.byte();
    if (slot) return this.lastThing + this.players.cellOf(slot);
    const code = tape.count();
    this.lastThing = code - (code & 0xffff);
    return code;
  }

  private change(code: number, sign: 1 | -1): void {
    this.changes.set(code, (this.changes.get(code) ?? 0) + sign);
    const list = sign > 0 ? "added" : "removed";
    if (this.patch) (this.patch[list] ??= []).push(this.thing(code));
    else this.emit({ t: "patch", [list]: [this.thing(code)] });
  }

  private event(slot: Slot): void {
    const { tape, players } = this;
    const flags = tape.byte();
    const [hasSlot, owner, hasLine, hasValue] = this.forTwo
      ? [flags & 4, flags & 3, flags & 8, flags & 16]
      : [slot, flags & 15, flags & 16, flags & 32];
    const event = {
      t: "event",
      kind: tape.text(),
      ...(hasSlot && { slot: players.known(slot) }),
      ...(owner && { owner: players.known(owner) }),
      ...(hasLine && { line: tape.text() }),
      ...(hasValue && { value: tape.value() }),
    };
    this.emit(event as GameEvent);
  }

  private scene(slot: Slot): void {
    const scene = (this.scenes[slot] = this.tape.value(this.scenes[slot]));
    if (typeof scene !== "object" || !scene) fail("a scene was expected");
    this.emit({ t: "scene", slot, scene: scene as Scene });
  }

  /** A `resume` record holds the whole state. It is turned into a patch from the state that the tape has reached. */
  private resume(): void {
    const { tape, time: from } = this;
    this.closePatch();
    this.ticks = Math.max(this.ticks, tape.count());
    this.gap ??= { from, to: this.time };
    this.readPlayers();
    this.scenes.length = 0;

    const changes = new Map<number, number>();
    for (const entry of tape.list(tape.count(), () => tape.count())) {
      const code = Math.floor(entry / 2);
      changes.set(code, (changes.get(code) ?? 0) + (entry % 2 ? -1 : 1));
    }
    const added: Thing[] = [];
    const removed: Thing[] = [];
    for (const code of new Set([...changes.keys(), ...this.changes.keys()])) {
      const more = (changes.get(code) ?? 0) - (this.changes.get(code) ?? 0);
      for (let left = Math.abs(more); left; left--) (more > 0 ? added : removed).push(this.thing(code));
    }
    this.changes = changes;
    this.emit({ t: "patch", players: this.players.snapshots(), added, removed });
  }

  private readPlayers(): void {
    if (this.forTwo) for (const slot of [1, 2]) this.players.readCode(slot);
    else this.players.readAll();
  }

  private showPlayers(): void {
    if (!this.patch) this.emit({ t: "patch", players: this.players.snapshots() });
  }

  /** Only once all its records are read is everybody in their place. */
  private closePatch(): void {
    if (this.patch) this.patch.players = this.players.snapshots();
    this.patch = undefined;
  }

  private emit(update: MatchUpdate): void {
    this.closePatch();
    this.moments.push({ time: this.time, update });
  }

  private area(): Area {
    const count = () => this.tape.count();
    return { x: count(), y: count(), width: count(), height: count(), ground: String.fromCharCode(count()) as Ground };
  }

  private thing(code: number): Thing {
    const details = Math.floor(code / 2 ** 24);
    const owner = this.players.ownerIn(details);
    const rest = details >> this.ownerBits;
    const [dir, look] = [DIRECTIONS[(rest & 7) - 1], rest >> 3];
    const kind = this.tape.word(((code >> 16) & 255) - 1) as ThingKind;
    return {
      kind,
      x: code & 255,
      y: (code >> 8) & 255,
      ...(owner && { owner }),
      ...(dir && { dir }),
      ...(look && { variant: look - 1 }),
    };
  }
}
