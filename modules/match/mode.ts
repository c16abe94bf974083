import type { MazePlan } from "../maze/types";
import type { MapName, Settings } from "../protocol/commands";
import type { Size } from "../protocol/things";
import type { Rotation } from "../rotation";
import type { BrainMaker } from "./brain";
import type { Recording } from "./history-writer";
import type { RulesMaker } from "./match";

/** All that the server knows of a mode. modules/modes.ts lists them. */
export interface ModeDescriptor {
  /** A match needs `min` players. The lobby has `max` seats. */
  readonly players: { readonly min: number; readonly max: number };
  /** Whether a match waits for a disconnected player. If it plays on, a player who stays away for too long quits. */
  readonly onDisconnect: "pause" | "play_on";
  /** With `play_on`: nobody waits for anybody. `Lobby.dropIn` says what that means. The rules must have `admit`. */
  readonly dropIn?: true;
  readonly rotation: Rotation;
  readonly maze: MazePlan;
  /** The maze's size, if the number of players decides it and not the lobby's `map`. */
  mazeSize?(players: number): Size;
  /** The lobby's settings, as far as Player 1 has not chosen any. */
  readonly defaults: Omit<Settings, "mode">;
  /** How long a match between people is likely to take, for the queue's first estimate of its wait. */
  readonly usualSeconds: Readonly<Record<MapName, number>>;
  readonly rules: RulesMaker;
  /** Absent if only people can play. */
  readonly bot?: BrainMaker;
  /** Absent if its matches are not kept in the history. */
  readonly recording?: Recording;
}
