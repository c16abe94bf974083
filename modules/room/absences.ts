import { LIMITS } from "../limits";
import type { Slot } from "../protocol/things";

export interface Absence {
  slot: Slot;
  since: number;
  deadline: number;
}

/** Whom a match is waiting for, and how much longer it will wait for each player, all their absences together. */
export class Absences {
  /** In the order of their deadlines. */
  #open: Absence[] = [];
  readonly #allowance: number[] = [LIMITS.matchAbsenceMs, LIMITS.matchAbsenceMs];

  /** The one whose deadline decides. */
  get first(): Absence | undefined {
    return this.#open[0];
  }

  begin(slot: Slot, now: number): void {
    const deadline = now + Math.min(LIMITS.absenceMs, this.#allowance[slot - 1] ?? 0);
    this.#open.push({ slot, since: now, deadline });
    this.#open.sort((a, b) => a.deadline - b.deadline);
  }

  end(slot: Slot, now: number): void {
    const absence = this.#open.find((open) => open.slot === slot);
    if (!absence) return;
    this.#allowance[slot - 1] = (this.#allowance[slot - 1] ?? 0) - (now - absence.since);
    this.#open = this.#open.filter((open) => open !== absence);
  }

  clear(): void {
    this.#open = [];
  }
}
