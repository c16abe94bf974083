import type { Outcome } from "../protocol/messages";
import type { Slot } from "../protocol/things";

/** One player's item in a list that has an item for each player. */
export function ofSlot<T>(list: readonly T[], slot: Slot): T {
  const item = list[slot - 1];
  if (item === undefined) throw new RangeError(`there is no player ${slot}`);
  return item;
}

/** The slots of such a list: 1, 2 and so on. */
export function slotsOf(list: readonly unknown[]): Slot[] {
  return list.map((_, index) => index + 1);
}

export function hasWon({ winner, winners }: Outcome, slot: Slot): boolean {
  return winner === slot || !!winners?.includes(slot);
}
