import { cellTile, lookOf, TILE, type Grounds } from "./grounds";
import { contextOf, sheet } from "./sprite";

/** Room round the cells for the far halves of their outer walls. */
export const MARGIN = 3;

/** A picture of some cells, given in the encodings of a view's `walls` and `ground`. It takes the place of `spare` if it can. */
export function terrain(
  walls: string,
  ground: string,
  columns: number,
  more?: Grounds,
  spare?: HTMLCanvasElement,
): HTMLCanvasElement {
  const [width, height] = [columns * TILE + 2 * MARGIN, (walls.length / columns) * TILE + 2 * MARGIN];
  const pen = spare?.width === width && spare.height === height ? contextOf(spare) : sheet(width, height);
  pen.clearRect(0, 0, width, height);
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
  for (const { sides, look, x, y } of cells) pen.drawImage(cellTile(look, sides), x, y);
  return pen.canvas;
}
