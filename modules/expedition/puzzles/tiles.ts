// A square of tiles, as text. Each laid-out puzzle comes in eight ways: turned, and mirrored.
export const DIRECTION_COUNT = 4;
export const SYMMETRIES = 8;

/** The cell one step north (0), east, south or west, or -1 at an obstacle or the edge. */
export function beside(tiles: string, cell: number, dir: number): number {
  const side = Math.sqrt(tiles.length);
  if (dir === 1 ? cell % side === side - 1 : dir === 3 && cell % side === 0) return -1;
  const next = cell + (dir === 0 ? -side : dir === 1 ? 1 : dir === 2 ? side : -1);
  return (tiles[next] ?? "#") === "#" ? -1 : next;
}

/** Where a cell goes under one of the symmetries. */
export function reflected(cell: number, side: number, symmetry: number): number {
  const x = symmetry & 1 ? side - 1 - (cell % side) : cell % side;
  const y = symmetry & 2 ? side - 1 - Math.floor(cell / side) : Math.floor(cell / side);
  return symmetry & 4 ? x * side + y : y * side + x;
}
