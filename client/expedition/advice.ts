// The notes on a trial's panel. They are derived from the scene, so they disappear as soon as they stop applying.
import type { Line, Scene } from "../../modules/expedition/wire";
import { DEVICE_ACTIONS } from "./scene";
import { wordsOf } from "./story";
import { text } from "./text";

/** Hints 1 and 2 explain the method, and are hidden once the device is solved. Hint 3 names the next press. */
export function hintText({ puzzle, pattern, marks, hint, advice, answer }: Scene): string | undefined {
  const { advice: words, actions } = text();
  if (advice === "walk" || advice === "pause") return words[advice];
  if (advice && advice !== (pattern && DEVICE_ACTIONS[pattern])) return words.press(actions[advice]);
  if (!hint || marks?.includes("cracked")) return undefined;
  return wordsOf(`${puzzle ?? "volcano"}.hint${hint as 1 | 2 | 3}`, answer).fact;
}

/** The item that this trial needs, while the arrow leads to it. */
export function errandText({ at, goal, marks, advice }: Scene): string | undefined {
  const { errands } = text();
  if (advice && advice !== "walk" && advice !== "leave") return undefined;
  // A finished room's panel can be opened while the arrow leads to another room's cache.
  if (at === "room") return goal === "cache" && !marks?.includes("solved") ? errands.cache : undefined;
  return at === "volcano" && (goal === "matches" || goal === "rope" || goal === "fuel") ? errands[goal] : undefined;
}

export function clueText({ puzzle, clue }: Scene): string | undefined {
  const line = `${puzzle}.clue`;
  return clue && line in text().lines ? wordsOf(line as Line, clue).fact : undefined;
}

/** The effect in this room of the item chosen in the cloakroom. */
export function bonusText({ puzzle, items }: Scene): string | undefined {
  const line = items.map((item) => `${puzzle}.${item}`).find((id) => BONUSES.includes(id));
  return line && wordsOf(line as Line).fact;
}

const BONUSES: string[] = ["bolts.boots", "chimes.umbrella"] satisfies Line[];

/** Lines that the notes above show in a place of their own. */
export const isNoted = (line: Line) => line.includes(".hint") || BONUSES.includes(line);
