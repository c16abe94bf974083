// What Hunt adds to the protocol. docs/hunt.md has the rules.

import type { Bearing, Direction, Slot } from "../protocol/things";

/** What a player is just now. Whoever sees them sees this too. */
export type Form =
  | "runner"
  /** A runner who cannot be caught for a moment: after a catch or a delivery, on being let off as a Minotaur, or on coming into the round. */
  | "safe"
  /** A new Minotaur, who can neither move nor catch for a moment. */
  | "stunned"
  | "minotaur"
  /** A Minotaur who has caught nobody for a while, and so runs faster and sees further. */
  | "raging";

/** A view's `status`: the player's own state, and every hint that Hunt gives apart from the view's `guide`. */
export interface Status {
  /** The number of ticks so far. Tick n happens at n × `tickMs` of play, so this is the clock too. */
  tick: number;
  /** How far the player is from the cell where they began, which their own steps would tell them anyway. */
  dx: number;
  dy: number;
  /** The way they last went, and go on unless a wall is ahead. Absent until their first step. */
  heading?: Direction;
  /** The turn that they have asked for, and take at the next opening. */
  turn?: Direction;
  /** How many cells they may go at the next tick: 1, or 2 for a raging Minotaur's bound, or 0. */
  stride: number;
  form: Form;
  /** Keys in hand. */
  load: number;
  /** Out of the maze: they have resigned, or dozed off as a Minotaur and come back with their next `move`. */
  absent?: true;
  /** For a runner: where the nearest Minotaur is, while he is within earshot. */
  heard?: Bearing;
  /** For a Minotaur: where the runner is who smells strongest. Keys smell, and distance weakens it. */
  scent?: Bearing;
  /** By slot. */
  points: readonly number[];
  minotaurs: readonly Slot[];
}

/** Each is told to the players whom it names, and to observers. */
export type HuntEvent =
  /** The Minotaur `owner` has caught `slot`, and taken `value` keys. They swap roles. */
  | "caught"
  /** `slot` has brought keys to a door, for `value` points. */
  | "delivered"
  /** `slot` has got away from the Minotaur `owner`, who had come within a step or two: by distance, or through a door. */
  | "near_miss"
  /** `slot` becomes a Minotaur without a catch, because the round lacks one, or one has been let off. */
  | "appointed";

declare module "../protocol/modes" {
  interface Modes {
    hunt: {
      /** Its keys are of the common kind `key`, and have no owner. */
      thing: "door";
      event: HuntEvent;
      form: Form;
      status: Status;
      /** The round's time is up. */
      reason: "time";
    };
  }
}
