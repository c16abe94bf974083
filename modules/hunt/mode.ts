import type { ModeDescriptor } from "../match/mode";
import { everybodyPlays } from "../rotation";
import { ROUND } from "../shared/hunt";
import { PEOPLE } from "../shared/protocol";
import { HuntBot } from "./bot";
import { Hunt } from "./hunt";
import { HUNT_MAZE, huntMazeSize } from "./maze-plan";

const SECONDS = (ROUND.ticks * ROUND.tickMs) / 1000;

/** The whole room in one maze. */
export const hunt: ModeDescriptor = {
  players: { min: 4, max: PEOPLE },
  onDisconnect: "play_on",
  dropIn: true,
  rotation: everybodyPlays,
  maze: HUNT_MAZE,
  mazeSize: huntMazeSize,
  defaults: { map: "short", hints: true },
  usualSeconds: { short: SECONDS, medium: SECONDS, full: SECONDS },
  rules: (match) => new Hunt(match),
  bot: (setup) => new HuntBot(setup),
  recording: { tickMs: ROUND.tickMs },
};
