import type { Area, Cell, Ground, Pair, Region, Thing } from "../protocol/things";
import type { MazeCore, Pickups } from "./core";
import { packOrder } from "./order";
import type { Exit, Maze, MazeMaker, Metrics, MazeOrder, Sight } from "./types";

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

  constructor(core: MazeCore, data: ArrayBuffer, order: MazeOrder, metrics: Metrics) {
    const course = core.course(data);
    this.width = order.width;
    this.height = order.height;
    this.starts = [place(course[0]), place(course[1])];
    this.stands = [place(course[2]), place(course[3])];
    this.exits = [doorway(course[4]), doorway(course[5])];
    this.metrics = metrics;
    this.#core = core;
    this.#data = data;
    this.#pickups = order.plan.pickups;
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

  mapText(before: string, after: string): string {
    return this.#core.mapText(this.#data, before, after, this.#pickups.join());
  }
}

function withRoom(order: MazeOrder): MazeOrder {
  const { smallest } = order.plan;
  if (!smallest) return order;
  return { ...order, width: Math.max(order.width, smallest.width), height: Math.max(order.height, smallest.height) };
}

export function mazeMaker(core: MazeCore): MazeMaker {
  return (asked) => {
    const order = withRoom(asked);
    const report = core.generate(packOrder(order));
    if ("failure" in report) return { failure: report.failure };
    const { data, ...metrics } = report;
    return new NativeMaze(core, data, order, metrics);
  };
}
