import { Explorer } from "../bot/explorer";
import type { ModeDescriptor } from "../match/mode";
import { PICKUP_KINDS } from "../match/pickups";
import { RACE } from "../race/mode";
import { Race } from "../race/race";

/** The race, with nothing added. */
export const classic: ModeDescriptor = {
  ...RACE,
  rules: (match) => new Race(match),
  bot: (setup) => new Explorer(setup),
  maze: {
    straightness: 0,
    barrier: 86,
    braiding: 0,
    street: { block: 22, winding: 7, lure: 50 },
    keyNearest: 64,
    keyFarthest: 82,
    exitNearest: 40,
    exitFarthest: 51,
    plot: 9,
    pickups: PICKUP_KINDS,
  },
  defaults: { map: "full", hints: true },
  usualSeconds: { short: 90, medium: 190, full: 350 },
};
