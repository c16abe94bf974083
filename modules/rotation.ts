// Who plays next. After a result, the mode's rotation names the players who give up their seats. They go to the end of
// the queue, and the room then fills the free seats from its head.
import { LIMITS } from "./limits";
import type { BotLevel } from "./protocol/commands";
import type { Outcome } from "./protocol/messages";
import type { Slot } from "./protocol/things";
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
  outcome: Outcome;
  /** How many seats the mode has. */
  seats: number;
  /** How many people in the queue are connected. */
  waiting: number;
}

/** Returns the players who give up their seats, in the order in which they join the queue. */
export type Rotation = <P extends Player>(match: FinishedMatch<P>) => P[];

/** While somebody waits, the losers go. So does a winner whose streak has reached the limit. */
export const winnerStays: Rotation = ({ players, outcome, waiting }) => {
  if (waiting === 0) return [];
  // A person who has only played a bot has not had a turn yet.
  const bots = players.filter(({ bot }) => bot);
  if (bots.length > 0) return bots;
  const losers = players.filter(({ slot }) => !hasWon(outcome, slot)).reverse();
  return losers.concat(players.filter(({ slot, streak }) => hasWon(outcome, slot) && streak >= LIMITS.streak));
};

/** Everybody plays. If there are more people than seats, those who sat down first make room. */
export const everybodyPlays: Rotation = ({ players, seats, waiting }) => {
  const people = players.filter(({ bot }) => !bot);
  return people.slice(0, Math.max(0, people.length + waiting - seats));
};
