// Every third failure unlocks a stronger hint. Asking for one adds the failures that would have unlocked it.
import { frozen } from "../shared/frozen";
import { EXPEDITION } from "./tuning";

export const HINTS = frozen(["hint1", "hint2", "hint3"] as const);

/** The strongest hint that so many failures unlock, from 0 to 3. */
export function hintLevel(failures: number): number {
  return Math.min(Math.floor(failures / EXPEDITION.failuresPerHint), HINTS.length);
}

/** The count of failures that unlocks the next hint. */
export function withNextHint(failures: number): number {
  return Math.max(failures, (hintLevel(failures) + 1) * EXPEDITION.failuresPerHint);
}
