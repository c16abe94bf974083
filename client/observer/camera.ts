import type { Cell, Size } from "../../modules/protocol/things";

/** Cell sizes to zoom through. From 20 they are multiples of the art's own, so that its pixels stay square. */
const STOPS = [4, 6, 9, 14, 20, 40, 60, 80, 120, 160, 240];
/** The closest zoom still shows this many cells on the window's shorter side. */
const FEWEST_CELLS = 8;
const FOLLOW_CELLS = 18;
/** How far past the map the window may go, so that a player on the border is not cut in half. */
const MARGIN_CELLS = 3;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** Which part of the map a window shows. Lengths on the window are device pixels, and `scale` is those of a cell. */
export class Camera {
  window: Size = { width: 1, height: 1 };
  /** The point of the map, in cells, that is in the middle of the window. */
  x = 0;
  y = 0;
  scale = 1;
  /** The scale that `scale` is gliding to. */
  goal = 1;
  private readonly map: Size;
  /** The point, from the window's middle, that stays still during a zoom. */
  private pivot: Cell = { x: 0, y: 0 };

  constructor(map: Size) {
    this.map = map;
  }

  /** The largest whole scale at which all of the map shows. */
  get fitted(): number {
    const { width, height } = this.window;
    return Math.max(1, Math.floor(Math.min(width / this.map.width, height / this.map.height)));
  }

  /** Where the map's north-west corner is on the window. */
  get origin(): Cell {
    const { width, height } = this.window;
    return { x: Math.round(width / 2 - this.x * this.scale), y: Math.round(height / 2 - this.y * this.scale) };
  }

  private get stops(): number[] {
    const closest = Math.min(this.window.width, this.window.height) / FEWEST_CELLS;
    return [this.fitted, ...STOPS.filter((stop) => stop > this.fitted * 1.2 && stop <= closest)];
  }

  resize(window: Size): void {
    const wasWhole = this.goal === this.fitted;
    this.window = window;
    this.scale = this.goal = wasWhole ? this.fitted : this.nearestStop(this.goal);
    this.pan(0, 0);
  }

  fit(): void {
    this.goal = this.fitted;
  }

  /** Comes close enough to follow a player, unless it is closer already. */
  approach(): void {
    const close = this.nearestStop(Math.min(this.window.width, this.window.height) / FOLLOW_CELLS);
    this.goal = Math.max(this.goal, close);
  }

  /** One stop in (1) or out (-1). */
  zoom(direction: number, pivot: Cell = { x: 0, y: 0 }): void {
    const stops = this.stops;
    const next = direction > 0 ? stops.find((stop) => stop > this.goal) : stops.findLast((stop) => stop < this.goal);
    this.goal = next ?? this.goal;
    this.pivot = pivot;
  }

  /** Follows two fingers exactly; `release` then settles on a stop. */
  pinch(factor: number, pivot: Cell): void {
    this.pivot = pivot;
    this.rescale((this.goal = clamp(this.scale * factor, this.fitted, Math.max(...this.stops))));
  }

  release(): void {
    this.goal = this.nearestStop(this.goal);
  }

  pan(dx: number, dy: number): void {
    this.centre({ x: this.x + dx / this.scale, y: this.y + dy / this.scale });
  }

  /** The map never leaves the window, and is centred along a side that it does not fill. */
  centre({ x, y }: Cell): void {
    const within = (wanted: number, cells: number, pixels: number) => {
      const half = pixels / this.scale / 2;
      return 2 * half >= cells ? cells / 2 : clamp(wanted, half - MARGIN_CELLS, cells - half + MARGIN_CELLS);
    };
    this.x = within(x, this.map.width, this.window.width);
    this.y = within(y, this.map.height, this.window.height);
  }

  /** Goes this share of the way to `goal`. */
  glide(share: number): void {
    if (this.scale === this.goal) return;
    const next = this.scale * (this.goal / this.scale) ** share;
    this.rescale(Math.abs(next / this.goal - 1) < 0.01 ? this.goal : next);
  }

  private rescale(scale: number): void {
    const shift = 1 / this.scale - 1 / scale;
    this.scale = scale;
    this.centre({ x: this.x + this.pivot.x * shift, y: this.y + this.pivot.y * shift });
  }

  private nearestStop(scale: number): number {
    const miss = (stop: number) => Math.abs(Math.log(stop / scale));
    return this.stops.reduce((best, stop) => (miss(stop) < miss(best) ? stop : best));
  }
}
