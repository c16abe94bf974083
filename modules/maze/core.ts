import type { Area, Cell, Ground, Region, Thing } from "../protocol/things";
import type { Exit, MazePlan, Metrics, Sight } from "./types";

export type Report = Metrics & ({ data: ArrayBuffer } | { failure: string });

/** The core knows a pick-up only by its number, and takes its name from this list. */
export type Pickups = MazePlan["pickups"];

/** The C core, as maze_xs.c and maze_node.c present it. `data` is opaque; a cell off the map is a RangeError. */
export interface MazeCore {
  generate(order: ArrayBuffer): Report;
  wallsAt(data: ArrayBuffer, x: number, y: number): number;
  groundAt(data: ArrayBuffer, x: number, y: number): Ground;
  regionAt(data: ArrayBuffer, x: number, y: number): Region;
  fixtureAt(data: ArrayBuffer, x: number, y: number, pickups: Pickups): Thing | undefined;
  removeFixture(data: ArrayBuffer, x: number, y: number): void;
  sight(data: ArrayBuffer, x: number, y: number, radius: number, pickups: Pickups): Sight;
  fixtures(data: ArrayBuffer, pickups: Pickups): Thing[];
  /** The starts, then the stands, then the exits; Player 1's first. */
  course(data: ArrayBuffer): [Cell, Cell, Cell, Cell, Exit, Exit];
  areas(data: ArrayBuffer): Area[];
  packedWalls(data: ArrayBuffer): string;
  /** Here the names of the pick-ups are joined by commas. */
  mapText(data: ArrayBuffer, before: string, after: string, pickups: string): string;
}
