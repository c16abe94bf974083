import { LIMITS } from "../limits";
import type { Phase, Result } from "../protocol/messages";
import { TUNING } from "../tuning";

/** The share of a break for which a result is shown. */
const RESULT_SHARE = 0.75;
/** The guess at a match's length until one has been played: a little over the bots' time on the short map. */
const FIRST_GUESS_MS = 90000;

/** The time limits that keep a queue moving, and estimates of the wait. With nobody waiting, each limit is Infinity. */
export class Timetable {
  /** When the last match ended. */
  endedAt = 0;
  readonly #breakMs: number;
  readonly #resultMs: number;
  /** Since when somebody has waited for the present players. */
  #waitingSince = Infinity;
  /** A running average of this evening's matches. */
  #matchMs = FIRST_GUESS_MS;

  constructor(breakMs: number = LIMITS.breakMs) {
    this.#breakMs = breakMs;
    this.#resultMs = Math.round(breakMs * RESULT_SHARE);
  }

  get somebodyWaits(): boolean {
    return this.#waitingSince < Infinity;
  }

  /** After this, the lobby keeps no seat for an absent player, so coming and going cannot put a match off for ever. */
  get absentSeatsEnd(): number {
    return this.#waitingSince + this.#breakMs + LIMITS.absenceMs;
  }

  setWaiting(somebodyWaits: boolean, now: number): void {
    this.#waitingSince = somebodyWaits ? Math.min(this.#waitingSince, now) : Infinity;
  }

  /** Starts the break before the next match: the players have changed, or their match could not be made. */
  startBreak(now: number): void {
    if (this.somebodyWaits) this.#waitingSince = now;
  }

  matchEnded({ reason, duration }: Result, now: number): void {
    this.endedAt = now;
    if (this.somebodyWaits && reason === "exit") this.#matchMs = Math.round((this.#matchMs + duration) / 2);
  }

  /** When this phase ends by itself. */
  endOf(phase: Phase): number {
    const since = this.#waitingSince;
    if (phase === "lobby") return since + this.#breakMs;
    if (phase !== "result") return since + LIMITS.turnMs;
    // If somebody joins the queue long after the result, the players still get a few seconds' notice.
    return Math.max(this.endedAt + this.#resultMs, since + this.#breakMs - this.#resultMs);
  }

  /** The likely time until the players have changed `changes` times. `elapsed` is the present match's time of play. */
  likelyWait(changes: number, phase: Phase, elapsed: number, now: number): number {
    const matchMs = this.#matchMs;
    const afterBreak = TUNING.countdownMs + matchMs + this.#resultMs;
    const left = Math.max(0, this.endOf(phase) - now);
    const playLeft = Math.min(left, Math.max(matchMs - elapsed, matchMs >> 2));
    const first = phase === "result" ? left : phase === "lobby" ? left + afterBreak : playLeft + this.#resultMs;
    return first + (changes - 1) * (this.#breakMs + afterBreak);
  }
}
