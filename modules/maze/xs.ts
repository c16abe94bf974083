// The firmware's binding to the C core. Node cannot load this module.
import { frozen } from "../shared/frozen";
import type { MazeCore } from "./core";
import { mazeMaker } from "./maker";
import type { MazeMaker } from "./types";

/** The XS compiler replaces each call with the C function of that name. */
declare function native(name: string): never;

const CORE = frozen<MazeCore>({
  generate: native("xs_maze_generate"),
  methods: {
    wallsAt: native("xs_maze_walls_at"),
    groundAt: native("xs_maze_ground_at"),
    regionAt: native("xs_maze_region_at"),
    fixtureAt: native("xs_maze_fixture_at"),
    addFixture: native("xs_maze_add_fixture"),
    removeFixture: native("xs_maze_remove_fixture"),
    squareText: native("xs_maze_square_text"),
    fixtures: native("xs_maze_fixtures"),
    startsAndGoals: native("xs_maze_starts_and_goals"),
    areas: native("xs_maze_areas"),
    packedWalls: native("xs_maze_packed_walls"),
    mapText: native("xs_maze_map_text"),
  },
});

export const makeMaze: MazeMaker = (options) => mazeMaker(CORE)(options);
