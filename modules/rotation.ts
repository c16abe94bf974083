// Who plays next. After a result, the mode's rotation names the players who give up their seats. They go to the end of
// the queue, and the room then fills the free seats from its head.
import { LIMITS } from "./limits";
import type { BotLevel } from "./protocol/commands";
import type { Ending } from "./protocol/messages";
import type { Slot } from "./protocol/things";
import { betweenPeople, countsAs } from "./shared/ranking";
import { hasWon } from "./shared/slots";

interface Player {
  readonly slot: Slot;
  readonly bot?: BotLevel;
  /** Wins in a row against people, this match included. */
  readonly streak: number;
}

interface FinishedMatch<P extends Player> {
  /** In the order of their slots, which is also the order in which they sat down. */
  players: readonly P[];
  outcome: Ending;
  /** How many seats the mode has. */
  seats: number;
  /** How many people in the queue are connected. */
  waiting: number;
}

/** Returns the players who give up their seats, in the order in which they join the queue. */
export type Rotation = <P extends Player>(match: FinishedMatch<P>) => P[];

/**
 * While somebody waits, whoever has lost or drawn goes. So does a winner whose streak has reached the limit. A person who has
 * only played a bot, or for whom the match does not count, has not had a turn yet.
 */
export const winnerStays: Rotation = ({ players, outcome, waiting }) => {
  if (waiting === 0) return [];
  if (!betweenPeople(players)) return players.filter(({ bot, slot }) => bot || outcome.left?.includes(slot));
  const counted = players.filter(({ slot }) => countsAs(outcome, slot));
  const losers = counted.filter(({ slot }) => !hasWon(outcome, slot)).reverse();
  return losers.concat(counted.filter(({ slot, streak }) => hasWon(outcome, slot) && streak >= LIMITS.streak));
};

/** Everybody plays. If there are more people than seats, those who sat down first make room. */
export const everybodyPlays: Rotation = ({ players, seats, waiting }) => {
  const people = players.filter(({ bot }) => !bot);
  return people.slice(0, Math.max(0, people.length + waiting - seats));
};
