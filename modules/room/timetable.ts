import { LIMITS } from "../limits";
import type { Phase, Result } from "../protocol/messages";
import { TUNING } from "../tuning";

/** The share of a break for which a result is shown. */
const RESULT_SHARE = 0.75;
/** The guess at a match's length until this evening has shown better: a little over the bots' time on the short map. */
const FIRST_GUESS_MS = 90000;

/** The deadlines that keep a queue moving, and the waits that they make likely. With nobody waiting, all are Infinity. */
export class Timetable {
  endedAt = 0;
  readonly #breakMs: number;
  readonly #resultMs: number;
  /** Since when somebody has waited for this pair. */
  #since = Infinity;
  #matchMs = FIRST_GUESS_MS;

  constructor(breakMs: number = LIMITS.breakMs) {
    this.#breakMs = breakMs;
    this.#resultMs = Math.round(breakMs * RESULT_SHARE);
  }

  get waiting(): boolean {
    return this.#since < Infinity;
  }

  /** After this, no seat is kept for an absent player, so that coming and going cannot put a match off for ever. */
  get lastCall(): number {
    return this.#since + this.#breakMs + LIMITS.absenceMs;
  }

  review(waiting: boolean, now: number): void {
    this.#since = waiting ? Math.min(this.#since, now) : Infinity;
  }

  /** A pair has sat down, or needs another break. */
  restart(now: number): void {
    if (this.waiting) this.#since = now;
  }

  ended({ reason, duration }: Result, now: number): void {
    this.endedAt = now;
    if (this.waiting && reason === "exit") this.#matchMs = Math.round((this.#matchMs + duration) / 2);
  }

  /** When this phase ends by itself. */
  deadline(phase: Phase): number {
    if (phase === "lobby") return this.#since + this.#breakMs;
    if (phase !== "result") return this.#since + LIMITS.turnMs;
    // One who comes upon an old result still gives the players a moment's notice.
    return Math.max(this.endedAt + this.#resultMs, this.#since + this.#breakMs - this.#resultMs);
  }

  /** The likely time until the seats have changed `changes` times. */
  likelyWait(changes: number, phase: Phase, elapsed: number, now: number): number {
    const matchMs = this.#matchMs;
    const afterBreak = TUNING.countdownMs + matchMs + this.#resultMs;
    const left = Math.max(0, this.deadline(phase) - now);
    const playLeft = Math.min(left, Math.max(matchMs - elapsed, matchMs >> 2));
    const first = phase === "result" ? left : phase === "lobby" ? left + afterBreak : playLeft + this.#resultMs;
    return first + (changes - 1) * (this.#breakMs + afterBreak);
  }
}
