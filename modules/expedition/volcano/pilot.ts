// Chooses the next action of a flight from a scene alone. Both the third hint and the bot use it.
import { EXPEDITION } from "../tuning";
import type { Advice, Berth, Scene } from "../wire";
import { FUELS } from "./burner";
import { isLedge, movesToBottom, movesToTop } from "./shaft";

export type Flight = Pick<
  Scene,
  | "items"
  | "fragments"
  | "balloon"
  | "standing"
  | "lidOpen"
  | "burner"
  | "loaded"
  | "fire"
  | "clock"
  | "tied"
  | "artifact"
>;
export type Supply = "matches" | "rope" | "fuel";

/** From the highest level to untying again: dock, tie, leave, take, board, close the lid and untie. */
const TURNS_AT_THE_TOP = 7;

/** What must still be fetched for a flight to the top and a soft landing. */
export function missingSupplies(flight: Flight): Supply[] {
  const missing: Supply[] = [];
  if (!flight.items.includes("matches")) missing.push("matches");
  if (!flight.items.includes("rope") && !flight.tied) missing.push("rope");
  if (!fuelSuffices(flight)) missing.push("fuel");
  return missing;
}

/** The next step towards having the fragment and standing at the bottom. `wait` is the long one. */
export function nextInFlight(flight: Flight): Advice {
  const { balloon, standing, fragments } = flight;
  const won = fragments.includes("volcano");
  if (standing && isLedge(standing)) return onLedge(flight, won);
  if ((standing ?? balloon) === "bottom" && (won || missingSupplies(flight).length > 0)) {
    return standing ? "walk" : "leave";
  }
  if (standing) return balloon === "bottom" ? "board" : "wait";
  return (!won && upwards(flight)) || downwards(flight);
}

function onLedge({ balloon, standing, tied, artifact }: Flight, won: boolean): Advice {
  if (balloon === standing && !tied) return "tie";
  if ((standing === "wide" && !won) || (standing === "narrow" && artifact)) return "take";
  return balloon === standing ? "board" : "climb_down";
}

/** Undefined if this flight cannot reach the fragment. */
function upwards(flight: Flight): Advice | undefined {
  const { balloon, tied, lidOpen, items } = flight;
  if (!tied && !items.includes("rope")) return undefined;
  if (balloon === "wide") return tied ? "leave" : "tie";
  if (balloon === "air4") return "land";
  if ((flight.fire ?? 0) <= turnsToTop(flight)) return undefined;
  return !lidOpen ? "open_lid" : tied ? "untie" : "wait";
}

/** A moored balloon is lit first, if it can be: it takes a fire to rise, and a fire to land softly. */
function downwards(flight: Flight): Advice {
  const { balloon = "bottom", tied, lidOpen, burner, fire = 0, items } = flight;
  const canRelight =
    (tied || balloon === "bottom") && (burner === "fuel" || hasSpare(flight)) && items.includes("matches");
  if (burner === "burning") {
    // The burner takes no fuel until it is out, so a fire that would fail on the way down is left to die at the hook.
    if (tied && canRelight && fire <= Number(!!lidOpen) + 1 + turnsToBottom(balloon)) return "wait";
    return lidOpen ? "close_lid" : tied ? "untie" : "wait";
  }
  if (canRelight) return !lidOpen ? "open_lid" : burner === "fuel" ? "light" : "load";
  return tied ? "untie" : "wait";
}

function hasSpare({ items }: Flight): boolean {
  return FUELS.some((fuel) => items.includes(fuel));
}

/** A log lasts both ways. A newspaper lasts one way, so it needs a second piece. */
function fuelSuffices(flight: Flight): boolean {
  const { balloon, items, loaded, fire = 0 } = flight;
  if (items.includes("log")) return true;
  if (balloon !== "bottom") return false;
  if (loaded) return loaded === "log" || hasSpare(flight);
  return fire > turnsToTop(flight) + (hasSpare(flight) ? 0 : TURNS_AT_THE_TOP + turnsToBottom("wide"));
}

function turnsToBottom(from: Berth): number {
  return movesToBottom(from) * EXPEDITION.balloonTurns;
}

/** The turns of the climb, with the presses that must come before it. */
function turnsToTop({ balloon = "bottom", standing, clock, tied, lidOpen }: Flight): number {
  const { balloonTurns } = EXPEDITION;
  const presses = Number(!lidOpen) + Number(!!standing) + Number(!!tied);
  let first = clock ?? presses + balloonTurns;
  while (first < presses) first += balloonTurns;
  return first + (movesToTop(balloon) - 1) * balloonTurns;
}
