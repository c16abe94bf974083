// What a press will cost the player, told before they make it.
import type { Action, PuzzleId, Scene } from "../../modules/expedition/wire";
import { COSTS } from "../../modules/shared/expedition";
import { text } from "./text";

const MISS_MS: Partial<Record<PuzzleId, number>> = COSTS.missMs;

/** For the action's own button. A lock tells what is left of it. */
export function actionCost(action: Action, { puzzle, done = 0, total = 0 }: Scene): string | undefined {
  const { costs, sequence } = text();
  if (action === "climb_down") return sequence.seconds(COSTS.climbMs / 1000);
  if (action === "listen") return done > 0 ? costs.relisten : undefined;
  if (action !== "pick") return undefined;
  const pins = total - done;
  return costs.pick(pins, ((pins - 1) * COSTS.pinMs[puzzle === "gate" ? "gate" : "door"]) / 1000);
}

/** For a note on the panel, while there is an answer to give. A vault that lacks a fragment has no stage. */
export function missCost({ puzzle, stage, marks }: Scene): string | undefined {
  if (!puzzle || !stage || marks?.includes("cracked")) return undefined;
  if (puzzle === "safe") return text().costs.jam(COSTS.jamMs / 1000);
  const ms = MISS_MS[puzzle];
  return ms ? text().costs.miss(ms / 1000) : undefined;
}

/** The seconds that a timed puzzle will allow, once its clock is started. */
export function timeAllowed({ puzzle, items }: Scene): number {
  return COSTS.alarmMs[puzzle === "boiler" ? "boiler" : items.includes("umbrella") ? "propped" : "chimes"] / 1000;
}
