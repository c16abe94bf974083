// The game numbers that all modes share; a mode's own are in its folder. Times are milliseconds.
import type { BotLevel, MapName } from "./protocol/commands";
import type { Size } from "./protocol/things";
import { frozen } from "./shared/frozen";

export const TUNING = frozen({
  cooldownMs: 120,
  countdownMs: 3000,
  drawWindowMs: 200,
  /** How long a hidden key stays hidden once its owner has seen the bare stand. */
  keyReturnMs: 20000,

  /** With hints on, how long a player searches for the key, and then for the exit, before a guide appears. */
  keyGuideMs: 300000,
  exitGuideMs: 180000,

  maps: {
    short: { width: 48, height: 24 },
    medium: { width: 80, height: 40 },
    full: { width: 128, height: 64 },
  } satisfies Record<MapName, Size>,
} as const);

/** How the bots behave. The game is balanced against `normal`, so tune the maze and not these. */
export const BOT_TUNING = frozen({
  /**
   * The wait before leaving a cell, never less than the cooldown; the moves that a sight is remembered for; and the
   * longest known way that it takes to a key that it could steal. With no bound it sets out before it knows a way.
   */
  levels: {
    easy: { straightMs: 220, bendMs: 400, junctionMs: 800, memory: 60, detourSteps: 0 },
    normal: { straightMs: 0, bendMs: 0, junctionMs: 500, memory: 120, detourSteps: 10 },
    hard: { straightMs: 0, bendMs: 0, junctionMs: 280, memory: 400, detourSteps: Infinity },
  } satisfies Record<BotLevel, object>,
  /** The wait after a refusal. */
  retryMs: 250,
  /** Steps beyond the nearest unknown place that a bot with a bearing will look for a better one. */
  lookahead: 16,
  /** Steps that it will walk to gain one cell along its bearing. */
  pull: 2,
  /** Steps that it will walk to stay in its key's region. */
  homing: 24,
  /** Moves after which a compass is worth another visit. */
  bearingMoves: 40,
  /** It hides the opponent's key this far (|dx| + |dy|) from where it took it, or wherever it is after these moves. */
  hiding: { cells: 20, moves: 100 },
  /** Moves for which it looks around before going back to its bare stand. */
  patienceMoves: 40,
  /** Moves that it gives to reaching a compass or the opponent's key, and then waits before another such detour. */
  detourMoves: 30,
  /** A bot that has sought one thing this long takes a random bearing for 1 to 8 × `strayMoves`, then tries again. */
  lost: { afterMoves: 900, strayMoves: 20, retryMoves: 240 },

  /** Cells taken in or searched in one planning step, which keeps it as cheap as a move; and the gap between two. */
  cellsPerPlanningStep: 12,
  planningGapMs: 1,
} as const);
