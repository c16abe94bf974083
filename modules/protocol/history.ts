// The stored form of a match, version 1. The server writes it and the page reads it; docs/history-format.md has it.

import type { BotLevel, ModeName } from "./commands";
import type { Outcome } from "./messages";
import type { Pair, Size } from "./things";

/** The summary that begins each file. `GET /history/cards` is these alone, newest first. */
export interface Card extends Outcome, Size {
  id: number;
  mode: ModeName;
  seed: number;
  players: Pair<{ name: string; bot?: BotLevel }>;
  /** Milliseconds of play. */
  duration: number;
  steps: Pair<number>;
  /** The length of the tape, which follows the card and the walls. */
  tape: number;
  /** The CRC-32 of everything after the card. */
  crc: number;
}

/** The JSON that follows the tape and ends the file. */
export interface Trailer {
  /** The strings that the tape refers to by number. */
  words: string[];
  /** Whether the middle of the match is left out. The gap is at the tape's first `resume`. */
  cut: boolean;
}
