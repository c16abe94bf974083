// What a puzzle is made of. The puzzles themselves are in catalogue.ts and phases.ts, and attempt.ts plays them.
import type { Argument } from "../actions";
import type { SeededRandom } from "../../match/random";
import type { Item, Line, Mark, PanelAction, Pattern, PuzzleAction, PuzzleId, PuzzleScene } from "../wire";

/** Something that the player has done in this puzzle, or holds for it. */
export type Flag = Mark | Item;

/** One rule. An action is answered by the first step that fits, and is offered whenever one does. */
export interface Step {
  /** `cracked` happens when the device has had its right answer. */
  readonly on: PuzzleAction | "cracked";
  readonly needs?: readonly Flag[];
  readonly lacks?: readonly Flag[];
  /** Setting `solved` ends the puzzle, and setting `armed` starts its alarm. */
  readonly sets?: readonly Flag[];
  readonly clears?: readonly Flag[];
  /** Left out when the puzzle's own confirmation says it all. */
  readonly say?: Line;
  /** In place of the puzzle's line `solved`. */
  readonly confirmation?: Line;
  /** Something that the player keeps after this puzzle. */
  readonly gives?: Item;
  /** The line's value is the secret: this step is how the player learns it. */
  readonly reveals?: true;
  /** Counts as a failure. */
  readonly miss?: true;
  /** It must be done this many times before it sets anything. */
  readonly times?: number;
  /** Keeps the player busy. */
  readonly takesMs?: number;
}

/** What one of a room's two caches holds. */
export interface Cache {
  readonly items?: readonly Item[];
  /** If both caches hold the clue, each tells half. */
  readonly clue?: Line;
}

export interface Puzzle {
  readonly id: PuzzleId;
  readonly pattern: Pattern;
  /** Draws the secret, from which follow the code, the sequence or the layout. */
  readonly deal?: (random: SeededRandom) => string;
  /** Every item that its steps and caches name. */
  readonly items?: readonly Item[];
  readonly caches?: readonly Cache[];
  /** A clue that is there to be read from the start. */
  readonly posted?: Line;
  /** A line that follows the goal, and says how an earlier choice helps here. */
  readonly boon?: Line;
  readonly device?: Device;
  /** What the device needs before it works. */
  readonly power?: readonly Flag[];
  readonly steps: readonly Step[];
  /** In place of `puzzle.wrong`. */
  readonly wrong?: Line;
  /** How long a miss keeps the player busy, so that trying everything is slower than thinking. */
  readonly missMs?: number;
  /** How long every third miss jams the device. */
  readonly jamMs?: number;
  /** From `armed` to the alarm, which undoes `armed` and `cracked`. */
  readonly alarmMs?: number;
}

/** What a device remembers. */
export interface DeviceMemory<State = unknown> {
  readonly secret: string;
  /** The position in the puzzle, or undefined while it is as dealt. Scenes share it, so replace it and never modify it. */
  state: State | undefined;
  /** The progress that the page shows. */
  done: number;
  has(flag: Flag): boolean;
}

/**
 * The result of one input. `moved` is neither right nor wrong. `astray` looks the same to the player, but counts as a
 * failure. `barred` is not allowed, and changes nothing.
 */
export type Verdict = "right" | "progress" | "moved" | "astray" | "barred" | "near" | "wrong";

/** The logic of a pattern: a panel that takes one action with an argument. */
export interface Device<State = unknown> {
  readonly action: PanelAction;
  /** Arguments that between them reach every state, for the solver. */
  inputs(secret: string): readonly Argument[];
  accepts(arg: Argument, secret: string): boolean;
  work(memory: DeviceMemory<State>, arg: Argument): Verdict;
  /** It can be led into a dead end, so `restart` clears its state. */
  readonly restarts?: true;
  /** The first state, if that is random too. */
  start?(secret: string, random: SeededRandom): State;
  /** The value of a near miss's line. */
  nearness?(secret: string, arg: Argument): number | string | undefined;
  /** What the caches tell, if not the secret. */
  clue?(secret: string): string;
  /** What the last hint tells as things stand, if not the secret. Undefined if only a restart can help. */
  answer?(memory: DeviceMemory<State>): string | undefined;
  show?(memory: DeviceMemory<State>, scene: PuzzleScene, powered: boolean): void;
}
