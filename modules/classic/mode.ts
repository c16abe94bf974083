import { Explorer } from "../bot/explorer";
import { NO_RULES, type ModeDescriptor } from "../match/mode";
import { PICKUP_KINDS } from "../match/pickups";

/** The bare race: a mode that adds nothing. */
export const classic: ModeDescriptor = {
  rules: () => NO_RULES,
  bot: (setup) => new Explorer(setup),
  maze: {
    straightness: 5,
    barrier: 56,
    braiding: 0,
    keyNearest: 65,
    keyFarthest: 88,
    exitNearest: 37,
    exitFarthest: 53,
    lure: 15,
    plot: 9,
    pickups: PICKUP_KINDS,
  },
  defaults: { map: "full", hints: true },
};
