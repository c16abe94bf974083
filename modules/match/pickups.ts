import type { PickupKind, Slot, Thing, ThingKind } from "../protocol/things";
import { frozen } from "../shared/frozen";
import type { Match } from "./match";

interface Pickup {
  /** Whether it leaves the map with the first player to step on it. */
  usedUp: boolean;
  /** Must tell the player, with an event of the pick-up's own kind. */
  apply(match: Match, slot: Slot): void;
}

/** What each pick-up does. The generator deals them out in this order, so a new row changes every maze. */
export const PICKUPS = frozen<Record<PickupKind, Pickup>>({
  compass: { usedUp: false, apply: (match, slot) => match.tell(slot, { kind: "compass" }) },
  vision: { usedUp: true, apply: (match, slot) => match.grantVision(slot) },
});

export const PICKUP_KINDS = frozen(Object.keys(PICKUPS) as readonly PickupKind[]);

/** Searches a list, because XS would keep an unknown property name for ever. */
export function isPickup(kind: ThingKind): kind is PickupKind {
  return PICKUP_KINDS.includes(kind as PickupKind);
}

/** Applies the fixture that a player has arrived on, if it is a pick-up. */
export function usePickup(match: Match, slot: Slot, fixture: Thing): void {
  if (!isPickup(fixture.kind)) return;
  const pickup = PICKUPS[fixture.kind];
  if (pickup.usedUp) match.useUp(fixture);
  pickup.apply(match, slot);
}
