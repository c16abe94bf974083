import { ofSlot, slotsOf } from "../../modules/shared/slots";
import { cellTile, floorTile, TILE, type Look } from "../art/grounds";
import { sheet, slotColour } from "../art/sprite";
import { EAST, NORTH, SOUTH, WEST } from "./grid";
import { FRESH } from "./watched-match";

/** Beside the four walls of a tile: its south-east corner joins two walls of neighbours; nobody has seen it. */
export const POST = 16;
export const DARK = 32;
/** The map's own north and west edges, which no neighbour draws. */
export const TOP = 64;
export const LEFT = 128;

/** Too small to follow a corridor by eye: only the routes and the goals matter. */
export const isTiny = (cellSize: number) => cellSize < 5 * devicePixelRatio;

/** Draws cells at one size, on whole pixels: the players' own art where it scales evenly, and a plan of it elsewhere. */
export class Tiles {
  /** A tile's side in its own pixels. Art is drawn at its own size however large the cells, and the browser enlarges it. */
  readonly size: number;
  /** How many pixels of the screen one pixel of a tile takes. */
  readonly enlarged: number;
  private readonly wall: number;
  private readonly tiny: boolean;
  private readonly trail: number;
  private readonly freshTrail: number;
  private readonly made = new Map<Look, HTMLCanvasElement[]>();

  constructor(cellSize: number) {
    const isPlan = cellSize % TILE > 0;
    this.size = isPlan ? cellSize : TILE;
    this.enlarged = cellSize / this.size;
    this.wall = isPlan ? Math.max(1, Math.round(cellSize / 6.5)) : 0;
    this.tiny = isTiny(cellSize);
    const trail = (wanted: number) => {
      const pixels = Math.floor(this.tiny ? cellSize / 2 : Math.min(cellSize / 3.4, wanted));
      return Math.max(1, Math.round(pixels / this.enlarged));
    };
    this.trail = trail(2.2 + cellSize / 15);
    this.freshTrail = trail(3 + cellSize / 8);
  }

  /** How far the middle of the floor is from the tile's north-west corner. */
  get middle(): number {
    return (this.size - this.wall) / 2;
  }

  of(look: Look, shape: number): HTMLCanvasElement {
    const tiles = this.made.get(look) ?? [];
    this.made.set(look, tiles);
    return (tiles[shape] ??= this.render(look, shape));
  }

  /** `marks` has each player's byte for this cell. Each hero keeps to one side of a corridor, so that both trails show. */
  trails(pen: CanvasRenderingContext2D, left: number, top: number, marks: readonly number[]): void {
    const { size } = this;
    for (const slot of slotsOf(marks)) {
      const mark = ofSlot(marks, slot);
      if (!(mark & 15)) continue;
      const width = mark & FRESH ? this.freshTrail : this.trail;
      const lane = (this.tiny ? size >> 1 : Math.round(this.middle)) - (slot % 2 ? width : 0);
      pen.fillStyle = slotColour(slot);
      if (mark & NORTH) pen.fillRect(left + lane, top, width, lane + width);
      if (mark & SOUTH) pen.fillRect(left + lane, top + lane, width, size - lane);
      if (mark & WEST) pen.fillRect(left, top + lane, lane + width, width);
      if (mark & EAST) pen.fillRect(left + lane, top + lane, size - lane, width);
    }
  }

  private render(look: Look, shape: number): HTMLCanvasElement {
    const { size } = this;
    const wall = this.wall;
    const pen = sheet(size, size);
    pen.imageSmoothingEnabled = false;
    pen.fillStyle = look.floor;
    pen.fillRect(0, 0, size, size);
    if (size >= TILE) pen.drawImage(floorTile(look), 0, 0, size, size);
    if (wall) {
      if (shape & EAST) pen.rect(size - wall, 0, wall, size);
      if (shape & SOUTH) pen.rect(0, size - wall, size, wall);
      if (shape & POST) pen.rect(size - wall, size - wall, wall, wall);
      if (shape & TOP) pen.rect(0, 0, size, wall);
      if (shape & LEFT) pen.rect(0, 0, wall, size);
      // Between a wall's two colours, so that the brightest lines on a plan are the trails.
      pen.fillStyle = look.face;
      pen.fill();
      pen.globalAlpha = 0.3;
      pen.fillStyle = look.wall;
      pen.fill();
      pen.globalAlpha = 1;
    } else {
      pen.drawImage(cellTile(look, shape & 15), 0, 0);
    }
    if (shape & DARK) {
      pen.fillStyle = wall ? "#07040f40" : "#07040f90";
      pen.fillRect(0, 0, size, size);
    }
    return pen.canvas;
  }
}
