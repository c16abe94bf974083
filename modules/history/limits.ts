export const HISTORY_LIMITS = {
  /** Matches kept; the oldest makes way. */
  matches: 50,
  /** The recorder's buffer. With `words`, at 16 bytes each on XS, a recording takes 12 KiB. */
  tapeBytes: 10240,
  /** Strings that are stored once and then named by a byte; further ones are spelled out each time. */
  words: 128,
  /** A match that outgrows the tape keeps its beginning, and between one and two laps of its end. */
  lapBytes: 768,
  /** Things that may differ from the first map when a lap begins. */
  changedThings: 48,
} as const;
