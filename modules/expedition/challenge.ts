import type { Thing } from "../protocol/things";
import type { Argument } from "./actions";
import type { Goal } from "./sites";
import type { Action, Scene } from "./wire";

/** One player's part in the sea, the volcano, the puzzle rooms or the vault. */
export interface Challenge {
  /** Whether the player is in it. They are in at most one. */
  readonly here: boolean;
  /** The player has stepped, onto this site of their own if any. Plain steps along corridors are not reported. */
  arrive(site: Thing | undefined): void;
  /** Whether the argument has the wrong shape. Asked before `act`, so that a refusal changes nothing. */
  rejects(action: Action, arg: Argument): boolean;
  /** Answers the action, or returns false if it means nothing to this challenge just now. */
  act(action: Action, arg: Argument): boolean;
  /** Adds what the player knows of it to a new scene. Called only while the player is `here`. */
  describe(scene: Scene): void;
  /** The places worth going to next in order to win it. The guide chooses among them. */
  goals(): Goal[];
}
