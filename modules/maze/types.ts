import type { ModeName } from "../protocol/commands";
import type { Area, Cell, Direction, Ground, Pair, Region, SeenThing, Size, Thing } from "../protocol/things";

export interface Recipe extends Size {
  seed: number;
  mode: ModeName;
}

export interface Exit extends Cell {
  dir: Direction;
}

/** The square around a cell, in the encodings of a `view`. `things` is a fresh array of the fixtures in it. */
export interface Sight {
  walls: string;
  ground: string;
  things: SeenThing[];
}

/** What the validator measured. */
export interface Metrics {
  attempts: number;
  cycles: number;
  deadEnds: number;
  /** Passages between the west and east halves. */
  crossings: number;
  /** Moves from a start to its key, and from there to its exit. */
  keyDistance: number;
  exitDistance: number;
}

/**
 * One generated map. Its fixtures are the things that the generator places and that never move: exits, compasses,
 * vision artifacts, landmarks and a mode's sites. Keys and stands are the match's business.
 */
export interface Maze extends Size {
  readonly starts: Pair<Cell>;
  readonly stands: Pair<Cell>;
  readonly exits: Pair<Exit>;
  readonly metrics: Metrics;
  /** North 1, east 2, south 4, west 8. */
  wallsAt(x: number, y: number): number;
  groundAt(x: number, y: number): Ground;
  regionAt(x: number, y: number): Region;
  fixtureAt(x: number, y: number): Thing | undefined;
  /** Takes a used-up fixture off the map. */
  removeFixture(x: number, y: number): void;
  sight(x: number, y: number, radius: number): Sight;
  fixtures(): Thing[];
  areas(): Area[];
  /** `map.walls`. */
  packedWalls(): string;
}

/** Makes a maze, or names the check that the last candidate failed. */
export type MazeMaker = (recipe: Recipe) => Maze | { failure: string };
