import type { Area, Cell, Ground, Pair, Region, Size, Thing } from "../protocol/things";
import { TUNING } from "../tuning";
import type { MazeCore } from "./core";
import { packOrder, type Style } from "./order";
import type { Exit, Maze, MazeMaker, Metrics, Recipe, Sight } from "./types";

const place = ({ x, y }: Cell): Cell => ({ x, y });
const doorway = ({ x, y, dir }: Exit): Exit => ({ x, y, dir });

class NativeMaze implements Maze {
  readonly width: number;
  readonly height: number;
  readonly starts: Pair<Cell>;
  readonly stands: Pair<Cell>;
  readonly exits: Pair<Exit>;
  readonly metrics: Metrics;
  readonly #core: MazeCore;
  readonly #data: ArrayBuffer;

  constructor(core: MazeCore, data: ArrayBuffer, size: Size, metrics: Metrics) {
    const course = core.course(data);
    this.width = size.width;
    this.height = size.height;
    this.starts = [place(course[0]), place(course[1])];
    this.stands = [place(course[2]), place(course[3])];
    this.exits = [doorway(course[4]), doorway(course[5])];
    this.metrics = metrics;
    this.#core = core;
    this.#data = data;
  }

  wallsAt(x: number, y: number): number {
    return this.#core.wallsAt(this.#data, x, y);
  }

  groundAt(x: number, y: number): Ground {
    return this.#core.groundAt(this.#data, x, y);
  }

  regionAt(x: number, y: number): Region {
    return this.#core.regionAt(this.#data, x, y);
  }

  fixtureAt(x: number, y: number): Thing | undefined {
    return this.#core.fixtureAt(this.#data, x, y);
  }

  removeFixture(x: number, y: number): void {
    this.#core.removeFixture(this.#data, x, y);
  }

  sight(x: number, y: number, radius: number): Sight {
    return this.#core.sight(this.#data, x, y, radius);
  }

  fixtures(): Thing[] {
    return this.#core.fixtures(this.#data);
  }

  areas(): Area[] {
    return this.#core.areas(this.#data);
  }

  packedWalls(): string {
    return this.#core.packedWalls(this.#data);
  }
}

/** The sea and the trials need room, so a smaller map grows to the short one for an Expedition. */
function withRoom(recipe: Recipe): Recipe {
  if (recipe.mode === "classic") return recipe;
  const { width, height } = TUNING.maps.short;
  return { ...recipe, width: Math.max(recipe.width, width), height: Math.max(recipe.height, height) };
}

export function mazeMaker(core: MazeCore, style?: Style): MazeMaker {
  return (asked) => {
    const recipe = withRoom(asked);
    const report = core.generate(packOrder(recipe, style));
    if ("failure" in report) return { failure: report.failure };
    const { data, ...metrics } = report;
    return new NativeMaze(core, data, recipe, metrics);
  };
}
