// The inner puzzles in a room's picture, where observers can follow each move.
import type { Scene } from "../../../modules/expedition/wire";
import { TAP } from "../art/props";
import type { Brush } from "./brush";
import { FLOOR } from "./room";

export function paintBuckets(brush: Brush, { levels = [], sizes = [] }: Scene): void {
  brush.put(TAP, -14, -10);
  brush.box("#8ff0ee", -11, -8 + 3 * brush.beat(160, 4), 1, 2);
  sizes.forEach((size, bucket) => {
    const [x, depth] = [22 * bucket - 18, 2 * (levels[bucket] ?? 0)];
    brush.box("#b9b4d0", x, FLOOR - 2 * size, 16, 2 * size + 2);
    brush.box("#231a42", x + 1, FLOOR - 2 * size, 14, 2 * size);
    brush.box("#4a8cff", x + 1, FLOOR - depth, 14, depth);
  });
}

export function paintCheeses(brush: Brush, { trays = [] }: Scene): void {
  for (const tray of [0, 1, 2]) {
    const x = 19 * tray - 18;
    let top = FLOOR - 1;
    brush.box(tray === 2 ? "#7dea6a" : "#b9b4d0", x - 9, top, 18, 2);
    for (let cheese = trays.length - 1; cheese >= 0; cheese--) {
      if (trays[cheese] !== tray) continue;
      top -= 4;
      brush.box(cheese % 2 ? "#ff8a2b" : "#ffe14d", x - 2 - 1.5 * cheese, top, 4 + 3 * cheese, 3);
    }
  }
}

export function paintTiles(brush: Brush, { tiles = "", trail = [] }: Scene): void {
  const side = Math.sqrt(tiles.length);
  const size = Math.floor(42 / side);
  brush.box("#120d24", -20, -25, side * size + 1, side * size + 1);
  [...tiles].forEach((tile, cell) => {
    const plain = tile === "#" ? "#a3243f" : tile === "*" ? "#7dea6a" : "#3a3550";
    const colour = cell === trail.at(-1) ? "#fff4dc" : trail.includes(cell) ? "#d19a26" : plain;
    brush.box(colour, (cell % side) * size - 19, Math.floor(cell / side) * size - 24, size - 1, size - 1);
  });
}
