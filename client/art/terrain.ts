import { floorTile, lookOf, TILE, wallTile, type Grounds } from "./grounds";
import { sheet } from "./sprite";

/** Room round the cells for the far halves of their outer walls. */
export const MARGIN = 3;

/** A picture of some cells, given in the encodings of a view's `walls` and `ground`. */
export function terrain(walls: string, ground: string, columns: number, more?: Grounds): HTMLCanvasElement {
  const pen = sheet(columns * TILE + 2 * MARGIN, (walls.length / columns) * TILE + 2 * MARGIN);
  const cells = [...walls]
    .map((digit, index) => ({
      sides: parseInt(digit, 16),
      look: lookOf(ground[index] ?? ground, more),
      x: (index % columns) * TILE + MARGIN,
      y: Math.floor(index / columns) * TILE + MARGIN,
    }))
    .filter(({ sides }) => sides >= 0);

  for (const { sides, look, x, y } of cells) {
    pen.fillStyle = look.face;
    if (sides & 4) pen.fillRect(x - 2, y + TILE, TILE + 4, 3);
    pen.fillStyle = look.wall;
    if (sides & 1) pen.fillRect(x - 2, y - 3, TILE + 4, 3);
    if (sides & 2) pen.fillRect(x + TILE, y - 3, 2, TILE + 3);
    if (sides & 8) pen.fillRect(x - 2, y - 3, 2, TILE + 3);
  }
  for (const { sides, look, x, y } of cells) {
    pen.drawImage(floorTile(look), x, y);
    pen.drawImage(wallTile(look, sides), x, y);
  }
  return pen.canvas;
}
