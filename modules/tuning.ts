// Every game number. Times are milliseconds.

export const TUNING = {
  cooldownMs: 120,
  countdownMs: 3000,
  drawWindowMs: 200,
  keyReturnMs: 60000,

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

/** Expedition's game numbers. Times are milliseconds of play and chances are percentages. */
export const EXPEDITION = {
  dayMs: 100000,
  nightMs: 50000,
  /** What drowning, a shark's bite or a crash costs. */
  setbackMs: 4000,

  /** Crossing this many stretch boundaries without touching land drowns a swimmer. */
  drowningStretch: 4,
  /** A stroke and a dolphin's leap, as percentages of the walking cooldown. */
  swimPace: 250,
  ridePace: 75,
  /** How often the sea rolls for fish and for a shark. */
  seaTickMs: 1000,
  flyingFishChance: 9,
  fatFishChance: 10,
  /** How long a dolphin that has come waits for its rider. */
  dolphinWaitMs: 20000,
  dolphinRestMs: 40000,
  whaleChance: 40,
  whaleRideMs: 3500,
  /** A shark's chance in each tick, for each cell between the swimmer and land. */
  sharkChancePerCell: 1,
  /** How far from the swimmer its fin appears. */
  sharkLead: 3,
  sharkWarningMs: 2000,
  /** A little quicker than a swimmer, who escapes by using the warning and not stopping. */
  sharkStrokeMs: 280,
  sharkStrokes: 14,

  /** Turns between the balloon's moves. */
  balloonTurns: 3,
  /** Turns that fuel burns for each unit of its size. */
  fuelTurns: 20,
  /** Turns of fire left at the warning. */
  fuelWarningTurns: 5,
  newBalloonMs: 5000,
  climbMs: 12000,

  /** Every so many failures unlock a stronger hint, and jam a keypad. */
  failuresPerHint: 3,
  /** Between an alarm's warnings. */
  warningMs: 5000,

  /** What the bot takes over each action in a trial. */
  botActionMs: 2000,
} as const;

/** How the bots behave. The game is balanced against `normal`, so tune the maze and not these. */
export const BOT_TUNING = {
  /** The wait before leaving a cell, never less than the cooldown, and the moves that a sight is remembered for. */
  levels: {
    easy: { straightMs: 220, bendMs: 400, junctionMs: 800, memory: 60, steals: false },
    normal: { straightMs: 0, bendMs: 250, junctionMs: 500, memory: 120, steals: false },
    hard: { straightMs: 0, bendMs: 160, junctionMs: 280, memory: 400, steals: true },
  },
  /** Steps beyond the nearest unknown place that a bot with a bearing will look for a better one. */
  lookahead: 16,
  /** Steps that it will walk to gain one cell along its bearing. */
  pull: 2,
  /** Steps that it will walk to stay in its key's region. */
  homing: 24,
  /** Moves after which a compass is worth another visit. */
  bearingMoves: 40,
  /** Moves for which it carries the opponent's key. */
  mischiefMoves: 20,
  /** Moves for which it looks around before going back to its bare stand. */
  patienceMoves: 40,
  /** Moves that it gives to reaching a compass or the opponent's key, and then waits before another such errand. */
  errandMoves: 30,
  /** A bot that has sought one thing this long takes a random bearing for 1 to 8 × `strayMoves`, then tries again. */
  lost: { afterMoves: 900, strayMoves: 20, retryMoves: 240 },

  /** Cells taken in or searched in one thought, which keeps a thought as cheap as a move; and the gap between two. */
  cellsPerThought: 12,
  thoughtMs: 1,
} as const;
