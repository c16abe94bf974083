import type { PlayerSnapshot } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { frozen } from "../shared/frozen";
import { FORMAT } from "../shared/history";
import { playerCode, VISION_UNIT } from "./format";
import type { Tape } from "./tape";
import type { Timeline } from "./timeline";

const { op: OP, trait: TRAIT } = FORMAT;
const STRIDES: readonly number[] = FORMAT.strides;

type Traits = Pick<PlayerSnapshot, keyof typeof TRAIT>;

const NO_TRAITS = frozen<Traits>({});

/** Writes the players of one match. It holds each as a reader of the tape has them by now, and writes what differs. */
export class PlayerRecorder {
  /** How many cells each has walked. */
  readonly steps: number[] = [];
  readonly #tape: Tape;
  readonly #timeline: Timeline;
  readonly #codes: number[];
  readonly #traits: Traits[];
  /** What a tick adds to each player's code. */
  readonly #courses: number[] = [];

  constructor(tape: Tape, timeline: Timeline, players: readonly PlayerSnapshot[]) {
    this.#tape = tape;
    this.#timeline = timeline;
    this.#codes = players.map(playerCode);
    this.#traits = players.map(({ form, load, points, absent }) => ({ form, load, points, absent }));
  }

  /** The slot of a player whose code is just this cell, or else 0. */
  slotAt(cell: number): Slot {
    return this.#codes.indexOf(cell) + 1;
  }

  /** Writes everybody whole. They then count as standing still. */
  writeAll(): void {
    const tape = this.#tape;
    tape.varint(this.#codes.length);
    this.#traits.forEach(({ form, load, points, absent }, index) => {
      tape.varint(this.#codes[index] ?? 0);
      tape.varint(this.formNumber(form));
      tape.varint((load ?? -1) + 1);
      tape.varint((points ?? -1) + 1);
      tape.varint(absent ? 1 : 0);
    });
    this.#courses.length = 0;
  }

  /** For a mode without a tick. This is on the path of every move: the usual case calls as little as it can. */
  noteStep(index: number, player: PlayerSnapshot): void {
    const code = playerCode(player);
    const before = this.#codes[index];
    if (before === undefined) {
      this.writeCode(index, code);
    } else if (code !== before) {
      const direction = STRIDES.indexOf(code - (before < VISION_UNIT ? before : before - VISION_UNIT));
      // A step has one bit for its slot.
      if (direction >= 0 && direction < 4 && index < 2) {
        this.#timeline.timed(0x80 | (index << 6) | (direction << 4), 15);
        this.#codes[index] = code;
        this.steps[index] = (this.steps[index] ?? 0) + 1;
      } else {
        const stride = (code & 0xffff) - (before & 0xffff);
        if (stride && STRIDES.includes(stride)) this.steps[index] = (this.steps[index] ?? 0) + 1;
        this.writeCode(index, code);
      }
    }
    this.noteTraits(index, player);
  }

  /** For a mode with a tick, `ticks` after its last patch. Nothing is written of a player who has kept their course. */
  noteCourse(index: number, player: PlayerSnapshot, ticks: number): void {
    const code = playerCode(player);
    const before = this.#codes[index];
    if (before === undefined) {
      this.writeCode(index, code);
    } else if (code === before + ticks * (this.#courses[index] ?? 0) || this.turn(index, code - before, ticks)) {
      this.#codes[index] = code;
      if (code !== before) this.steps[index] = (this.steps[index] ?? 0) + ticks;
    } else {
      this.leap(index, code, before);
    }
    this.noteTraits(index, player);
  }

  /** Writes a new course, if there is one that gives this change of the code. Returns whether there is. */
  private turn(index: number, change: number, ticks: number): boolean {
    const stride = ticks === 1 ? change : change / ticks;
    const direction = STRIDES.indexOf(stride);
    if (direction < 0) return false;
    this.#courses[index] = stride;
    this.#tape.byte(0x80 | ((index + 1) << 3) | direction);
    return true;
  }

  private leap(index: number, code: number, before: number): void {
    const dx = (code & 255) - (before & 255);
    // This is large too if anything but the cell has changed.
    const dy = (code >> 8) - (before >> 8);
    if (Math.abs(dx) > 7 || Math.abs(dy) > 7) return this.writeCode(index, code);
    this.#tape.byte(0x80 | ((index + 1) << 3) | FORMAT.leap);
    this.#tape.byte((dx + 8) | ((dy + 8) << 4));
    this.#codes[index] = code;
    this.steps[index] = (this.steps[index] ?? 0) + Math.abs(dx) + Math.abs(dy);
  }

  private writeCode(index: number, code: number): void {
    this.#timeline.operation(OP.player, index + 1);
    this.#tape.varint((this.#codes[index] = code));
  }

  private noteTraits(index: number, { form, load, points, absent }: Traits): void {
    const old = this.#traits[index] ?? NO_TRAITS;
    if (form === old.form && load === old.load && points === old.points && absent === old.absent) return;
    this.#traits[index] = { form, load, points, absent };
    if (form !== old.form) this.writeTrait(index, TRAIT.form, this.formNumber(form));
    if (load !== old.load) this.writeTrait(index, TRAIT.load, (load ?? -1) + 1);
    if (points !== old.points) this.writeTrait(index, TRAIT.points, (points ?? -1) + 1);
    if (absent !== old.absent) this.writeTrait(index, TRAIT.absent, absent ? 1 : 0);
  }

  /** A number of 0 says that the player lacks the trait. */
  private writeTrait(index: number, trait: number, number: number): void {
    this.#timeline.operation(OP.trait, index + 1);
    this.#tape.varint(trait | (number << 2));
  }

  private formNumber(form: Traits["form"]): number {
    return form ? this.#tape.word(form) + 1 : 0;
  }
}
