import type { HistoryWriter } from "../match/history-writer";
import { Match } from "../match/match";
import type { ModeDescriptor } from "../match/mode";
import type { MazeMaker } from "../maze/types";
import type { Log, Random } from "../ports";
import type { ModeName, Settings } from "../protocol/commands";
import type { Size } from "../protocol/things";
import { TUNING } from "../tuning";
import { BotDriver } from "./bot-driver";
import { LiveMatch } from "./live-match";
import { mazeLine, startLine } from "./match-log";
import type { Seating } from "./seating";

/** What the server's owner chooses, and no client can. */
export interface GameOptions {
  seed?: number;
  /** The size of the `full` map. */
  size?: Size;
  cooldown?: number;
  /** The lobby's wait for the next countdown, while somebody is in the queue. */
  breakMs?: number;
}

/** Everything that a match is made from. */
export interface MatchDependencies {
  options: GameOptions;
  random: Random;
  log: Log;
  makeMaze: MazeMaker;
  modes: Record<ModeName, ModeDescriptor>;
  historyWriter: HistoryWriter;
}

export interface MatchOrder {
  number: number;
  settings: Settings;
  seating: Seating;
  /** Called when a key has been taken, dropped or handed over. */
  keyMoved: () => void;
}

export function cooldownOf({ options }: MatchDependencies): number {
  return options.cooldown ?? TUNING.cooldownMs;
}

/** Makes a match for the two who are seated, or names the check that the maze failed. */
export function prepareMatch(
  dependencies: MatchDependencies,
  { number, settings: { mode, map, hints }, seating, keyMoved }: MatchOrder,
): LiveMatch | string {
  const { options, random, log, historyWriter } = dependencies;
  const { width, height } = (map === "full" && options.size) || TUNING.maps[map];
  const seed = options.seed ?? random();
  const descriptor = dependencies.modes[mode];
  const maze = dependencies.makeMaze({ width, height, seed, plan: descriptor.maze });
  if ("failure" in maze) {
    log(`no ${width}x${height} ${mode} maze for seed ${seed}: ${maze.failure}`);
    return maze.failure;
  }

  const cooldown = cooldownOf(dependencies);
  const match = new Match(maze, { seed, cooldown, hints, mode: descriptor.rules });
  const level = seating.at(2)?.bot;
  const bot = level && new BotDriver(2, descriptor.bot({ slot: 2, level, cooldown, seed: random() }));
  const players = [{ name: seating.at(1)?.name ?? "" }, { name: seating.at(2)?.name ?? "", bot: level }] as const;
  log(startLine(number, mode, maze, level));
  log(mazeLine(number, maze));
  return new LiveMatch({ match, mode, descriptor, info: { seed, players }, seating, historyWriter, bot, keyMoved });
}
