import { Explorer } from "../bot/explorer";
import { NO_RULES, type ModeDescriptor } from "../match/mode";
import { PICKUP_KINDS } from "../match/pickups";

/** The bare race: a mode that adds nothing. */
export const classic: ModeDescriptor = {
  rules: () => NO_RULES,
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
};
