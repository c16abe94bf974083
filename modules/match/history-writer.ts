import type { Ending, GameEvent, MatchUpdate, Scene, WholeMap } from "../protocol/messages";
import type { Lineup } from "../shared/ranking";
import type { Walker } from "./walker";

/** What the room knows of a finished match. */
export interface MatchSummary extends Lineup {
  seed: number;
  ending: Ending;
  /** Milliseconds of play. */
  duration: number;
}

/** What a mode asks of the history, beyond storing what observers are sent. */
export interface Recording {
  /** Everybody moves on one tick of this length, as a rule by one cell and the same way as before. */
  readonly tickMs?: number;
  /** The card's `tally` has one count for each of these groups of events. */
  readonly tally?: readonly (readonly GameEvent["kind"][])[];
  /** Returns the part of a scene that is worth storing. */
  trimScene?(scene: Scene): Scene;
}

/** Keeps what observers are sent, for the history. Times are milliseconds of play. No method throws. */
export interface HistoryWriter {
  /** Discards any match that was begun and not finished. */
  begin(map: WholeMap, recording: Recording): void;
  note(update: MatchUpdate, time: number): void;
  /** The same as noting a patch in which only this walker has changed, but cheaper. */
  noteMove(walker: Walker, time: number): void;
  /**
   * Returns the match's id in the history, or null if it could not be kept. `walls` is `map.walls` again, so that no
   * copy has to be held during the match.
   */
  finish(summary: MatchSummary, walls: string): number | null;
}
