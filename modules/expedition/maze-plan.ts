import { PICKUP_KINDS } from "../match/pickups";
import type { MazePlan } from "../maze/types";
import { TUNING } from "../tuning";

/** The id of expedition_maze.c in modules/maze/maze_extensions.c. */
const EXTENSION_ID = 1;

/** The least distance between two of a player's destinations, as a percentage of width + height. */
const SITE_SPACING = 6;

export const MAZE_PLAN: MazePlan = {
  straightness: 50,
  barrier: 24,
  braiding: 25,
  keyNearest: 42,
  keyFarthest: 54,
  exitNearest: 22,
  exitFarthest: 30,
  plot: 14,
  pickups: PICKUP_KINDS,
  extension: { id: EXTENSION_ID, parameters: [SITE_SPACING] },
  smallest: TUNING.maps.short,
};
