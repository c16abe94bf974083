// The gallery's floor plan, for the board that the player taps and for the picture that observers see.
import type { PuzzleScene } from "../../modules/expedition/wire";
import type { Cell } from "../../modules/protocol/things";

export const SIDE = 5;
/** The lamp stands outside the grid, west of its middle row. */
export const LAMP: Cell = { x: -1, y: 2 };

export const cellOf = (index: number): Cell => ({ x: index % SIDE, y: Math.floor(index / SIDE) });

/** The beam's corners, in cells: from the lamp to the target, or to the wall where it ends. */
export function beamPath({ grid = "", beam = [] }: PuzzleScene): Cell[] {
  const end = beam.at(-1);
  if (end === undefined) return [];
  const path = [LAMP, ...beam.map(cellOf)];
  if (grid[end] === "*") return path;
  const last = cellOf(end);
  const before = path.at(-2) ?? LAMP;
  const [dx, dy] = [last.x - before.x, last.y - before.y];
  const [outX, outY] = grid[end] === "/" ? [-dy, -dx] : grid[end] === "\\" ? [dy, dx] : [dx, dy];
  return [...path, { x: last.x + outX / 2, y: last.y + outY / 2 }];
}
