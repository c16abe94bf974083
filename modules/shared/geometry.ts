import type { Bearing, Cell, Direction } from "../protocol/things";
import { frozen } from "./frozen";

/** One step each way, and the bit of a cell's walls that stops it. */
export const STEPS = frozen({
  n: { dx: 0, dy: -1, wall: 1 },
  e: { dx: 1, dy: 0, wall: 2 },
  s: { dx: 0, dy: 1, wall: 4 },
  w: { dx: -1, dy: 0, wall: 8 },
} as const satisfies Record<Direction, unknown>);

/** Both run clockwise from the north. */
export const DIRECTIONS = frozen(["n", "e", "s", "w"] as const satisfies Direction[]);
export const BEARINGS = frozen(["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const satisfies Bearing[]);

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

/** |dx| + |dy|. */
export function distance(a: Cell, b: Cell): number {
  // On XS, a call of `Math.abs` costs more than all of this.
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return (dx < 0 ? -dx : dx) + (dy < 0 ? -dy : dy);
}

/** Whether `cell` is in the square of this radius around `centre`. */
export function within(centre: Cell, radius: number, cell: Cell): boolean {
  const dx = cell.x - centre.x;
  if (dx > radius || -dx > radius) return false;
  const dy = cell.y - centre.y;
  return dy <= radius && -dy <= radius;
}

/** The nearest of the eight bearings, or undefined from the cell itself. */
export function bearing(from: Cell, to: Cell): Bearing | undefined {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (dx === 0 && dy === 0) return undefined;
  // Within 22.5° of the x axis means |dy| < (√2 − 1)|dx|. Squared, that needs no floating point, which the chip lacks.
  const reach = distance(from, to);
  if (reach * reach < 2 * dx * dx) return dx > 0 ? "e" : "w";
  if (reach * reach < 2 * dy * dy) return dy > 0 ? "s" : "n";
  if (dy < 0) return dx > 0 ? "ne" : "nw";
  return dx > 0 ? "se" : "sw";
}
