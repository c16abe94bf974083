export const HISTORY_LIMITS = {
  /** Matches kept; the oldest makes way. */
  matches: 50,
  /** The recorder's buffer: about 10,000 steps of Classic, or 15 minutes of Expedition. */
  tapeBytes: 10752,
  /** Strings named by a byte, at 16 bytes each on XS. Further ones are spelled out each time. */
  words: 128,
  /** A match that outgrows the tape keeps its beginning, and between one and two laps of its end. */
  lapBytes: 768,
  /** Things that may differ from the first map when a lap begins. */
  changedThings: 48,
} as const;
