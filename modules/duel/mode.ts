import { classic } from "../classic/mode";
import type { ModeDescriptor } from "../match/mode";
import { DuelBot } from "./bot";
import { Duel } from "./duel";

/** Classic with the rival made audible, and a spark to spend. */
export const duel: ModeDescriptor = {
  rules: (match) => new Duel(match),
  bot: (setup) => new DuelBot(setup),
  maze: { ...classic.maze, plot: 6, pickups: ["spark", "compass", "spark", "vision"] },
  defaults: { map: "medium", hints: true },
};
