import type { Cell, Thing } from "../../modules/protocol/things";
import { lookOf } from "../art/grounds";
import { sheet, sprite, stamp } from "../art/sprite";
import { artOf } from "../art/things";
import { EAST, SOUTH, type Grid } from "./grid";
import { SEEN } from "./race";
import { DARK, LEFT, POST, Tiles, TOP } from "./tiles";

const SHEET_PIXELS = 320;
/** A landmark's art with its outline. In a smaller cell it is left out. */
const LANDMARK_PIXELS = 14;

interface Sheet extends Cell {
  pen: CanvasRenderingContext2D;
  /** The marks that each of its cells was last painted with. */
  painted: Int32Array;
}

/**
 * Floors, walls, scenery and trails, at one cell size. They are painted on small canvases that the browser moves as
 * layers, so a pan paints only what it uncovers, and a step only the cells that it marks.
 */
export class Terrain {
  readonly element = document.createElement("div");
  readonly tiles: Tiles;
  readonly #grid: Grid;
  readonly #landmarks: Map<number, Thing>;
  /** A sheet's side in cells. */
  readonly #side: number;
  readonly #sheets = new Map<number, Sheet>();

  constructor(grid: Grid, things: readonly Thing[], cellSize: number) {
    this.#grid = grid;
    this.tiles = new Tiles(cellSize);
    this.#side = Math.ceil(SHEET_PIXELS / cellSize);
    const scenery = things.filter(({ kind }) => kind === "landmark" && cellSize >= LANDMARK_PIXELS);
    this.#landmarks = new Map(scenery.map((thing) => [grid.indexOf(thing), thing]));
  }

  /** Brings the cells between two corners up to date, and prepares one more sheet near them. */
  show(marks: Uint16Array, from: Cell, to: Cell): void {
    const side = this.#side;
    const within = ({ x, y }: Cell, margin: number) =>
      x + side + margin > from.x && x - margin < to.x && y + side + margin > from.y && y - margin < to.y;
    for (const [key, old] of this.#sheets) {
      if (within(old, 2 * side)) continue;
      old.pen.canvas.remove();
      this.#sheets.delete(key);
    }
    let spare = 1;
    for (let y = 0; y < this.#grid.height; y += side) {
      for (let x = 0; x < this.#grid.width; x += side) {
        const known = this.#sheets.get(this.#grid.indexOf({ x, y }));
        if (within({ x, y }, 0) || (!known && within({ x, y }, side) && spare-- > 0)) {
          this.#paint(known ?? this.#add(x, y), marks);
        }
      }
    }
  }

  #add(x: number, y: number): Sheet {
    const { size } = this.tiles;
    const span = (from: number, cells: number) => Math.min(this.#side, cells - from) * size;
    const pen = sheet(span(x, this.#grid.width), span(y, this.#grid.height));
    pen.imageSmoothingEnabled = false;
    Object.assign(pen.canvas.style, { left: `${x * size}px`, top: `${y * size}px` });
    this.element.append(pen.canvas);
    const added = { x, y, pen, painted: new Int32Array(this.#side ** 2).fill(-1) };
    this.#sheets.set(this.#grid.indexOf(added), added);
    return added;
  }

  #paint({ x: left, y: top, pen, painted }: Sheet, marks: Uint16Array): void {
    const { width, height } = this.#grid;
    const { size } = this.tiles;
    for (let y = top; y < Math.min(height, top + this.#side); y++) {
      for (let x = left; x < Math.min(width, left + this.#side); x++) {
        const own = (y - top) * this.#side + x - left;
        const mark = marks[y * width + x] ?? 0;
        if (painted[own] === mark) continue;
        painted[own] = mark;
        this.#paintCell(pen, (x - left) * size, (y - top) * size, y * width + x, mark);
      }
    }
  }

  #paintCell(pen: CanvasRenderingContext2D, left: number, top: number, cell: number, marks: number): void {
    const { walls, grounds, width } = this.#grid;
    const { size } = this.tiles;
    const seen = marks & (SEEN | (SEEN << 8));
    const post = (walls[cell + 1] ?? 0) & SOUTH || (walls[cell + width] ?? 0) & EAST;
    const edges = (cell < width ? TOP : 0) | (cell % width ? 0 : LEFT);
    const shape = (walls[cell] ?? 0) | (post ? POST : 0) | (seen ? 0 : DARK) | edges;
    pen.drawImage(this.tiles.of(lookOf(grounds[cell]), shape), left, top);
    if (marks) this.tiles.trails(pen, left, top, marks);

    const landmark = this.#landmarks.get(cell);
    const art = landmark && artOf(landmark);
    if (!art) return;
    const zoom = Math.max(1, Math.floor(size / 20));
    pen.setTransform(zoom, 0, 0, zoom, left + (size >> 1), top + (size >> 1));
    pen.globalAlpha = seen ? 1 : 0.45;
    stamp(pen, sprite(art), 0, 0);
    pen.globalAlpha = 1;
    pen.resetTransform();
  }
}
