import { FORMAT } from "../shared/history";
import type { Tape } from "./tape";

/** Begins each record on a tape, and so keeps the tape's time. */
export class Timeline {
  readonly #tape: Tape;
  readonly #tickMs: number;
  readonly #beatTicks: number;
  /** The time of what is being recorded, and the time that a reader of the tape has reached. Both are in ticks. */
  #now = 0;
  #reached = 0;

  /** A mode's own tick is also its beat. */
  constructor(tape: Tape, tickMs: number | undefined) {
    this.#tape = tape;
    this.#tickMs = tickMs ?? FORMAT.tickMs;
    this.#beatTicks = tickMs ? 1 : FORMAT.beatTicks;
  }

  /** The tape's time never goes back. */
  moveTo(time: number): void {
    const ticks = (time / this.#tickMs) | 0;
    if (ticks > this.#now) this.#now = ticks;
  }

  /** Begins a record that holds no time. It is dated to the last whole beat, and the next step makes up the rest. */
  operation(op: number, slot: number): void {
    if (this.#now - this.#reached >= this.#beatTicks) this.wait();
    this.#tape.byte((op << 4) | slot);
  }

  /** Writes a byte whose low bits take the ticks since the last record, up to `most`. Returns those ticks. */
  timed(byte: number, most: number): number {
    if (this.#now - this.#reached > most) this.wait();
    const ticks = this.#now - this.#reached;
    const tape = this.#tape;
    tape.bytes[tape.length++] = byte | ticks;
    this.#reached = this.#now;
    return ticks;
  }

  /** Begins a `resume`, which states the time afresh. */
  resume(): void {
    this.#tape.byte(FORMAT.resume);
    this.#tape.varint((this.#reached = this.#now));
  }

  /** A wait has four bits of beats. If they are zero, the number follows as a varint. */
  private wait(): void {
    const beats = ((this.#now - this.#reached) / this.#beatTicks) | 0;
    this.#reached += beats * this.#beatTicks;
    this.#tape.byte((FORMAT.op.wait << 4) | (beats > 15 ? 0 : beats));
    if (beats > 15) this.#tape.varint(beats);
  }
}
