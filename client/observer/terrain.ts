import type { Cell, Thing } from "../../modules/protocol/things";
import { lookOf } from "../art/grounds";
import { sheet, sprite, stamp } from "../art/sprite";
import { artOf } from "../art/things";
import type { Mode } from "../mode";
import { EAST, SOUTH, type Grid } from "./grid";
import { SEEN, type WatchedPlayer } from "./watched-match";
import { DARK, LEFT, POST, Tiles, TOP } from "./tiles";

/** Each canvas is a layer, which costs the browser time on every frame; a large one costs more when it changes. */
const SHEET_PIXELS = 640;
/** No thing's art reaches further than this from its middle. */
const ART_REACH = 12;
/** How many cells out of sight a frame paints. */
const SPARE_CELLS = 100;
const UNPAINTED = -1;

type Marked = Pick<WatchedPlayer, "marks">;

interface Sheet extends Cell {
  pen: CanvasRenderingContext2D;
  /** Shows a snapshot of what `pen` has drawn. Without a GPU, a 2D canvas is copied again whenever it moves. */
  canvas: HTMLCanvasElement;
  /** For each player, the marks that the sheet's cells were last painted with. */
  painted: Int16Array[];
  /** Whether any of them may have changed since. */
  stale: boolean;
}

/**
 * Floors, walls, trails and small things, at one cell size. The whole map is a few canvases that the browser moves as
 * layers, so a pan paints nothing, and a step only the cells that it marks. They all stay in the document, since one that
 * comes back is copied whole.
 */
export class Terrain {
  readonly element = document.createElement("div");
  /** A cell's side on the screen, and how far the middle of its floor is from its north-west corner. */
  readonly cellSize: number;
  readonly middle: number;
  private readonly tiles: Tiles;
  private readonly grid: Grid;
  private readonly zoom: number;
  private readonly mode: Mode;
  /** A sheet's side, and how far a thing's art may spill, in cells. */
  private readonly side: number;
  private readonly spill: number;
  private readonly sheets: Sheet[] = [];
  private players: readonly Marked[];
  private things: readonly Thing[] = [];

  /** `zoom` is how many pixels of the screen one pixel of a thing's art takes. */
  constructor(grid: Grid, cellSize: number, zoom: number, mode: Mode, players: readonly Marked[]) {
    const tiles = (this.tiles = new Tiles(cellSize));
    this.cellSize = cellSize;
    this.middle = tiles.middle * tiles.enlarged;
    this.mode = mode;
    this.players = players;
    this.grid = grid;
    this.zoom = Math.max(1, Math.round(zoom / tiles.enlarged));
    this.side = Math.ceil(SHEET_PIXELS / tiles.size);
    this.spill = Math.ceil((ART_REACH * this.zoom) / tiles.size);
    Object.assign(this.element.style, { width: `${grid.width * cellSize}px`, height: `${grid.height * cellSize}px` });
    for (let y = 0; y < grid.height; y += this.side) {
      for (let x = 0; x < grid.width; x += this.side) this.sheets.push(this.blankSheet(x, y));
    }
  }

  /** To be called whenever either has changed. */
  update(players: readonly Marked[], things: readonly Thing[]): void {
    this.players = players;
    if (things !== this.things) this.replaceThings(things);
    for (const target of this.sheets) target.stale = true;
  }

  /** Brings the cells between two corners up to date, and paints a few of those that have never been in sight. */
  show(from: Cell, to: Cell): void {
    const side = this.side;
    for (const target of this.sheets) {
      const { x, y, stale } = target;
      if (stale && x + side > from.x && x < to.x && y + side > from.y && y < to.y) this.paint(target, Infinity);
    }
    const unfinished = this.sheets.find(({ stale, canvas }) => stale && !canvas.parentNode);
    if (unfinished) this.paint(unfinished, SPARE_CELLS);
  }

  /** Frees the canvases at once. Safari limits their memory, and is slow to collect them. */
  release(): void {
    for (const { pen, canvas } of this.sheets) pen.canvas.width = canvas.width = 0;
  }

  private blankSheet(x: number, y: number): Sheet {
    const side = this.side;
    const [columns, rows] = [Math.min(side, this.grid.width - x), Math.min(side, this.grid.height - y)];
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [columns * this.tiles.size, rows * this.tiles.size];
    const pen = sheet(canvas.width, canvas.height);
    pen.imageSmoothingEnabled = false;
    const css = (cells: number) => `${cells * this.cellSize}px`;
    Object.assign(canvas.style, { left: css(x), top: css(y), width: css(columns), height: css(rows) });
    const painted = this.players.map(() => new Int16Array(side ** 2).fill(UNPAINTED));
    return { x, y, pen, canvas, painted, stale: true };
  }

  private replaceThings(things: readonly Thing[]): void {
    const [side, spill] = [this.side, this.spill];
    const gone = this.things.filter((thing) => !things.includes(thing));
    for (const thing of [...gone, ...things.filter((it) => !this.things.includes(it))]) {
      for (const { x, y, painted } of this.sheets) {
        const [west, east] = [Math.max(0, thing.x - x - spill), Math.min(side, thing.x - x + spill + 1)];
        const [north, south] = [Math.max(0, thing.y - y - spill), Math.min(side, thing.y - y + spill + 1)];
        for (let row = north; row < south && west < east; row++)
          painted[0]?.fill(UNPAINTED, row * side + west, row * side + east);
      }
    }
    this.things = things;
  }

  /** Paints up to `most` cells that have changed, and shows the sheet if that was all of them. */
  private paint(target: Sheet, most: number): void {
    const { x: left, y: top, pen, painted } = target;
    const { width, height } = this.grid;
    const { size } = this.tiles;
    const side = this.side;
    let changed = 0;
    for (let y = top, bottom = Math.min(height, top + side); y < bottom; y++) {
      for (let x = left, right = Math.min(width, left + side); x < right; x++) {
        const own = (y - top) * side + x - left;
        const cell = y * width + x;
        if (this.isUpToDate(target, own, cell)) continue;
        if (changed++ === most) return;
        const marks = this.players.map((player) => player.marks[cell] ?? 0);
        painted.forEach((cells, index) => (cells[own] = marks[index] ?? 0));
        this.paintCell(pen, (x - left) * size, (y - top) * size, cell, marks);
      }
    }
    target.stale = false;
    if (!changed) return;
    this.stampThings(target);
    // Without a GPU, Chromium is quickest to copy an opaque layer, but to enlarge one that it has to blend.
    const screen = target.canvas.getContext("bitmaprenderer", { alpha: this.tiles.enlarged > 1 });
    void createImageBitmap(pen.canvas).then((snapshot) => screen?.transferFromImageBitmap(snapshot));
    if (!target.canvas.parentNode) this.element.append(target.canvas);
  }

  /** `own` is the cell's index on the sheet, and `cell` its index on the map. It runs for every cell in sight at each step. */
  private isUpToDate({ painted }: Sheet, own: number, cell: number): boolean {
    for (let index = 0; index < painted.length; index++) {
      if (painted[index]?.[own] !== this.players[index]?.marks[cell]) return false;
    }
    return true;
  }

  private paintCell(pen: CanvasRenderingContext2D, left: number, top: number, cell: number, marks: number[]): void {
    const { walls, grounds, width } = this.grid;
    const seen = marks.some((mark) => mark & SEEN);
    const post = (walls[cell + 1] ?? 0) & SOUTH || (walls[cell + width] ?? 0) & EAST;
    const edges = (cell < width ? TOP : 0) | (cell % width ? 0 : LEFT);
    const shape = (walls[cell] ?? 0) | (post ? POST : 0) | (seen ? 0 : DARK) | edges;
    pen.drawImage(this.tiles.of(lookOf(grounds[cell], this.mode.grounds), shape), left, top);
    this.tiles.trails(pen, left, top, marks);
  }

  /** The art has no half-clear pixels, so stamping a thing over itself changes nothing. */
  private stampThings({ x: left, y: top, pen }: Sheet): void {
    const { size, middle } = this.tiles;
    const near = (offset: number) => offset >= -this.spill && offset < this.side + this.spill;
    const pixel = (offset: number) => Math.round(offset * size + middle);
    for (const thing of this.things) {
      const art = near(thing.x - left) && near(thing.y - top) && artOf(thing, this.mode.things);
      if (!art) continue;
      pen.setTransform(this.zoom, 0, 0, this.zoom, pixel(thing.x - left), pixel(thing.y - top));
      stamp(pen, sprite(art, thing.owner), 0, 0);
    }
    pen.resetTransform();
  }
}
