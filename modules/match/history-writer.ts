import type { BotLevel } from "../protocol/commands";
import type { Ending, Happening, WholeMap } from "../protocol/messages";
import type { Pair } from "../protocol/things";

export interface MatchInfo {
  seed: number;
  players: Pair<{ name: string; bot?: BotLevel }>;
}

/** Hears what an observer hears, and keeps it for the history. Times are milliseconds of play. No method throws. */
export interface HistoryWriter {
  /** Forgets any match that was begun and not finished. */
  begin(info: MatchInfo, map: WholeMap): void;
  note(happening: Happening, time: number): void;
  /**
   * Returns the match's id in the history, or null if it could not be kept. `walls` is `map.walls` again, so that no
   * copy has to be held during the match.
   */
  finish(ending: Ending, time: number, walls: string): number | null;
}
