// The stored form of a match, version 1. The server writes it and the page reads it; docs/history-format.md has it.
// Files outlive firmware, so no number here may ever change: a new layout is a new version.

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
export interface Ending {
  /** The strings that the tape refers to by number. */
  words: string[];
  /** Whether the middle of the match is left out. The gap is at the tape's first `resume`. */
  cut: boolean;
}

/** The page may import only types, so each side holds these numbers as a value that the compiler checks. */
export interface Format {
  signature: "maze32 1 ";
  cardBytes: 384;
  tickMs: 40;
  /** Any record but a step counts time in beats of this many ticks. */
  beatTicks: 8;
  /** A record that is not a step: `0ooosbbb`, an operation, a slot and beats. A step is `1sddtttt`. */
  op: { wait: 0; runner: 1; add: 2; remove: 3; story: 4; event: 5; scene: 6; resume: 7 };
  /** The first byte of a value. */
  tag: {
    end: 0;
    null: 1;
    false: 2;
    true: 3;
    object: 4;
    array: 5;
    count: 6;
    text: 7;
    number: 8;
    same: 9;
    rare: 10;
    small: 16;
    word: 64;
  };
}
