// A square of tiles, as text. Each laid-out puzzle comes in eight ways: turned, and mirrored.
export const DIRECTION_COUNT = 4;
export const SYMMETRIES = 8;

/** The cell one step north (0), east, south or west, or -1 at an obstacle or the edge. */
export function beside(tiles: string, side: number, cell: number, dir: number): number {
  if (dir === 1 ? cell % side === side - 1 : dir === 3 && cell % side === 0) return -1;
  const next = cell + stride(side, dir);
  return next < 0 || (tiles[next] ?? "#") === "#" ? -1 : next;
}

/** What a step in this direction adds to a cell's index. */
export function stride(side: number, dir: number): number {
  return dir === 0 ? -side : dir === 1 ? 1 : dir === 2 ? side : -1;
}

export function withTile(tiles: string, cell: number, tile: string): string {
  return tiles.slice(0, cell) + tile + tiles.slice(cell + 1);
}

/** Where a cell goes under one of the symmetries. */
export function reflected(cell: number, side: number, symmetry: number): number {
  const x = symmetry & 1 ? side - 1 - (cell % side) : cell % side;
  const row = (cell / side) | 0;
  const y = symmetry & 2 ? side - 1 - row : row;
  return symmetry & 4 ? x * side + y : y * side + x;
}
