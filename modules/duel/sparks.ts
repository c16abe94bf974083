// The two ways to spend a spark.
import type { Cell, Slot } from "../protocol/things";
import type { Race } from "../race/race";
import { sameCell } from "../shared/geometry";
import type { Duellist } from "./duellist";
import { DUEL } from "./tuning";
import type { Use } from "./wire";

export function usesOnOffer(user: Duellist, crown: Slot | null): Use[] {
  const offers: Use[] = [];
  if (!user.spark) return offers;
  const { walker, racer, rival } = user;
  const arrived = racer.holdsOwnKey ? user.nearDoor : sameCell(walker, rocketTarget(user));
  // Thief and hunter go on foot, or a theft would be over in three seconds.
  if (!arrived && !user.hunting && walker.carrying !== rival.walker.slot) offers.push("rocket");
  const rivalLeads = crown === rival.walker.slot && rival.racer.holdsOwnKey && !rival.walker.out;
  if (rivalLeads && rival.gustsTaken < DUEL.gusts) offers.push("gust");
  return offers;
}

/** Where a rocket sets the player down. */
export function rocketLanding(flier: Duellist, crown: Slot | null): Cell {
  const { walker, racer, rival } = flier;
  const { x, y } = rocketTarget(flier);
  const gap = Math.max(Math.abs(x - walker.x), Math.abs(y - walker.y));
  const range = crown === rival.walker.slot ? DUEL.rocketFromBehind : DUEL.rocket;
  const cells = Math.min(range, gap - (racer.holdsOwnKey ? DUEL.rocketShortOfDoor : 0));
  // Rounding towards zero treats both slots alike.
  const along = (from: number, to: number): number => from + ((((to - from) * cells) / gap) | 0);
  return { x: along(walker.x, x), y: along(walker.y, y) };
}

/** Blows the victim's key back along the way that they came. */
export function blowKeyBack(race: Race, victim: Duellist): void {
  victim.gustsTaken++;
  race.dropKey(victim.racer, victim.trail.back(victim.nearDoor ? DUEL.gustNearDoor : DUEL.gust));
}

/** Where a key is that its owner does not hold: on the floor, or in the rival's hand. */
export function placeOfKey({ racer, rival }: Duellist): Cell {
  const { x, y } = racer.key.lying ?? rival.walker;
  return { x, y };
}

/** A theft that the player has not noticed does not change the flight, which would give it away. */
function rocketTarget(flier: Duellist): Cell {
  const { racer } = flier;
  if (racer.holdsOwnKey) return racer.exit;
  return flier.ledTo ? placeOfKey(flier) : racer.key.stand;
}
