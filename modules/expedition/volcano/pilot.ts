// Chooses the next action of a flight from a scene alone. Both the third hint and the bot use it.
import { EXPEDITION } from "../tuning";
import type { Advice, Scene } from "../wire";
import { FUELS } from "./burner";
import { isLedge, movesToTop } from "./shaft";

export type Flight = Pick<
  Scene,
  "items" | "fragments" | "balloon" | "standing" | "lidOpen" | "burner" | "fire" | "clock" | "tied" | "artifact"
>;
export type Supply = "matches" | "rope" | "fuel";

/** What must still be fetched for a flight to the top. */
export function missingSupplies(flight: Flight): Supply[] {
  const missing: Supply[] = [];
  if (!flight.items.includes("matches")) missing.push("matches");
  if (!flight.items.includes("rope") && !flight.tied) missing.push("rope");
  if (!hasFuel(flight) && !(flight.balloon === "bottom" && fireSuffices(flight))) missing.push("fuel");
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
  if (!fireSuffices(flight)) return undefined;
  return !lidOpen ? "open_lid" : tied ? "untie" : "wait";
}

/** A moored balloon is lit first, if it can be: it takes a fire to rise, and a fire to land softly. */
function downwards(flight: Flight): Advice {
  const { balloon, tied, lidOpen, burner } = flight;
  if (burner === "burning") return lidOpen ? "close_lid" : tied ? "untie" : "wait";
  if ((tied || balloon === "bottom") && hasFuel(flight) && flight.items.includes("matches")) {
    return !lidOpen ? "open_lid" : burner === "fuel" ? "light" : "load";
  }
  return tied ? "untie" : "wait";
}

function hasFuel({ burner, items }: Flight): boolean {
  return burner === "fuel" || FUELS.some((fuel) => items.includes(fuel));
}

/** Whether the fire will outlast the climb, with the presses that must come before it. */
function fireSuffices({ balloon = "bottom", standing, fire = 0, clock, tied, lidOpen }: Flight): boolean {
  const { balloonTurns } = EXPEDITION;
  const presses = Number(!lidOpen) + Number(!!standing) + Number(!!tied);
  let first = clock ?? presses + balloonTurns;
  while (first < presses) first += balloonTurns;
  return fire > first + (movesToTop(balloon) - 1) * balloonTurns;
}
