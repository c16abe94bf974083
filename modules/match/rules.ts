import type { Play } from "../protocol/commands";
import type { ErrorCode } from "../protocol/messages";
import type { Cell } from "../protocol/things";
import type { Walker } from "./walker";

/**
 * What a match asks of a mode. The rules are made with the match, and first put each walker on its starting cell. They
 * act through the methods of `Match`, and end it with `end`.
 */
export interface Rules {
  /**
   * Everything happens on the rules' own timer, and commands only say what the player wants. Nothing is then sent between
   * two ticks, so the rules must change nothing that shows.
   */
  readonly ticking?: true;
  /** Applies one command. A refusal must change nothing. */
  play(walker: Walker, play: Play): ErrorCode | undefined;
  /** The player has resigned or lost the seat, and is already `out`. The rules decide whether that ends the match. */
  quit(walker: Walker): void;
  /** In a drop-in mode: a newcomer's walker has taken a new slot, or somebody else's. */
  admit?(walker: Walker): void;
  /** Called at the start, after each accepted command of `actor`, and after timers have fired. */
  update?(actor?: Walker): void;
  /** The cell that the view's `guide` points to. It may lie outside the square, so the mode's docs must declare it. */
  guideTarget?(walker: Walker): Cell | undefined;
  /** The view's `status`, as JSON. The mode's docs must declare any hint in it. */
  statusText?(walker: Walker): string;
}
