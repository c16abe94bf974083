// A room or the vault is a row of puzzles. Only the present one is kept, and the next is dealt when it is reached.
import type { ExpeditionPlayer } from "../player";
import { randomFor } from "../random";
import type { Scene } from "../wire";
import { Attempt } from "./attempt";
import type { Puzzle } from "./puzzle";

/** Keeps the seeds of one match's stages clear of those of the next match. */
const STAGE_STRIDE = 0x1000193;

/** Puzzles in order. The first is dealt with the match, so its entry may be left undefined. */
export type Stages = readonly (Puzzle | undefined)[];

/** Counts from 0. */
function stageOf({ puzzle }: Attempt, stages: Stages): number {
  let stage = stages.length - 1;
  while (stage > 0 && stages[stage]?.id !== puzzle.id) stage--;
  return stage;
}

/** The puzzle that a solved one leads to, if any. */
function stageAfter(attempt: Attempt, stages: Stages): Puzzle | undefined {
  return attempt.solved ? stages[stageOf(attempt, stages) + 1] : undefined;
}

export function isLastStage(attempt: Attempt, stages: Stages): boolean {
  return stageOf(attempt, stages) === stages.length - 1;
}

/** Deals from the seed and the stage alone, so both players get the same, in whatever order they play. */
export function dealStage(puzzle: Puzzle, stages: Stages, player: ExpeditionPlayer): Attempt {
  const random = randomFor(player.match.seed + STAGE_STRIDE * stages.indexOf(puzzle), "stages");
  return new Attempt(puzzle, random, player);
}

/** Takes the player on to the next puzzle and states its goal. Undefined if there is none to go on to. */
export function goOn(attempt: Attempt, stages: Stages, player: ExpeditionPlayer): Attempt | undefined {
  const puzzle = stageAfter(attempt, stages);
  const next = puzzle && dealStage(puzzle, stages, player);
  next?.look();
  return next;
}

export function describeStage(attempt: Attempt, stages: Stages, scene: Scene): void {
  scene.offers = stageAfter(attempt, stages) ? ["go_on"] : attempt.offers();
  attempt.describe(scene);
  scene.stage = stageOf(attempt, stages) + 1;
  scene.stages = stages.length;
}

/** The last stage, solved: for tests and xsbug. */
export function skipStages(attempt: Attempt, stages: Stages, player: ExpeditionPlayer): Attempt {
  player.clock.cancel(attempt);
  const last = dealStage(stages.at(-1) ?? attempt.puzzle, stages, player);
  last.skip();
  return last;
}
