import type { Cell } from "../protocol/things";
import type { MazeCore, MazeMethods, MazeState } from "./core";
import { packOptions } from "./options";
import type { Exit, Maze, MazeFields, MazeMaker, MazeOptions, Metrics } from "./types";

const copyCell = ({ x, y }: Cell): Cell => ({ x, y });
const copyExit = ({ x, y, dir }: Exit): Exit => ({ x, y, dir });

function wrap(methods: MazeMethods, data: ArrayBuffer, { width, height, plan }: MazeOptions, metrics: Metrics): Maze {
  const state: MazeState = { data, pickups: plan.pickups, pickupNames: plan.pickups.join() };
  const maze = Object.assign(Object.create(methods) as MazeMethods, state);
  const places = maze.startsAndGoals();
  const fields: MazeFields = {
    width,
    height,
    starts: places.filter((place) => place.kind === "start").map(copyCell),
    stands: places.filter((place) => place.kind === "stand").map(copyCell),
    exits: places.filter((place) => place.kind === "exit").map(copyExit),
    metrics,
  };
  return Object.assign(maze, fields);
}

function withMinimumSize(options: MazeOptions): MazeOptions {
  const { smallest } = options.plan;
  if (!smallest) return options;
  return {
    ...options,
    width: Math.max(options.width, smallest.width),
    height: Math.max(options.height, smallest.height),
  };
}

export function mazeMaker(core: MazeCore): MazeMaker {
  return (requested) => {
    const options = withMinimumSize(requested);
    const report = core.generate(packOptions(options));
    if ("failure" in report) return { failure: report.failure };
    const { data, ...metrics } = report;
    return wrap(core.methods, data, options, metrics);
  };
}
