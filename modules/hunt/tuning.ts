// Hunt's numbers, apart from those that the page needs too, which are in shared/hunt.ts. Times are ticks.
import { frozen } from "../shared/frozen";

export const HUNT = frozen({
  /** How many cells a player sees each way. */
  radius: 4,
  ragingRadius: 5,
  /** How many cells away a runner hears a Minotaur. */
  earshot: 7,
  /** Each key in hand makes a runner smell this many cells nearer. */
  scentPerKey: 2,

  /** One key lies about for so many cells of the maze. */
  cellsPerKey: 20,

  /** From this many players there are two Minotaurs. */
  playersForTwo: 7,
  stunTicks: 10,
  safeTicks: 15,
  /** A Minotaur who sends no `move` for this long dozes off, and is replaced. */
  dozeTicks: 50,
  /** After `after` ticks without a catch, a Minotaur goes two cells on one tick in `every`. The latest stage is first. */
  rage: [
    { after: 130, every: 2 },
    { after: 90, every: 3 },
    { after: 50, every: 5 },
  ],
  /** A runner who had a Minotaur at their heels has got away once he is this far off (|dx| + |dy|). */
  escapeCells: 5,
} as const);
