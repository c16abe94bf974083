import type { Cell, Thing } from "../../modules/protocol/things";
import { lookOf } from "../art/grounds";
import { sheet, sprite, stamp } from "../art/sprite";
import { artOf } from "../art/things";
import type { Mode } from "../mode";
import { EAST, SOUTH, type Grid } from "./grid";
import { SEEN } from "./watched-match";
import { DARK, LEFT, POST, Tiles, TOP } from "./tiles";

/** Each canvas is a layer, which costs the browser time on every frame; a large one costs more when it changes. */
const SHEET_PIXELS = 512;
/** No thing's art reaches further than this from its middle. */
const ART_REACH = 12;
const UNPAINTED = -1;

interface Sheet extends Cell {
  pen: CanvasRenderingContext2D;
  /** Shows a snapshot of what `pen` has drawn. Without a GPU, a 2D canvas is copied again whenever it moves. */
  canvas: HTMLCanvasElement;
  /** The marks that each of its cells was last painted with. */
  painted: Int32Array;
}

/**
 * Floors, walls, trails and small things, at one cell size. They are painted on a few canvases that the browser moves
 * as layers, so a pan paints only what it uncovers, and a step only the cells that it marks.
 */
export class Terrain {
  readonly element = document.createElement("div");
  readonly tiles: Tiles;
  readonly #grid: Grid;
  readonly #zoom: number;
  readonly #mode: Mode;
  /** A sheet's side, and how far a thing's art may spill, in cells. */
  readonly #side: number;
  readonly #spill: number;
  readonly #sheets = new Map<number, Sheet>();
  #things: readonly Thing[] = [];

  /** `zoom` is how many pixels one pixel of a thing's art takes. */
  constructor(grid: Grid, cellSize: number, zoom: number, mode: Mode) {
    this.#mode = mode;
    this.#grid = grid;
    this.#zoom = zoom;
    this.tiles = new Tiles(cellSize);
    this.#side = Math.ceil(SHEET_PIXELS / cellSize);
    this.#spill = Math.ceil((ART_REACH * zoom) / cellSize);
  }

  /** Brings the cells between two corners up to date, and prepares one more sheet near them. */
  show(marks: Uint16Array, things: readonly Thing[], from: Cell, to: Cell): void {
    if (things !== this.#things) this.#replaceThings(things);
    const side = this.#side;
    const within = ({ x, y }: Cell, margin: number) =>
      x + side + margin > from.x && x - margin < to.x && y + side + margin > from.y && y - margin < to.y;
    let spare = 1;
    for (let y = 0; y < this.#grid.height; y += side) {
      for (let x = 0; x < this.#grid.width; x += side) {
        const corner = { x, y };
        const key = this.#grid.indexOf(corner);
        const known = this.#sheets.get(key);
        const visible = within(corner, 0);
        if (visible || (!known && within(corner, side / 2) && spare-- > 0)) {
          this.#paint(known ?? this.#add(corner), marks);
        }
        const canvas = this.#sheets.get(key)?.canvas;
        if (!visible) canvas?.remove();
        else if (canvas && !canvas.parentNode) this.element.append(canvas);
        if (known && !within(corner, 3 * side)) this.#sheets.delete(key);
      }
    }
  }

  #add({ x, y }: Cell): Sheet {
    const { size } = this.tiles;
    const span = (from: number, cells: number) => Math.min(this.#side, cells - from) * size;
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [span(x, this.#grid.width), span(y, this.#grid.height)];
    const pen = sheet(canvas.width, canvas.height);
    pen.imageSmoothingEnabled = false;
    Object.assign(canvas.style, { left: `${x * size}px`, top: `${y * size}px` });
    const added = { x, y, pen, canvas, painted: new Int32Array(this.#side ** 2).fill(UNPAINTED) };
    this.#sheets.set(this.#grid.indexOf(added), added);
    return added;
  }

  #replaceThings(things: readonly Thing[]): void {
    const [side, spill] = [this.#side, this.#spill];
    const gone = this.#things.filter((thing) => !things.includes(thing));
    for (const thing of [...gone, ...things.filter((it) => !this.#things.includes(it))]) {
      for (const { x, y, painted } of this.#sheets.values()) {
        const [west, east] = [Math.max(0, thing.x - x - spill), Math.min(side, thing.x - x + spill + 1)];
        const [north, south] = [Math.max(0, thing.y - y - spill), Math.min(side, thing.y - y + spill + 1)];
        for (let row = north; row < south && west < east; row++)
          painted.fill(UNPAINTED, row * side + west, row * side + east);
      }
    }
    this.#things = things;
  }

  #paint(target: Sheet, marks: Uint16Array): void {
    const { x: left, y: top, pen, painted } = target;
    const { width, height } = this.#grid;
    const { size } = this.tiles;
    const side = this.#side;
    let changed = false;
    for (let y = top, bottom = Math.min(height, top + side); y < bottom; y++) {
      for (let x = left, right = Math.min(width, left + side); x < right; x++) {
        const own = (y - top) * side + x - left;
        const mark = marks[y * width + x] ?? 0;
        if (painted[own] === mark) continue;
        painted[own] = mark;
        changed = true;
        this.#paintCell(pen, (x - left) * size, (y - top) * size, y * width + x, mark);
      }
    }
    if (!changed) return;
    this.#stampThings(target);
    // An opaque layer is copied to the screen, and not blended.
    const screen = target.canvas.getContext("bitmaprenderer", { alpha: false });
    void createImageBitmap(pen.canvas).then((snapshot) => screen?.transferFromImageBitmap(snapshot));
  }

  #paintCell(pen: CanvasRenderingContext2D, left: number, top: number, cell: number, marks: number): void {
    const { walls, grounds, width } = this.#grid;
    const seen = marks & (SEEN | (SEEN << 8));
    const post = (walls[cell + 1] ?? 0) & SOUTH || (walls[cell + width] ?? 0) & EAST;
    const edges = (cell < width ? TOP : 0) | (cell % width ? 0 : LEFT);
    const shape = (walls[cell] ?? 0) | (post ? POST : 0) | (seen ? 0 : DARK) | edges;
    pen.drawImage(this.tiles.of(lookOf(grounds[cell], this.#mode.grounds), shape), left, top);
    if (marks) this.tiles.trails(pen, left, top, marks);
  }

  /** The art has no half-clear pixels, so stamping a thing over itself changes nothing. */
  #stampThings({ x: left, y: top, pen }: Sheet): void {
    const { size, middle } = this.tiles;
    const near = (offset: number) => offset >= -this.#spill && offset < this.#side + this.#spill;
    const pixel = (offset: number) => Math.round(offset * size + middle);
    for (const thing of this.#things) {
      const art = near(thing.x - left) && near(thing.y - top) && artOf(thing, this.#mode.things);
      if (!art) continue;
      pen.setTransform(this.#zoom, 0, 0, this.#zoom, pixel(thing.x - left), pixel(thing.y - top));
      stamp(pen, sprite(art, thing.owner), 0, 0);
    }
    pen.resetTransform();
  }
}
