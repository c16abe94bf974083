import type { Cell } from "../protocol/things";
import type { MazeCore, MazeMethods, MazeState } from "./core";
import { packOrder } from "./order";
import type { Exit, Maze, MazeFields, MazeMaker, MazeOrder, Metrics, Sight } from "./types";

const place = ({ x, y }: Cell): Cell => ({ x, y });
const doorway = ({ x, y, dir }: Exit): Exit => ({ x, y, dir });

function sight(this: Maze, x: number, y: number, radius: number): Sight {
  return JSON.parse(this.squareText(x, y, radius, "{", "", "}")) as Sight;
}

function wrap(methods: MazeMethods, data: ArrayBuffer, { width, height, plan }: MazeOrder, metrics: Metrics): Maze {
  const state: MazeState = { data, pickups: plan.pickups, pickupNames: plan.pickups.join() };
  const maze = Object.assign(Object.create(methods) as MazeMethods, state);
  const race = maze.raceFixtures();
  const fields: MazeFields = {
    width,
    height,
    starts: [place(race[0]), place(race[1])],
    stands: [place(race[2]), place(race[3])],
    exits: [doorway(race[4]), doorway(race[5])],
    metrics,
  };
  return Object.assign(maze, fields, { sight });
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
    return wrap(core.methods, data, order, metrics);
  };
}
