import type { Area, Cell, Direction, Ground, Region, Size, Thing, ThingKind } from "../protocol/things";

/** What a mode asks of the generator. Chances are percentages; distances are |dx| + |dy|, as a percentage of width + height. */
export type MazePlan = RacePlan | OwnLayoutPlan;

/** The mode's own C, by its id in maze_extensions.c, and up to four whole numbers for it to read. */
interface Extension {
  id: number;
  parameters: readonly number[];
}

interface CommonPlan {
  /** The chance that a corridor runs straight on where it could turn. */
  straightness: number;
  /** The number of joined walls at which a gap is cut. A detour round any wall is at most a small multiple of this. A small map uses a lower number. */
  barrier: number;
  /** The side, in cells, of the square that gets one pick-up or landmark. */
  plot: number;
  /** From 1 to 8 kinds, assigned in rotation to every other plot. A mode may add kinds of its own, and act on them itself. */
  pickups: readonly ThingKind[];
  extension?: Extension;
  /** A smaller map grows to this size. */
  smallest?: Size;
}

/** Two starts, each with a key and an exit. */
interface RacePlan extends CommonPlan {
  /** The chance that a dead end is knocked through. */
  braiding: number;
  /** Asks for a street from start to start. There is none if the extension reserves an area. */
  street?: {
    /** Columns from one pair of side streets to the next, up to a quarter of the width. */
    block: number;
    /** Cells that it may stray to either side of a straight line, up to a quarter of the height. */
    winding: number;
    /** The chance that it goes by way of the opponent's key, if that lies ahead. */
    lure: number;
  };
  /** From a start to the middle of its key's region. */
  keyNearest: number;
  keyFarthest: number;
  /** From a key to its exit. */
  exitNearest: number;
  exitFarthest: number;
}

/** The extension builds the walls and places the starts. The maze begins with no pick-ups, and the mode adds them. */
interface OwnLayoutPlan extends CommonPlan {
  extension: Extension;
}

export interface MazeOptions extends Size {
  seed: number;
  plan: MazePlan;
}

export interface Exit extends Cell {
  dir: Direction;
}

/** What the validator measured. */
export interface Metrics {
  attempts: number;
  cycles: number;
  deadEnds: number;
  /** Passages between the west and east halves. */
  crossings: number;
  /** Moves from a start to its key, and from there to its exit. Both are 0 without a race. */
  keyDistance: number;
  exitDistance: number;
}

export interface MazeFields extends Size {
  readonly starts: readonly Cell[];
  /** Only a race has stands and exits. */
  readonly stands: readonly Cell[];
  readonly exits: readonly Exit[];
  readonly metrics: Metrics;
}

/**
 * One generated map. Its fixtures are the things that the generator places and that never move: exits, pick-ups,
 * landmarks and an extension's own kinds. A stand is the cell where a key begins. The match tracks keys and stands.
 */
export interface Maze extends MazeFields {
  /** North 1, east 2, south 4, west 8. */
  wallsAt(x: number, y: number): number;
  groundAt(x: number, y: number): Ground;
  regionAt(x: number, y: number): Region;
  fixtureAt(x: number, y: number): Thing | undefined;
  /**
   * Puts down one of the plan's `pickups`. False if the cell has a fixture, or the maze has 112 with its starts. Its
   * place among the fixtures depends on its cell, and not on when it came.
   */
  addFixture(thing: Pick<Thing, "kind" | "x" | "y">): boolean;
  /** Takes a used-up fixture off the map. */
  removeFixture(x: number, y: number): void;
  /**
   * The JSON of a view's `radius`, `walls`, `ground` and `things` for the square around a cell, between `before` and
   * `after`. The list holds the fixtures in the square and then `things`, which is the JSON of further things, each
   * preceded by a comma. All three texts must be ASCII.
   */
  squareText(x: number, y: number, radius: number, before: string, things: string, after: string): string;
  fixtures(): Thing[];
  areas(): Area[];
  /** `map.walls`. */
  packedWalls(): string;
  /**
   * The JSON of a map's `walls`, `areas` and `things`, between two ASCII texts. The list of things is left open, for
   * `after` to go on with. It is all made as one string, because the board lacks the memory to hold the parts as well.
   */
  mapText(before: string, after: string): string;
}

/** Makes a maze, or names the check that the last candidate failed. */
export type MazeMaker = (options: MazeOptions) => Maze | { failure: string };
