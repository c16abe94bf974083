// What Duel adds to the protocol. docs/duel.md has the rules.

import type { Bearing, Slot } from "../protocol/things";

/** The two ways to spend a spark. Each is an `action` of `act`, with no `arg`. */
export type Use =
  /** Flies over the walls towards the player's key or door, farther if the rival is crowned. Not in a chase, nor with the rival's key. */
  | "rocket"
  /** Blows the crowned rival's key back the way they came, twice as far if they are near their door. Twice in a match. */
  | "gust";

/** One player's part of a Duel. It holds every hint that Duel adds to Classic's, and is sent when any changes. */
export interface Scene {
  /** By slot: who has their own key in hand. */
  keys: readonly boolean[];
  /** By slot: who has brought their key near their door. */
  near: readonly boolean[];
  /** Who leads: the first to their key, until the other alone is near their door. Sparks stay put under the crown. */
  crown: Slot | null;
  /** Whether the player keeps a spark. There is room for one. */
  spark: boolean;
  /** The rival has borne all the gusts that they must. */
  blownOut?: true;
  /** What `act` would accept just now. */
  offers: readonly Use[];
  /** Where the footsteps come from, while the rival walks near by and out of sight. */
  heard?: Bearing;
  /** From the owner's sight of their bare stand, until they have their key or it has gone home. */
  chase?: "hunter" | "thief";
  /** The way to a key that the player has lost, or to whoever carries it. `view.guide` says the same. */
  lead?: Bearing;
}

/** Each is told to the player in `slot`, and to observers. */
export type DuelEvent =
  /** The rival, who is `owner`, holds their own key for the first time. */
  | "rival_key"
  /** The rival, who is `owner`, has brought their key near their door. It comes again if they stray and return. */
  | "rival_door"
  /** The player has picked up a spark. */
  | "spark"
  /** The player has spent it. A rocket is followed by `carried`. */
  | Use
  /** The rival's gust has taken the player's key. It is followed by `drop`. */
  | "gusted"
  /** The player sees their stand bare through the rival's doing, and the chase is on. */
  | "stand_bare"
  /** To the thief, at the same moment. */
  | "theft_worked";

declare module "../protocol/modes" {
  interface Modes {
    duel: {
      scene: Scene;
      thing: "spark";
      event: DuelEvent;
      /** That use is not among the `offers`. */
      refusal: "no_use";
    };
  }
}
