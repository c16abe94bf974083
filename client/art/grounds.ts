import type { Region } from "../../modules/protocol/things";
import { rowsOf, sheet, type Art } from "./sprite";

/** A cell's side in art pixels, from the middle of one wall to the middle of the next. */
export const TILE = 20;

export interface Look {
  floor: string;
  /** The colour of `pattern`. */
  fleck: string;
  /** The top of a wall, and its shaded side. */
  wall: string;
  face: string;
  /** `#` for each fleck; it repeats over the floor, so its sides should divide `TILE`. */
  pattern: Art;
  /** Open ground has no posts at its corners. */
  open?: boolean;
  /** What a mode calls its own ground. The regions' names are in the game's catalogue. */
  name?(): string;
}

const look = (colours: string, pattern: Art): Look => {
  const [floor = "", fleck = "", wall = "", face = ""] = colours.split(" ");
  return { floor, fleck, wall, face, pattern };
};

export const REGIONS: Record<Region, Look> = {
  0: look("#14301f #1f4a2b #5cc455 #2a7a3c", ".......... .#.#...... ..#....... . . . ......#.#. .......#.. . ."),
  1: look(
    "#172c4d #24446f #c4ecff #5a9bd4",
    ".......... ...#...... ..#....... .#..#..... ...#...... . . . ........#. .",
  ),
  2: look(
    "#33121a #58201e #ff6a3d #a82c2c",
    "#......... .#.....##. ..##..#..# ....##.... ....#..... ...#...... ...#...... ..#....... .#........ #.........",
  ),
  3: look(
    "#21173d #32245a #a98af5 #5f45ad",
    "########## #......... #......... #......... #......... ########## .....#.... .....#.... .....#.... .....#....",
  ),
  4: look("#3b2c14 #54401c #f2cf66 #ad7f2e", "..###..... ##...#.... ......#### . ."),
  5: look(
    "#1f232b #30363f #aeb8c4 #5e6877",
    "########## #......... #.#.....#. #......... #......... #......... #......... #......... #.#.....#. #.........",
  ),
  6: look(
    "#3a1634 #4f1f46 #ff9ec4 #bd4f8c",
    "#####..... #####..... #####..... #####..... #####..... .....##### .....##### .....##### .....##### .....#####",
  ),
  7: look(
    "#0d2e31 #164a4b #3fd6b8 #1b8080",
    ".......... ..##...... .#..#..... .#..#..... ..##...... . . .......#.. ......#.#. .......#..",
  ),
};

export type Grounds = Partial<Record<string, Look>>;

/** `more` are the grounds of the match's mode. */
export const lookOf = (ground = "0", more?: Grounds): Look => more?.[ground] ?? REGIONS[ground as Region] ?? REGIONS[0];

const floors = new WeakMap<Look, HTMLCanvasElement>();

/** One cell of floor, `TILE` pixels square. Rendered once. */
export function floorTile(look: Look): HTMLCanvasElement {
  const known = floors.get(look);
  if (known) return known;
  const pen = sheet(TILE, TILE);
  const rows = rowsOf(look.pattern);
  const width = Math.max(...rows.map((row) => row.length));
  for (let y = 0; y < TILE; y++) {
    for (let x = 0; x < TILE; x++) {
      pen.fillStyle = rows[y % rows.length]?.[x % width] === "#" ? look.fleck : look.floor;
      pen.fillRect(x, y, 1, 1);
    }
  }
  floors.set(look, pen.canvas);
  return pen.canvas;
}

const cellSets = new WeakMap<Look, HTMLCanvasElement[]>();

/**
 * A cell's floor, with the part of its walls that lies inside it: `TILE` pixels square. Rendered once.
 * `walls` is north 1, east 2, south 4, west 8. Every corner has a post, which joins the walls of neighbours.
 */
export function cellTile(look: Look, walls: number): HTMLCanvasElement {
  const set = cellSets.get(look) ?? [];
  cellSets.set(look, set);
  return (set[walls] ??= renderCell(look, walls));
}

function renderCell(look: Look, walls: number): HTMLCanvasElement {
  const { wall, face, open } = look;
  const pen = sheet(TILE, TILE);
  pen.drawImage(floorTile(look), 0, 0);
  const far = TILE - 2;
  const paint = (colour: string, x: number, y: number, width: number, height: number) => {
    pen.fillStyle = colour;
    pen.fillRect(x, y, width, height);
  };
  // Seen from the south and above: a wall's top lies north of its edge, and its side south of it.
  if (walls & 1) {
    paint("#0006", 0, 3, TILE, 2);
    paint(face, 0, 0, TILE, 3);
    for (let x = 2; x < TILE; x += 5) paint("#0004", x, 0, 1, 3);
  }
  if (walls & 8) paint("#0005", 2, walls & 1 ? 3 : 0, 1, TILE);
  for (const x of open ? [] : [0, far]) {
    paint(face, x, 0, 2, 3);
    paint(wall, x, TILE - 3, 2, 3);
  }
  if (walls & 8) paint(wall, 0, 0, 2, TILE);
  if (walls & 2) paint(wall, far, 0, 2, TILE);
  if (walls & 4) paint(wall, 0, TILE - 3, TILE, 3);
  return pen.canvas;
}
