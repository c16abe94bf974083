import { LIMITS } from "../limits";
import type { Slot } from "../protocol/things";

export interface Absence {
  readonly slot: Slot;
  readonly since: number;
  /** The last instant at which the player may come back. */
  readonly deadline: number;
}

/** The players that a paused match waits for. Each player also has a limit on all their absences together. */
export class Absences {
  /** In the order of their deadlines. */
  #open: Absence[] = [];
  /** The milliseconds that each player has been away so far. */
  readonly #used: number[] = [];

  /** The one with the earliest deadline. */
  get first(): Absence | undefined {
    return this.#open[0];
  }

  of(slot: Slot): Absence | undefined {
    return this.#open.find((open) => open.slot === slot);
  }

  /** Whether this player's time is up, or they have been away for longer than a reload takes. */
  hasLeft(slot: Slot, now: number): boolean {
    const absence = this.of(slot);
    return !!absence && (now > absence.deadline || now - absence.since >= LIMITS.reloadMs);
  }

  begin(slot: Slot, now: number): void {
    const deadline = now + Math.min(LIMITS.absenceMs, LIMITS.matchAbsenceMs - (this.#used[slot - 1] ?? 0));
    this.#open.push({ slot, since: now, deadline });
    this.#open.sort((a, b) => a.deadline - b.deadline);
  }

  end(slot: Slot, now: number): void {
    const absence = this.of(slot);
    if (!absence) return;
    this.#used[slot - 1] = (this.#used[slot - 1] ?? 0) + now - absence.since;
    this.#open = this.#open.filter((open) => open !== absence);
  }
}
