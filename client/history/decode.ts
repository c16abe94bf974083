import type { Card } from "../../modules/protocol/history";
import type { GameEvent, MatchUpdate, PlayerSnapshot, Scene, WholeMap } from "../../modules/protocol/messages";
import type { Area, Ground, Slot, Thing, ThingKind } from "../../modules/protocol/things";
import { crc32 } from "../../modules/shared/crc32";
import { DIRECTIONS, STEPS } from "../../modules/shared/geometry";
import { FORMAT } from "../../modules/shared/history";
import { ofSlot } from "../../modules/shared/slots";
import type { Moment } from "../observer/feed";
import { parseJson, readCard } from "./cards";
import { fail, TapeReader } from "./reader";

export interface Replay {
  card: Card;
  map: WholeMap;
  moments: Moment[];
  /** The part of a very long match that was not stored. One patch at its end brings the map up to date. */
  gap?: { from: number; to: number };
}

const { op: OP, tickMs, beatTicks } = FORMAT;
const OWNERS = [null, 1, 2] as const;

const wallBytes = ({ width, height }: Card) => Math.ceil((width * height) / 4);

/** Verifies the checksum. Returns the bytes between the card and the footer, and the length of the tape in them. */
function bodyOf(file: Uint8Array, { tape = 0, crc }: Card, version: 1 | 2): { body: Uint8Array; tape: number } {
  if (version === 1) {
    const body = file.subarray(FORMAT.cardBytes);
    return crc32(body) === crc ? { body, tape } : fail("the tape fails its checksum");
  }
  const footer = new DataView(file.buffer, file.byteOffset + file.length - FORMAT.footerBytes);
  if (crc32(file.subarray(0, -4)) !== footer.getUint32(4, true)) fail("the file fails its checksum");
  return { body: file.subarray(FORMAT.cardBytes, -FORMAT.footerBytes), tape: footer.getUint32(0, true) };
}

/** Turns a stored file back into the observers' stream, or throws `DamagedFile`. */
export function decode(file: Uint8Array): Replay {
  const { card, version } = readCard(file);
  const { body, tape } = bodyOf(file, card, version);
  const end = wallBytes(card) + tape;
  const { words, cut } = parseJson(body.subarray(end));
  if (!Array.isArray(words) || words.some((word) => typeof word !== "string")) fail("the words are missing");
  return new Playback(card, new TapeReader(body.subarray(0, end), words), cut === true).replay;
}

class Playback {
  readonly replay: Replay;
  private readonly tape: TapeReader;
  private readonly scenes: unknown[] = [];
  /** The codes of the things that came (1 each) and went (-1 each) since the first map. */
  private changes = new Map<number, number>();
  private players: readonly PlayerSnapshot[];
  private ticks = 0;

  constructor(card: Card, tape: TapeReader, cut: boolean) {
    this.tape = tape;
    const { mode, width, height } = card;
    const walls = btoa(String.fromCharCode(...tape.list(wallBytes(card), () => tape.byte())));
    const areas = tape.list(tape.count(), () => this.area());
    const things = tape.list(tape.count(), () => this.thing(tape.count()));
    const players = (this.players = card.players.map(() => this.player()));
    this.replay = {
      card,
      map: { t: "map", mode, width, height, walls, areas, things, players, elapsed: 0 },
      moments: [],
    };

    while (!tape.done) {
      const byte = tape.byte();
      if (byte & 0x80) this.step(byte);
      else this.operation(byte, cut);
    }
  }

  private step(byte: number): void {
    this.ticks += byte & 15;
    const slot = byte & 0x40 ? 2 : 1;
    const { dx, dy } = STEPS[DIRECTIONS[(byte >> 4) & 3] ?? "n"];
    const { x, y, carrying, vision } = ofSlot(this.players, slot);
    this.place(slot, { x: x + dx, y: y + dy, carrying, vision: Math.max(0, vision - 1) });
  }

  private operation(byte: number, cut: boolean): void {
    const tape = this.tape;
    const op = byte >> 4;
    const slot = byte & 8 ? 2 : 1;
    this.ticks += beatTicks * (op === OP.wait ? byte & 15 || tape.count() : byte & 7);
    switch (op) {
      case OP.player:
        return this.place(slot, this.player());
      case OP.add:
      case OP.remove: {
        const code = tape.count();
        this.changes.set(code, (this.changes.get(code) ?? 0) + (op === OP.add ? 1 : -1));
        return this.emit({ t: "patch", [op === OP.add ? "added" : "removed"]: [this.thing(code)] });
      }
      case OP.story:
        return this.emit({ t: "event", kind: "story", slot, line: tape.text() as NonNullable<GameEvent["line"]> });
      case OP.event:
        return this.event(slot);
      case OP.scene: {
        const scene = (this.scenes[slot] = tape.value(this.scenes[slot]));
        if (typeof scene !== "object" || !scene) fail("a scene was expected");
        return this.emit({ t: "scene", slot, scene: scene as Scene });
      }
      case OP.resume:
        return this.resume(cut);
    }
  }

  private event(slot: Slot): void {
    const flags = this.tape.byte();
    const owner = OWNERS[flags & 3];
    const event = {
      t: "event",
      kind: this.tape.text(),
      ...(flags & 4 && { slot }),
      ...(owner && { owner }),
      ...(flags & 8 && { line: this.tape.text() }),
      ...(flags & 16 && { value: this.tape.value() }),
    };
    this.emit(event as GameEvent);
  }

  /** A `resume` record holds the whole state. It is turned into a patch from the state that the tape has reached. */
  private resume(cut: boolean): void {
    const tape = this.tape;
    const from = this.ticks * tickMs;
    this.ticks = Math.max(this.ticks, tape.count());
    if (cut) this.replay.gap ??= { from, to: this.ticks * tickMs };
    this.players = this.players.map(() => this.player());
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
    this.emit({ t: "patch", players: this.players, added, removed });
  }

  private place(slot: Slot, player: PlayerSnapshot): void {
    this.players = this.players.map((other, index) => (index + 1 === slot ? player : other));
    this.emit({ t: "patch", players: this.players });
  }

  private emit(update: MatchUpdate): void {
    this.replay.moments.push({ time: this.ticks * tickMs, update });
  }

  private area(): Area {
    const count = () => this.tape.count();
    return { x: count(), y: count(), width: count(), height: count(), ground: String.fromCharCode(count()) as Ground };
  }

  private player(): PlayerSnapshot {
    const code = this.tape.count();
    return { x: code & 255, y: (code >> 8) & 255, carrying: OWNERS[(code >> 16) & 3] ?? null, vision: code >>> 18 };
  }

  private thing(code: number): Thing {
    const traits = Math.floor(code / 2 ** 24);
    const [owner, dir, look] = [OWNERS[traits & 3], DIRECTIONS[((traits >> 2) & 7) - 1], traits >> 5];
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
