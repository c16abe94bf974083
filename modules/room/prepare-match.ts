import { Match } from "../match/match";
import type { Settings } from "../protocol/commands";
import { LiveMatch } from "./live-match";
import { sizeOf } from "./maps";
import { startLine } from "./match-log";
import type { RoomState } from "./state";

/** Makes the next match for those who are seated, or returns the name of the check that its maze failed. */
export function prepareMatch(state: RoomState, settings: Settings): LiveMatch | string {
  const { seating, cooldown, dependencies } = state;
  const { options, random, log, historyWriter } = dependencies;
  const { players } = seating;
  const mode = dependencies.modes[settings.mode];
  const { width, height } = mode.mazeSize?.(players.length) ?? sizeOf(settings.map, options.size);
  const seed = options.seed ?? random();
  const maze = dependencies.makeMaze({ width, height, seed, plan: mode.maze });
  if ("failure" in maze) {
    log(`no ${width}x${height} ${settings.mode} maze for seed ${seed}: ${maze.failure}`);
    return maze.failure;
  }

  const match = new Match(maze, {
    playerCount: players.length,
    seed,
    cooldown,
    hints: settings.hints,
    rules: mode.rules,
  });
  const brains = players.map(({ slot, bot }) => bot && mode.bot?.({ slot, level: bot, cooldown, seed: random() }));
  log(startLine(state.matchNumber + 1, settings.mode, maze, players));
  return new LiveMatch({
    match,
    settings,
    mode,
    seating,
    brains,
    historyWriter,
    markStale: state.markStale.bind(state),
  });
}
