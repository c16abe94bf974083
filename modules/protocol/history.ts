// The stored form of a match. The server writes it and the page reads it; docs/history-format.md has it.

import type { ModeName } from "./commands";
import type { Ending, FormerPlayer, NamedPlayer } from "./messages";
import type { Size } from "./things";

/** The summary that begins each file. `GET /history/cards` is these alone, newest first. */
export interface Card extends Ending, Size {
  id: number;
  mode: ModeName;
  seed: number;
  /** By slot, as the match ended. Before version 3 there are two, and they have no `hero`. */
  players: readonly NamedPlayer[];
  /** With `players`, these two make a `Lineup`. Since version 3, like `winners`. */
  points?: readonly number[];
  former?: readonly FormerPlayer[];
  /** Milliseconds of play. */
  duration: number;
  /** By slot. */
  steps: readonly number[];
  /** The mode's own counts of events, which only that mode can name. Since version 2, like `cause`. */
  tally?: readonly number[];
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
  /** The mode's own tick, if it has one. The tape then holds courses in place of steps. */
  tickMs?: number;
}
