import { LIMITS } from "../limits";
import type { Phase } from "../protocol/messages";
import { NOTICE_SHARE } from "../shared/protocol";
import { TUNING } from "../tuning";

/** The time limits that keep a queue moving, and estimates of the wait. With nobody waiting, each limit is Infinity. */
export class Timetable {
  /** When the last match ended. */
  endedAt = 0;
  readonly #breakMs: number;
  readonly #resultMs: number;
  /** Since when somebody has waited for the present players. It means nothing unless `somebodyWaits`. */
  #waitingSince = 0;
  /** When the last person in the queue disconnected. Infinity while somebody waits, and -Infinity if the queue is empty. */
  #waitedUntil = -Infinity;

  constructor(breakMs: number = LIMITS.breakMs) {
    this.#breakMs = breakMs;
    this.#resultMs = Math.round(breakMs * NOTICE_SHARE);
  }

  get somebodyWaits(): boolean {
    return this.#waitedUntil === Infinity;
  }

  /** If all who wait are disconnected for no longer than a reload takes, the limits stand as they were. */
  setQueue(places: number, connected: number, now: number): void {
    if (connected > 0 && now - this.#waitedUntil >= LIMITS.reloadMs) this.#waitingSince = now;
    this.#waitedUntil = connected > 0 ? Infinity : places > 0 ? Math.min(this.#waitedUntil, now) : -Infinity;
  }

  /** Starts the break before the next match: the players have changed, or their match could not be made. */
  startBreak(now: number): void {
    this.#waitingSince = now;
  }

  /** When this phase ends by itself. */
  endOf(phase: Phase): number {
    const since = this.somebodyWaits ? this.#waitingSince : Infinity;
    if (phase === "lobby") return since + this.#breakMs;
    if (phase !== "result") return since + LIMITS.turnMs;
    // If somebody joins the queue long after the result, the players still get a few seconds' notice.
    return Math.max(this.endedAt + this.#resultMs, since + this.#breakMs - this.#resultMs);
  }

  /**
   * When a guest who is called now must be ready. During a result her phone counts down to its end, so that time stands.
   * Otherwise she has had no warning, and gets as long as a result lasts.
   */
  promisedAt(phase: Phase, now: number): number {
    return phase === "result" && this.somebodyWaits ? this.endOf(phase) : now + this.#resultMs;
  }

  /**
   * When a player who disconnected at `since` makes way for the queue: at the end of the break, but with as much notice as
   * a result gives. That notice has an end, so that coming and going cannot put a match off for ever.
   */
  seatNeededAt(since: number): number {
    const breakEnd = this.endOf("lobby");
    return Math.min(Math.max(breakEnd, since + this.#resultMs), breakEnd + LIMITS.absenceMs);
  }

  /** When the queue is next told its wait, if nothing else happens in the present match. */
  nextEstimate(now: number): number {
    return this.somebodyWaits ? now + LIMITS.estimateMs - ((now - this.#waitingSince) % LIMITS.estimateMs) : Infinity;
  }

  /** The likely time until the players next change. `elapsed` is the time of play of a match that should take `matchMs`. */
  likelyWait(phase: Phase, matchMs: number, elapsed: number, now: number): number {
    const left = Math.max(0, this.endOf(phase) - now);
    if (phase === "result") return left;
    if (phase === "lobby") return left + this.turnMs(matchMs) - this.#breakMs;
    return Math.min(left, Math.max(matchMs - elapsed, matchMs >> 2)) + this.#resultMs;
  }

  /** From one change of players to the next. */
  turnMs(matchMs: number): number {
    return this.#breakMs + TUNING.countdownMs + matchMs + this.#resultMs;
  }
}
