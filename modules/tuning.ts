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
  keyGuideMs: 180000,
  exitGuideMs: 90000,

  maps: {
    short: { width: 48, height: 24 },
    medium: { width: 80, height: 40 },
    full: { width: 128, height: 64 },
  },
} as const;
