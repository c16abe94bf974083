import { frozen } from "./frozen";

/** The argument of an Expedition's `wait` that lasts until something happens. */
export const UNTIL_EVENT = "event";

/** What an Expedition's actions cost in time, in milliseconds. The rules charge it, and the page tells it beforehand. */
export const COSTS = frozen({
  /** A wrong answer in each of these puzzles, so that trying everything is slower than thinking. */
  missMs: { study: 3000, scroll: 2000, vault: 4000, shelf: 3000, motto: 2000 },
  /** Every third wrong code jams the safe. */
  jamMs: 10000,
  /** The time that each timed puzzle allows. `propped` is the chimes with the umbrella. */
  alarmMs: { boiler: 15000, chimes: 25000, propped: 50000 },
  /** Each pin of a lock but the last: the gate's, and an inner door's. */
  pinMs: { gate: 4000, door: 5000 },
  climbMs: 12000,
  dolphinRestMs: 40000,
} as const);
