import type { Slot } from "../protocol/things";

/** The other player of a race, which always has two. Code that serves every mode must not use this. */
export function rival(slot: Slot): Slot {
  return slot === 1 ? 2 : 1;
}
