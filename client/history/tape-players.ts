import type { PlayerSnapshot } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { FORMAT } from "../../modules/shared/history";
import { ofSlot } from "../../modules/shared/slots";
import { fail, type TapeReader } from "./reader";

interface Track {
  /** The cell, the carried key and the vision, as one number. */
  code: number;
  /** The code before the present patch, in a mode with a tick. */
  before: number;
  /** What a tick adds to the code. */
  course: number;
  /** In the order of `FORMAT.trait`. Each is 0 if the player lacks it. */
  traits: number[];
}

/** The players, as far as a tape has been read. */
export class TapePlayers {
  private readonly tape: TapeReader;
  private readonly slots: number;
  private readonly ownerBits: number;
  private readonly tracks: Track[] = [];
  /** How many ticks the present patch is after the last. */
  private ticks = 0;

  /** The list may grow up to `slots`. */
  constructor(tape: TapeReader, slots: number, ownerBits: number) {
    this.tape = tape;
    this.slots = slots;
    this.ownerBits = ownerBits;
  }

  snapshots(): PlayerSnapshot[] {
    return this.tracks.map(({ code, traits: [form, load, points, absent] }) => ({
      x: code & 255,
      y: (code >> 8) & 255,
      carrying: this.ownerIn(code >> 16),
      vision: code >>> (16 + this.ownerBits),
      ...(form && { form: this.tape.word(form - 1) as NonNullable<PlayerSnapshot["form"]> }),
      ...(load && { load: load - 1 }),
      ...(points && { points: points - 1 }),
      ...(absent && { absent: true as const }),
    }));
  }

  /** The slot, if somebody has it by now. */
  known(slot: Slot): Slot {
    return this.tracks[slot - 1] ? slot : fail("an unknown player");
  }

  /** The owner in the low bits of a number. */
  ownerIn(bits: number): Slot | null {
    const owner = bits & ((1 << this.ownerBits) - 1);
    return owner > this.slots ? fail("an unknown owner") : owner || null;
  }

  cellOf(slot: Slot): number {
    return this.track(slot).code & 0xffff;
  }

  /** Reads everybody whole. They then stand still. */
  readAll(): void {
    const { tape } = this;
    const count = tape.count();
    if (count < Math.max(1, this.tracks.length)) fail("a player is missing");
    for (let slot = 1; slot <= count; slot++) {
      this.readCode(slot);
      Object.assign(this.track(slot), { course: 0, traits: tape.list(4, () => tape.count()) });
    }
  }

  /** The slot after the last is a newcomer's. */
  readCode(slot: Slot): void {
    const code = this.tape.count();
    const isNew = slot === this.tracks.length + 1 && slot <= this.slots;
    if (isNew) this.tracks.push({ code, before: code, course: 0, traits: [] });
    else this.track(slot).code = code;
  }

  readTrait(slot: Slot): void {
    const count = this.tape.count();
    this.track(slot).traits[count & 3] = count >>> 2;
  }

  /** A step also uses up one move of vision. */
  step(slot: Slot, direction: number): void {
    const track = this.track(slot);
    const visionUnit = 1 << (16 + this.ownerBits);
    track.code += strideOf(direction) - (track.code < visionUnit ? 0 : visionUnit);
  }

  /** Begins a patch, in which everybody keeps their course. */
  advance(ticks: number): void {
    this.ticks = ticks;
    for (const track of this.tracks) {
      track.before = track.code;
      track.code += ticks * track.course;
    }
  }

  /** Corrects the present patch for a player who did not. */
  steer(slot: Slot, way: number): void {
    const track = this.track(slot);
    if (way === FORMAT.leap) {
      const leap = this.tape.byte();
      track.code = track.before + ((leap & 15) - 8) + 256 * ((leap >> 4) - 8);
    } else {
      track.course = strideOf(way);
      track.code = track.before + this.ticks * track.course;
    }
  }

  private track(slot: Slot): Track {
    return ofSlot(this.tracks, this.known(slot));
  }
}

const strideOf = (way: number): number => FORMAT.strides[way] ?? fail("an unknown course");
