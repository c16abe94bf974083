// Every game number. Times are milliseconds.

export const TUNING = {
  cooldownMs: 120,
  countdownMs: 3000,
  drawWindowMs: 200,
  keyReturnMs: 60000,

  radius: 3,
  visionRadius: 6,
  visionMoves: 10,

  /** With hints on, how long a player searches for the key, and then for the exit, before a guide appears. */
  keyGuideMs: 300000,
  exitGuideMs: 180000,

  /** The generator. Chances are percentages; distances are |dx| + |dy|, as a percentage of width + height. */
  mazes: {
    classic: {
      /** The chance that a corridor runs straight on where it could turn. */
      straightness: 5,
      /** The number of joined walls at which a gap is cut. The way round any wall is a small multiple of this. */
      barrier: 56,
      /** The chance that a dead end is knocked through. */
      braiding: 0,
      /** From a start to its key. */
      keyNearest: 65,
      keyFarthest: 88,
      /** From a key to its exit. */
      exitNearest: 37,
      exitFarthest: 53,
      /** The farthest that the opponent's key lies from a start. It always lies inland, where the player is going. */
      lure: 15,
      /** The side, in cells, of the square that gets one compass, vision artifact or landmark. */
      plot: 9,
      /** The least distance between two of a player's destinations; only Expedition has any to space. */
      siteSpacing: 0,
    },
    expedition: {
      straightness: 50,
      barrier: 24,
      braiding: 25,
      keyNearest: 50,
      keyFarthest: 70,
      exitNearest: 45,
      exitFarthest: 65,
      lure: 100,
      plot: 14,
      siteSpacing: 19,
    },
  },

  maps: {
    short: { width: 48, height: 24 },
    medium: { width: 80, height: 40 },
    full: { width: 128, height: 64 },
  },
} as const;
