import { frozen } from "../shared/frozen";

/**
 * Expedition's game numbers, but for the `COSTS` that the page shares. Times are milliseconds of play and chances are
 * percentages.
 */
export const EXPEDITION = frozen({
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
  whaleChance: 40,
  whaleRideMs: 3500,
  /** A shark's chance in each tick, for each cell between the swimmer and land. */
  sharkChancePerCell: 1,
  /** How far from the swimmer its fin appears. */
  sharkLead: 3,
  sharkWarningMs: 2000,
  /** A little quicker than a swimmer, who escapes only by leaving at the warning and not stopping. */
  sharkStrokeMs: 280,
  sharkStrokes: 14,

  /** Turns between the balloon's moves. */
  balloonTurns: 3,
  /** Turns that fuel burns for each unit of its size. */
  fuelTurns: 20,
  /** Turns of fire left at the warning. */
  fuelWarningTurns: 5,
  /** What a turn takes while the player waits for something to happen. */
  waitTurnMs: 900,
  newBalloonMs: 5000,

  /** Every so many failures unlock a stronger hint, and jam a keypad. */
  failuresPerHint: 3,
  /** After a hint that was asked for, the next can be had this much later for each hint so far. */
  hintPauseMs: 8000,
  /** Between the warnings of a puzzle's alarm. */
  warningMs: 5000,

  /** What the bot takes over each action in a trial. */
  botActionMs: 2000,
} as const);
