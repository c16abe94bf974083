import type { MazePlan } from "../maze/types";
import type { Size } from "../protocol/things";
import { frozen } from "../shared/frozen";

/** The id of hunt_maze.c in modules/maze/maze_extensions.c. */
const EXTENSION_ID = 2;

export const HUNT_MAZE = frozen<MazePlan>({
  /** Of a piece of wall, as it grows. */
  straightness: 75,
  /** The most walls that a piece grows to. A loop runs round each piece, so a lower number gives more loops. */
  barrier: 8,
  plot: 6,
  pickups: ["key"],
  extension: { id: EXTENSION_ID, parameters: [] },
});

/** From 22 × 12 for four players to 30 × 18 for ten, which keeps about 60 cells for each. */
export function huntMazeSize(players: number): Size {
  const more = Math.max(0, players - 4);
  return { width: 22 + 2 * Math.round((more * 2) / 3), height: 12 + 2 * Math.round(more / 2) };
}
