import type { Area, Cell, Ground, Pair, Region, Thing } from "../protocol/things";
import type { MazeCore, Pickups } from "./core";
import { packOrder } from "./order";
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
  readonly #pickups: Pickups;

  constructor(core: MazeCore, data: ArrayBuffer, recipe: Recipe, metrics: Metrics) {
    const course = core.course(data);
    this.width = recipe.width;
    this.height = recipe.height;
    this.starts = [place(course[0]), place(course[1])];
    this.stands = [place(course[2]), place(course[3])];
    this.exits = [doorway(course[4]), doorway(course[5])];
    this.metrics = metrics;
    this.#core = core;
    this.#data = data;
    this.#pickups = recipe.plan.pickups;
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
    return this.#core.fixtureAt(this.#data, x, y, this.#pickups);
  }

  removeFixture(x: number, y: number): void {
    this.#core.removeFixture(this.#data, x, y);
  }

  sight(x: number, y: number, radius: number): Sight {
    return this.#core.sight(this.#data, x, y, radius, this.#pickups);
  }

  fixtures(): Thing[] {
    return this.#core.fixtures(this.#data, this.#pickups);
  }

  areas(): Area[] {
    return this.#core.areas(this.#data);
  }

  packedWalls(): string {
    return this.#core.packedWalls(this.#data);
  }
}

function withRoom(recipe: Recipe): Recipe {
  const { smallest } = recipe.plan;
  if (!smallest) return recipe;
  return { ...recipe, width: Math.max(recipe.width, smallest.width), height: Math.max(recipe.height, smallest.height) };
}

export function mazeMaker(core: MazeCore): MazeMaker {
  return (asked) => {
    const recipe = withRoom(asked);
    const report = core.generate(packOrder(recipe));
    if ("failure" in report) return { failure: report.failure };
    const { data, ...metrics } = report;
    return new NativeMaze(core, data, recipe, metrics);
  };
}
