// The messages about the queue and the leaderboard.
import type { Hero, Slot } from "./things";

export interface QueueEntry {
  name: string;
  hero: Hero;
  /** A disconnected person is skipped, but keeps the position. */
  connected: boolean;
  /** Disconnected for over a minute. A newcomer may take this place. */
  gone?: true;
}

export interface LeaderboardRow {
  name: string;
  /** As in their latest match. */
  hero: Hero;
  played: number;
  wins: number;
}

/** To everyone whenever it changes, and after the `lobby` that follows a `welcome`. */
export interface Party {
  t: "party";
  /** The first in line first. */
  queue: QueueEntry[];
  /** The leaderboard, which counts the evening's matches between people. The leader is first: most wins, and then fewest matches. Rows with no win are in order of arrival. */
  table: LeaderboardRow[];
}

/** All that the queue is told of a match. Nothing in it depends on where anything is, or on a secret theft. */
export interface Progress {
  /** Milliseconds of play at the message's `now`. The clock runs on only while the lobby's phase is `running`. */
  elapsed: number;
  /** Whose key each player is known to have. A theft is left out until its victim has seen it: see `knownKeys`. */
  carrying: readonly (Slot | null)[];
  /** Present in the result phase; null for a draw. */
  winner?: Slot | null;
}

/** To each person in the queue: in a snapshot, and when the queue, the phase or a key's holder changes, and every 30 s of a match. */
export interface Waiting {
  t: "waiting";
  now: number;
  /** Counted from 1, in the order of `Party.queue`. */
  place: number;
  /** The likely milliseconds from `now` to a seat, going by the mode, the map and this evening's matches. */
  wait: number;
  /** This person takes a seat at the next change of seats, if still connected then. */
  next?: true;
  /** From the countdown to the end of the result. */
  match?: Progress;
}
