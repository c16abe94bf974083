// The puzzles that follow each room's first one. None needs anything from a cache.
import { COSTS } from "../../shared/expedition";
import { frozen } from "../../shared/frozen";
import { dealJugs, JUGS } from "./jugs";
import { dealFloor, PATH } from "./path";
import type { Puzzle, Step } from "./puzzle";
import { dealRoof, SLIDE } from "./slide";
import { TOWER } from "./tower";

/** A player may pick the door's lock instead of solving the puzzle, which takes longer. */
const SOLVE_OR_PICK = frozen<readonly Step[]>([
  { on: "cracked", sets: ["solved"] },
  {
    on: "pick",
    times: 20,
    takesMs: COSTS.pinMs.door,
    say: "gate.picking",
    sets: ["solved"],
    confirmation: "puzzle.picked",
  },
]);

export const CLOAKROOM = frozen<Puzzle>({
  id: "cloakroom",
  pattern: "branch",
  steps: [
    { on: "take_boots", gives: "boots", sets: ["dressed", "solved"] },
    { on: "take_umbrella", gives: "umbrella", sets: ["dressed", "solved"] },
  ],
});

export const CELLAR = frozen<Puzzle>({
  id: "cellar",
  pattern: "jugs",
  deal: dealJugs,
  device: JUGS,
  steps: SOLVE_OR_PICK,
});

export const ROOF = frozen<Puzzle>({
  id: "roof",
  pattern: "slide",
  deal: dealRoof,
  device: SLIDE,
  steps: SOLVE_OR_PICK,
});

export const PANTRY = frozen<Puzzle>({
  id: "pantry",
  pattern: "tower",
  device: TOWER,
  wrong: "pantry.squashed",
  steps: SOLVE_OR_PICK,
});

export const BALLROOM = frozen<Puzzle>({
  id: "ballroom",
  pattern: "path",
  deal: dealFloor,
  device: PATH,
  wrong: "ballroom.cornered",
  steps: SOLVE_OR_PICK,
});
