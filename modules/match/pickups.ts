import type { PickupKind, Slot, ThingKind } from "../protocol/things";
import { frozen } from "../shared/frozen";
import type { MatchApi } from "./mode";

interface Pickup {
  /** Whether it leaves the map with the first player to step on it. */
  usedUp: boolean;
  /** Must tell the player, with an event of the pick-up's own kind. */
  apply(match: MatchApi, slot: Slot): void;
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
