import type { Cell } from "../protocol/things";
import type { Exit, Maze, MazeFields, MazePlan, Metrics } from "./types";

export type Report = Metrics & ({ data: ArrayBuffer } | { failure: string });

/** What the methods read from `this`. */
export interface MazeState {
  /** The `Maze` struct of maze.h. */
  data: ArrayBuffer;
  /** The core knows a pick-up only by its index in this list. */
  pickups: MazePlan["pickups"];
  /** The same list joined by commas, for the methods that write JSON. */
  pickupNames: string;
}

/** A cell off the map is a RangeError. */
export interface MazeMethods extends Omit<Maze, keyof MazeFields> {
  /** The starts, and a race's stands and exits. Player 1's comes before Player 2's. */
  startsAndGoals(): ((Cell & { kind: "start" | "stand" }) | (Exit & { kind: "exit" }))[];
}

/** The C core, as maze_xs.c and maze_node.c present it. */
export interface MazeCore {
  generate(options: ArrayBuffer): Report;
  /** The prototype of every maze. A wrapper round each method would cost XS about 1,500 instructions a call. */
  methods: MazeMethods;
}
