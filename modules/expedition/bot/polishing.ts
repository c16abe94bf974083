// Solves the ballroom as a person does: avoids cutting tiles off, and backs out of a dead end.
import { FLOOR_SIDE, towards } from "../puzzles/path";
import { beside, DIRECTION_COUNT } from "../puzzles/tiles";
import type { PuzzleScene } from "../wire";

/** The next step. `previous` is where it stood before its last one, which tells whether that was a step back. */
export function nextTile({ tiles = "", trail = [] }: PuzzleScene, previous: number): number {
  const here = trail.at(-1) ?? 0;
  // A polished tile blocks the way as a column does.
  const floor = tiles.split("");
  for (let index = 0, cell; (cell = trail[index]) !== undefined; index++) floor[cell] = "#";
  const left = floor.join("");
  const tried = previous < 0 ? -1 : towards(left, here, previous);
  for (let dir = tried + 1; dir < DIRECTION_COUNT; dir++) if (isPromising(left, here, dir)) return dir;
  return trail.length > 1 || tried < 0 ? towards(tiles, here, trail.at(-2)) : nextTile({ tiles, trail }, -1);
}

/** The door comes last, and each tile that is passed by must keep a way in and a way out. */
function isPromising(left: string, here: number, dir: number): boolean {
  const next = beside(left, FLOOR_SIDE, here, dir);
  if (next < 0 || (left[next] === "*" && left.includes("."))) return false;
  for (let other = 0; other < DIRECTION_COUNT; other++) {
    const passed = other === dir ? -1 : beside(left, FLOOR_SIDE, here, other);
    if (passed >= 0 && ways(left, passed) < (left[passed] === "*" ? 1 : 2)) return false;
  }
  return true;
}

function ways(left: string, cell: number): number {
  let count = 0;
  for (let dir = 0; dir < DIRECTION_COUNT; dir++) if (beside(left, FLOOR_SIDE, cell, dir) >= 0) count++;
  return count;
}
