import { encodeLatin1 } from "../bytes/engine";
import type { View } from "../protocol/messages";
import { frozen } from "../shared/frozen";

/** The value of each hexadecimal digit, by its character code. Indexing costs XS less than a call. */
export const WALLS = frozen(Array.from({ length: 103 }, (_, code) => parseInt(String.fromCharCode(code), 16) || 0));

/** In `cameFrom`: a Minotaur gets to this cell first. */
const LOST = 255;

/** A goal's deadline, if any number of steps will do. */
export const ANY_TIME = 255;

/**
 * One breadth-first search of a view's square, from the player at its centre. Cells are numbered as in the view's
 * `walls`. A cell costs XS about 12,000 instructions, so the search stops at the first goal or after a few dozen cells.
 */
export class Search {
  readonly radius: number;
  readonly side: number;
  readonly centre: number;
  /** After a `run` that found no goal: the cells from which the maze goes on, out of the square or past the search. */
  readonly ends: number[] = [];
  /** The last cell that the player was found to reach. */
  farthest: number;
  readonly #digits: Uint8Array;
  /** For each cell: 0 until it is reached, and then LOST, or one more than the cell before it. */
  readonly #cameFrom: Uint8Array;
  /** For each cell: the most steps that it is worth as a goal, or 0. */
  readonly #deadlines: Uint8Array;
  readonly #queue: number[] = [];

  constructor({ radius, walls }: View) {
    const side = 2 * radius + 1;
    this.radius = radius;
    this.side = side;
    this.centre = this.farthest = radius * side + radius;
    this.#digits = encodeLatin1(walls);
    this.#cameFrom = new Uint8Array(side * side);
    this.#deadlines = new Uint8Array(side * side);
  }

  /** Undefined outside the square. */
  cellAt(dx: number, dy: number): number | undefined {
    const { radius } = this;
    return dx > radius || -dx > radius || dy > radius || -dy > radius ? undefined : this.centre + dy * this.side + dx;
  }

  wallsOf(cell: number): number {
    return WALLS[this.#digits[cell] ?? 0] ?? 0;
  }

  addGoal(dx: number, dy: number, deadline: number): void {
    this.#deadlines[this.centre + dy * this.side + dx] = deadline;
  }

  /** The search spreads from a Minotaur too, and keeps out of every cell that he reaches as soon as the player. */
  addThreat(dx: number, dy: number): void {
    const cell = this.centre + dy * this.side + dx;
    this.#cameFrom[cell] = LOST;
    this.#queue.push(cell);
  }

  /** Looks at up to `limit` cells. Returns the nearest goal that can be reached by its deadline. */
  run(limit: number): number | undefined {
    const { side, centre, ends } = this;
    const digits = this.#digits;
    const cameFrom = this.#cameFrom;
    const deadlines = this.#deadlines;
    const queue = this.#queue;
    const last = side - 1;
    const lastRow = last * side;
    cameFrom[centre] = centre + 1;
    let tail = queue.push(centre);
    let farthest = centre;
    for (let head = 0, steps = 0, ringEnd = tail, cell; (cell = queue[head]) !== undefined; head++) {
      if (head === ringEnd) {
        steps++;
        ringEnd = tail;
      }
      const mark = cameFrom[cell] === LOST ? LOST : (farthest = cell) + 1;
      if (mark !== LOST && steps > 0 && (deadlines[cell] ?? 0) >= steps) return cell;
      if (head >= limit) {
        if (mark !== LOST) ends.push(cell);
        continue;
      }
      const x = cell % side;
      const rim = (cell < side ? 1 : cell >= lastRow ? 4 : 0) | (x === last ? 2 : x === 0 ? 8 : 0);
      const walls = WALLS[digits[cell] ?? 0] ?? 0;
      if (rim & ~walls && mark !== LOST) ends.push(cell);
      const ways = ~(walls | rim);
      // Written out four times, because a loop over the directions would double the cost.
      if (ways & 1 && !cameFrom[cell - side]) cameFrom[(queue[tail++] = cell - side)] = mark;
      if (ways & 2 && !cameFrom[cell + 1]) cameFrom[(queue[tail++] = cell + 1)] = mark;
      if (ways & 4 && !cameFrom[cell + side]) cameFrom[(queue[tail++] = cell + side)] = mark;
      if (ways & 8 && !cameFrom[cell - 1]) cameFrom[(queue[tail++] = cell - 1)] = mark;
    }
    this.farthest = farthest;
    return undefined;
  }

  /** The cell before one that the player reaches. */
  before(cell: number): number {
    return (this.#cameFrom[cell] ?? 0) - 1;
  }
}
