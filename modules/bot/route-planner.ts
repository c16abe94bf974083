import { frozen } from "../shared/frozen";
import { BOT_TUNING } from "../tuning";
import { FOREIGN, FORGOTTEN, gapBetween, placeOf, PLACES, ROW, type SeenCells, type Spot } from "./seen-cells";
import type { TieBreaker } from "./tie-breaker";

/** North, east, south and west, in the order of a cell's wall bits. */
export type Side = 0 | 1 | 2 | 3;
export const STRIDES = frozen([-ROW, 1, ROW, -1] as const);

/**
 * Where a bot is heading: a cell that it has seen, or else a bearing with `dx` and `dy` of -1, 0 or 1, or else nowhere.
 */
export interface Aim {
  readonly target: Spot | undefined;
  readonly dx: number;
  readonly dy: number;
}

/** A power of two, and far more than the edge of a search through remembered corridors ever holds. */
const QUEUE = 128;
const START = 5;
const ENDLESS = 0x3fffffff;
/** Costs are in tenths of a step, since the chip has no floating point. */
const STEP = 10;
const DIAGONAL_STEP = 7;

/**
 * A way through remembered cells: to the aim's target if there is one, or else to the nearest place that is not
 * remembered, allowing for how far that place lies towards the aim. The search runs in slices.
 */
export class RoutePlanner {
  /** Where the route ends; undefined while there is none. */
  end: Spot | undefined;
  searching = false;
  readonly #seenCells: SeenCells;
  readonly #tieBreaker: TieBreaker;
  /** For each place, 1 + the side by which the search came to it. Both are shared buffers, as in `SeenCells`. */
  readonly #cameBy = new Uint8Array(new SharedArrayBuffer(PLACES));
  readonly #queue = new Uint16Array(new SharedArrayBuffer(2 * QUEUE));
  #start = 0;
  #head = 0;
  #tail = 0;
  #ringEnd = 0;
  #steps = 0;
  #farthest = 0;
  #leastCost = 0;

  constructor(seenCells: SeenCells, tieBreaker: TieBreaker) {
    this.#seenCells = seenCells;
    this.#tieBreaker = tieBreaker;
  }

  /** The route is to be no longer than `farthest`. */
  begin(start: Spot, farthest = ENDLESS): void {
    this.#cameBy.fill(0);
    this.#cameBy[placeOf(start)] = START;
    this.#queue[0] = this.#start = start;
    this.#head = this.#steps = 0;
    this.#tail = this.#ringEnd = 1;
    this.#farthest = farthest;
    this.#leastCost = ENDLESS;
    this.end = undefined;
    this.searching = true;
  }

  abandon(): void {
    this.end = undefined;
    this.searching = false;
  }

  /** Searches a slice further, breadth first. */
  search(aim: Aim): void {
    const seenCells = this.#seenCells;
    const cameBy = this.#cameBy;
    const queue = this.#queue;
    for (let budget = BOT_TUNING.cellsPerPlanningStep; budget > 0; budget--) {
      if (this.#head === this.#ringEnd) {
        this.searching = this.#head !== this.#tail && ++this.#steps <= this.#farthest;
        if (!this.searching) return;
        this.#ringEnd = this.#tail;
      }
      const spot = queue[this.#head++ & (QUEUE - 1)] ?? 0;
      if (spot === aim.target && spot !== this.#start) {
        this.end = spot;
        this.searching = false;
        return;
      }
      const note = seenCells.recall(spot, (spot & 0x1f) | ((spot >> 3) & 0x3e0));
      if (note === FORGOTTEN) {
        this.consider(spot, aim);
        budget -= 2;
        continue;
      }
      for (let side = 0, ways = ~note & 15; ways !== 0; side++, ways >>= 1) {
        if ((ways & 1) === 0) continue;
        const next = spot + STRIDES[side as Side];
        const place = (next & 0x1f) | ((next >> 3) & 0x3e0);
        if (cameBy[place] !== 0 || this.#tail - this.#head === QUEUE) continue;
        cameBy[place] = side + 1;
        queue[this.#tail++ & (QUEUE - 1)] = next;
      }
    }
  }

  /** The next step from a cell on the route; undefined from its end, or from a cell that is not on it. */
  stepFrom(here: Spot): Side | undefined {
    const cameBy = this.#cameBy;
    for (let spot = this.end ?? this.#start; spot !== this.#start && spot !== here;) {
      const side = ((cameBy[(spot & 0x1f) | ((spot >> 3) & 0x3e0)] ?? 0) - 1) as Side;
      spot -= STRIDES[side];
      if (spot === here) return side;
    }
    return undefined;
  }

  private consider(spot: Spot, aim: Aim): void {
    // A random cost of less than a step breaks ties.
    let cost = this.#steps * STEP + this.#tieBreaker.roll();
    if (aim.target !== undefined) {
      cost += BOT_TUNING.pull * gapBetween(spot, aim.target) * STEP;
    } else if (aim.dx !== 0 || aim.dy !== 0) {
      const gain = aim.dx * ((spot & 0xff) - (this.#start & 0xff)) + aim.dy * ((spot >> 8) - (this.#start >> 8));
      cost -= BOT_TUNING.pull * gain * (aim.dx !== 0 && aim.dy !== 0 ? DIAGONAL_STEP : STEP);
      this.#farthest = Math.min(this.#farthest, this.#steps + BOT_TUNING.lookahead);
    } else {
      const threshold = spot - STRIDES[((this.#cameBy[placeOf(spot)] ?? 0) - 1) as Side];
      const detour = this.#seenCells.recall(threshold) & FOREIGN ? BOT_TUNING.homing : 0;
      cost += detour * STEP;
      this.#farthest = Math.min(this.#farthest, this.#steps + detour);
    }
    if (cost < this.#leastCost) {
      this.#leastCost = cost;
      this.end = spot;
    }
  }
}
