import type { BotLevel, Play } from "../protocol/commands";
import type { ErrorCode, GameEvent, SceneUpdate, View } from "../protocol/messages";
import type { Slot } from "../protocol/things";

/** A player that is a program. It is told exactly what a person's page is told. Times are milliseconds of play. */
export interface Brain {
  hear(message: View | GameEvent | SceneUpdate, time: number): void;
  refused(code: ErrorCode, time: number): void;
  /** When it next wants to `think`; Infinity if never. */
  readonly due: number;
  /** Must move `due` on. A long planning step may be spread over several calls that return nothing. */
  think(time: number): Play | undefined;
}

export interface BotSetup {
  slot: Slot;
  level: BotLevel;
  cooldown: number;
  /** Drives the bot's own choices, and has nothing to do with the maze's. */
  seed: number;
}

export type BrainMaker = (setup: BotSetup) => Brain;
