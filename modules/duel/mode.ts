import { classic } from "../classic/mode";
import type { ModeDescriptor } from "../match/mode";
import { RACE } from "../race/mode";
import { DuelBot } from "./bot";
import { Duel } from "./duel";

/** The race, with hints about the rival and sparks to spend. */
export const duel: ModeDescriptor = {
  ...RACE,
  rules: (match) => new Duel(match),
  bot: (setup) => new DuelBot(setup),
  maze: {
    ...classic.maze,
    barrier: 76,
    street: { block: 20, winding: 6, lure: 100 },
    keyNearest: 68,
    exitNearest: 50,
    exitFarthest: 62,
    plot: 7,
    pickups: ["spark", "compass", "spark", "vision"],
  },
  defaults: { map: "medium", hints: true },
  usualSeconds: { short: 100, medium: 230, full: 340 },
  recording: { tally: [["meeting"], ["theft_worked"], ["rocket", "gust"]] },
};
