import { LIMITS } from "../limits";
import type { Slot } from "../protocol/things";
import { SLOTS } from "../shared/geometry";
import type { LiveMatch } from "./live-match";

/** Notices a player who has stopped playing while others wait, asks them, and gives up on them. */
export class IdleWatch {
  readonly #heardAt = [0, 0];
  /** For a player who has been asked, when the answer is too late. */
  readonly #until: (number | undefined)[] = [undefined, undefined];

  /** Play begins or goes on. */
  restart(now: number): void {
    this.#heardAt.fill(now);
  }

  /** Takes the questions back: play has stopped, or nobody waits. */
  withdraw(): void {
    this.#until.fill(undefined);
  }

  /** Notes a command. Returns whether it answers a question. */
  heard(slot: Slot, now: number): boolean {
    this.#heardAt[slot - 1] = now;
    if (!this.#until[slot - 1]) return false;
    this.#until[slot - 1] = undefined;
    return true;
  }

  until(slot: Slot): number | undefined {
    return this.#until[slot - 1];
  }

  /** When `ask` and `unanswered` are next needed for a watched match. No command can make this too late. */
  due(match: LiveMatch | undefined, now: number): number {
    if (!match) return Infinity;
    return Math.min(now + LIMITS.idleMs, ...SLOTS.map((slot) => this.until(slot) ?? this.askAt(slot, match)));
  }

  /** Asks those who have been silent for long. Returns whether there were any. */
  ask(match: LiveMatch, now: number): boolean {
    const silent = SLOTS.filter((slot) => !this.until(slot) && now >= this.askAt(slot, match));
    for (const slot of silent) this.#until[slot - 1] = now + LIMITS.idleAnswerMs;
    return silent.length > 0;
  }

  unanswered(now: number): Slot[] {
    return SLOTS.filter((slot) => now >= (this.until(slot) ?? Infinity));
  }

  private askAt(slot: Slot, match: LiveMatch): number {
    if (match.isBot(slot)) return Infinity;
    return (this.#heardAt[slot - 1] ?? 0) + (match.inPanel(slot) ? LIMITS.panelIdleMs : LIMITS.idleMs);
  }
}
