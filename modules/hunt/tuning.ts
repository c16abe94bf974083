// Hunt's numbers, apart from those that the page needs too, which are in shared/hunt.ts. Times are ticks.
import type { BotLevel } from "../protocol/commands";
import { frozen } from "../shared/frozen";

export const HUNT = frozen({
  /** How many cells a player sees each way. */
  radius: 4,
  ragingRadius: 5,
  /** How many cells away a runner hears a Minotaur. */
  earshot: 7,
  /** Each key in hand makes a runner smell this many cells nearer. */
  scentPerKey: 4,

  /** One key lies about for so many cells of the maze. */
  cellsPerKey: 30,

  /** From this many players there are two Minotaurs. */
  playersForTwo: 7,
  stunTicks: 10,
  safeTicks: 15,
  /** A delivery makes a runner safe for this long. */
  doorTicks: 10,
  /** A Minotaur who sends no `move` for this long dozes off, and is replaced. */
  dozeTicks: 50,
  /** After `after` ticks without a catch, a Minotaur goes two cells on one tick in `every`. The latest stage is first. */
  rage: [
    { after: 105, every: 2 },
    { after: 70, every: 3 },
    { after: 35, every: 4 },
  ],
  /** After this long without a catch, a Minotaur is let off and somebody else is appointed. */
  reliefTicks: 200,
  /** A runner who had a Minotaur at their heels has got away once he is this far off (|dx| + |dy|). */
  escapeCells: 4,
} as const);

export interface BotSkill {
  /** While a Minotaur or his prey is in sight, it thinks again this often. So it answers their moves this late. */
  reactionTicks: number;
  /** Otherwise it thinks again this often, which is when it notices a new key. */
  glanceTicks: number;
  /** How many cells it looks at each time. The chip's time for a bot is mostly this. */
  cells: number;
  /** Of 64 turns, how many it gives a tick late. */
  slips: number;
  /** Each time its hands are empty, it draws from this range the load that it will take to a door. */
  greed: readonly [number, number];
  /** How much it minds a Minotaur whom it only hears. 0 is not at all. */
  caution: number;
  /** As a Minotaur, how many steps ahead of a runner it looks for a place to cut them off. */
  foresight: number;
}

/** How the bots play. The game is balanced against `normal`, so tune the rules and not these. */
export const SKILLS = frozen<Record<BotLevel, BotSkill>>({
  easy: { reactionTicks: 4, glanceTicks: 8, cells: 16, slips: 14, greed: [1, 4], caution: 0, foresight: 0 },
  normal: { reactionTicks: 3, glanceTicks: 6, cells: 24, slips: 5, greed: [2, 5], caution: 1, foresight: 3 },
  hard: { reactionTicks: 2, glanceTicks: 4, cells: 30, slips: 1, greed: [4, 5], caution: 1, foresight: 5 },
});
