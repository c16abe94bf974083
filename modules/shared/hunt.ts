// The rules of Hunt that the page needs too: to predict a runner's next steps, and to say what a load is worth.
import type { Appearance, Direction } from "../protocol/things";
import { frozen } from "./frozen";
import { STEPS } from "./geometry";

export const ROUND = frozen({
  tickMs: 200,
  ticks: 600,
  /** From this tick on, a delivery scores double. */
  rushTick: 450,
  /** The most keys that a runner can carry. */
  fullLoad: 5,
} as const);

/** Each further key in a load is worth one point more than the last: 1, 3, 6, 10 and 15 in all. */
export function worth(load: number, tick: number): number {
  const points = (load * (load + 1)) >> 1;
  return tick >= ROUND.rushTick ? 2 * points : points;
}

/** The way out of a cell with these walls: the turn that was asked for, or else straight on, or else none. */
export function wayOn(walls: number, heading?: Direction, turn?: Direction): Direction | undefined {
  if (turn && !(walls & STEPS[turn].wall)) return turn;
  return heading && !(walls & STEPS[heading].wall) ? heading : undefined;
}

export function isMinotaur(form: Appearance["form"]): boolean {
  return form === "minotaur" || form === "raging" || form === "stunned";
}
