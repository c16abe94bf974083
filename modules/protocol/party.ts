// What the room says about an evening with more than two guests.
import type { Slot } from "./things";

export interface QueueEntry {
  name: string;
  /** One who is not is passed over, and keeps the place. */
  connected: boolean;
}

export interface TableRow {
  name: string;
  played: number;
  wins: number;
}

/** To everyone whenever it changes, and after the `lobby` that follows a `welcome`. */
export interface Party {
  t: "party";
  /** The first in line first. */
  queue: QueueEntry[];
  /** The evening's matches between two people. The leader is first: most wins, and then fewest matches. */
  table: TableRow[];
}

/** All that the queue is told of a match. Nothing in it depends on where anything is. */
export interface Progress {
  /** Milliseconds of play at the message's `now`. The clock runs on only while the lobby's phase is `running`. */
  elapsed: number;
  /** Whose key each player carries. */
  carrying: readonly (Slot | null)[];
  /** Present in the result phase; null for a draw. */
  winner?: Slot | null;
}

/** To each one in the queue: in a briefing, and when the queue, the phase or a key's holder changes. */
export interface Waiting {
  t: "waiting";
  now: number;
  /** Counted from 1, in the order of `Party.queue`. */
  place: number;
  /** The likely milliseconds from `now` to a seat, going by how long this evening's matches have taken. */
  wait: number;
  /** The warning: this one takes a seat at the next change of seats, if still connected then. */
  next?: true;
  /** From the countdown to the end of the result. */
  match?: Progress;
}
