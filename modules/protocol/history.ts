// The stored form of a match. The server writes it and the page reads it; docs/history-format.md has it.

import type { BotLevel, ModeName } from "./commands";
import type { Ending } from "./messages";
import type { Pair, Size } from "./things";

/** The summary that begins each file. `GET /history/cards` is these alone, newest first. */
export interface Card extends Ending, Size {
  id: number;
  mode: ModeName;
  seed: number;
  players: Pair<{ name: string; bot?: BotLevel }>;
  /** Milliseconds of play. */
  duration: number;
  steps: Pair<number>;
  /** In a mode that names its deeds. Like `cause`, it needs version 2. */
  tally?: [meetings: number, thefts: number, uses: number];
  /** In version 1: the length of the tape, and the CRC-32 of everything after the card. */
  tape?: number;
  crc?: number;
}

/** The JSON that follows the tape. */
export interface Trailer {
  /** The strings that the tape refers to by number. */
  words: string[];
  /** Whether the middle of the match is left out. The gap is at the tape's first `resume`. */
  cut: boolean;
}
