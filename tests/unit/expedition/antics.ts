// Random play, for properties.
import fc from "fast-check";
import { ACTIONS } from "../../../modules/expedition/actions";

export const check = (numRuns, ...property) =>
  fc.assert(fc.property(...property), { seed: 7, numRuns, endOnFailure: true });

export const ROOMS = [0, 1, 2].map((room) => ["room", room]);
export const CACHES = [0, 1, 2, 3, 4, 5].map((cache) => ["cache", cache]);
export const SITES = [
  ...ROOMS,
  ...CACHES,
  ["fuel", 1],
  ["fuel", 2],
  ["matches"],
  ["rope"],
  ["volcano"],
  ["whistle"],
  ["landing"],
];
const ARGS = [undefined, 0, 1, 2, 3, 5, 7, 12, "event", "1234", "sandwich", "magnet,string", "sea,volcano,rooms"];

export const seeds = fc.nat();
/** Stretches of play: go to a site, then press buttons (mostly offered ones), walk and wait. */
export const antics = (sites = SITES) =>
  fc.array(
    fc.tuple(
      fc.constantFrom(...sites),
      fc.array(
        fc.oneof(
          { weight: 8, arbitrary: fc.record({ offer: fc.nat(11), arg: fc.constantFrom(...ARGS) }) },
          fc.record({ action: fc.constantFrom(...ACTIONS), arg: fc.constantFrom(...ARGS) }),
          fc.record({ wait: fc.nat(6000) }),
          fc.record({ dir: fc.constantFrom("n", "e", "e", "s", "w"), steps: fc.integer({ min: 1, max: 9 }) }),
        ),
        { maxLength: 60, size: "max" },
      ),
    ),
    { maxLength: 20, size: "max" },
  );

/** `each` gets every single command, as a function that makes it and returns any refusal, and the action if any. */
export function romp(trip, stretches, each = (command, _action) => command()) {
  for (const [site, deeds] of stretches) {
    // Whoever is held up or in the air cannot be whisked away.
    if (!trip.match.rules.journeys[0].moveRefusal && !["sea", "island"].includes(trip.scene.at))
      each(() => void trip.visit(...site));
    for (const { offer, action, arg, wait, dir, steps = 0 } of deeds) {
      const chosen = action ?? trip.scene.offers[offer % trip.scene.offers.length];
      if (chosen) each(() => trip.attempt(chosen, arg), chosen);
      if (wait) each(() => void trip.wait(wait));
      for (let step = 0; step < steps; step++) each(() => trip.move(dir));
    }
  }
}
