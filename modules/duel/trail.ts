import type { Cell } from "../protocol/things";
import { DUEL } from "./tuning";

/** A power of two, with room for the longest gust after a long walk back out of a dead end. */
const KEPT = 128;

/** The way that a player came, less the dead ends that they backed out of. */
export class Trail {
  /** A ring of `y * 256 + x`, over a shared buffer, which XS takes from the system heap and not from its own. */
  readonly #cells = new Uint16Array(new SharedArrayBuffer(2 * KEPT));
  #last = 0;
  #length = 0;

  constructor({ x, y }: Cell) {
    this.#cells[0] = (y << 8) | x;
  }

  extend(to: Cell): void {
    const cell = (to.y << 8) | to.x;
    const previous = (this.#last - 1) & (KEPT - 1);
    // The oldest cells are never given up, so that a gust always has somewhere to go.
    if (this.#length > DUEL.gustNearDoor && this.#cells[previous] === cell) {
      this.#last = previous;
      this.#length--;
    } else {
      this.#cells[(this.#last = (this.#last + 1) & (KEPT - 1))] = cell;
      if (this.#length < KEPT - 1) this.#length++;
    }
  }

  /** The cell so many steps back, or the first. */
  back(steps: number): Cell {
    const cell = this.#cells[(this.#last - Math.min(steps, this.#length)) & (KEPT - 1)] ?? 0;
    return { x: cell & 0xff, y: cell >> 8 };
  }
}
