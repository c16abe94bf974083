import type { Area, Cell, Ground } from "../../protocol/things";

/** The generator makes the sea this many square stretches wide. */
const STRETCHES_ACROSS = 5;

export function isWater(ground: Ground): boolean {
  return ground === "w" || ground === "d";
}

/** A region's floor is a digit; the sea's grounds are letters. */
export function isMainland(ground: Ground): boolean {
  return ground <= "9";
}

/** The sea's geometry: beaches to the west and east, cliffs to the north and south, and islands between. */
export class Chart {
  readonly #sea: Area;
  readonly #islands: readonly Area[];

  constructor(areas: readonly Area[]) {
    const sea = areas.find(({ ground }) => ground === "w");
    if (!sea) throw new Error("Expedition needs a maze with a sea");
    this.#sea = sea;
    this.#islands = areas.filter(({ ground }) => ground === "i");
  }

  /** One of the four cells at the centre of the map, which are all on the middle island. `side` mirrors it. */
  middle(side: 1 | -1): Cell {
    const { x, y, width, height } = this.#sea;
    const back = side > 0 ? 1 : 0;
    return { x: x + width / 2 - back, y: y + height / 2 - back };
  }

  /** The middle of the west beach or of the east one, where the landings are. */
  beachNearest(cell: Cell): Cell {
    const { x, y, width, height } = this.#sea;
    return cell.x < x + width / 2 ? { x: x - 1, y: y + height / 2 } : { x: x + width, y: y + height / 2 - 1 };
  }

  /** The nearest cell of each beach and of each island. */
  shores({ x, y }: Cell): Cell[] {
    const sea = this.#sea;
    const isles = this.#islands.map((isle) => ({ x: clamp(x, isle.x, isle.width), y: clamp(y, isle.y, isle.height) }));
    return [
      { x: sea.x - 1, y },
      { x: sea.x + sea.width, y },
    ].concat(isles);
  }

  /**
   * The next cell for a dolphin's rider, avoiding islands because any island ends the ride. It is one straight step,
   * because a diagonal arrow is ambiguous. For a goal on the mainland, any cell of the beach will do.
   */
  roundIslands({ x, y }: Cell, goal: Cell): Cell {
    const dx = Math.sign(goal.x - x);
    if (this.contains(goal)) {
      const along = { x, y: y + Math.sign(goal.y - y) };
      const free = along.y !== y && (dx === 0 || this.strokesToIsland(along) > 0);
      return free ? along : { x: x + dx, y };
    }
    const ahead = this.#islands.find((isle) => gap(y, isle.y, isle.height) === 0 && Math.sign(isle.x - x) === dx);
    return ahead ? { x, y: y < ahead.y + ahead.height / 2 ? y - 1 : y + 1 } : { x: x + dx, y };
  }

  /** Where a walker should head: the goal, or the corner of the sea if a cliff stands in the way. */
  roundCliffs(walker: Cell, goal: Cell): Cell {
    const { x, y, width, height } = this.#sea;
    const alongside = walker.x >= x && walker.x < x + width;
    if (!alongside && (goal.x < x || goal.x >= x + width)) return goal;
    // One of the two is straight above or below the sea, and the other decides which way round it is.
    const inner = alongside ? walker : goal;
    const outer = alongside ? goal : walker;
    if (inner.y < y ? outer.y < y : inner.y < y + height || outer.y >= y + height) return goal;
    return { x: this.beachNearest(outer).x, y: inner.y < y ? y - 1 : y + height };
  }

  contains({ x, y }: Cell): boolean {
    const sea = this.#sea;
    return gap(x, sea.x, sea.width) + gap(y, sea.y, sea.height) === 0;
  }

  /** The fewest stretch boundaries between two cells. A beach counts with the water beside it. */
  boundariesBetween(a: Cell, b: Cell): number {
    const { x, y, width, height } = this.#sea;
    const side = width / STRETCHES_ACROSS;
    const across = stretchAt(a.x - x, width, side) - stretchAt(b.x - x, width, side);
    const down = stretchAt(a.y - y, height, side) - stretchAt(b.y - y, height, side);
    return Math.abs(across) + Math.abs(down);
  }

  strokesToIsland({ x, y }: Cell): number {
    let fewest = Infinity;
    for (let index = 0, isle; (isle = this.#islands[index]); index++) {
      const strokes = gap(x, isle.x, isle.width) + gap(y, isle.y, isle.height);
      if (strokes < fewest) fewest = strokes;
    }
    return fewest;
  }

  strokesToLand(cell: Cell): number {
    const { x, width } = this.#sea;
    return Math.min(cell.x - x + 1, x + width - cell.x, this.strokesToIsland(cell));
  }
}

/** How far a coordinate lies outside a span. */
function gap(at: number, start: number, length: number): number {
  const last = start + length - 1;
  return at < start ? start - at : at > last ? at - last : 0;
}

/** The coordinate of a span that is nearest to this one. */
function clamp(at: number, start: number, length: number): number {
  const last = start + length - 1;
  return at < start ? start : at > last ? last : at;
}

/** Which stretch an offset into the sea lies in, along one axis. An offset outside counts with the nearest. */
function stretchAt(offset: number, length: number, side: number): number {
  return Math.floor(clamp(offset, 0, length) / side);
}
