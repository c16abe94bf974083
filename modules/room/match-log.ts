// The log's lines about a match. The owner's page shows them, so they name nobody, and tell of the maze only at the end.
import type { Maze } from "../maze/types";
import type { ModeName } from "../protocol/commands";
import type { NamedPlayer, Result } from "../protocol/messages";

export function startLine(
  match: number,
  mode: ModeName,
  { width, height }: Maze,
  players: readonly NamedPlayer[],
): string {
  const bot = players.at(-1)?.bot;
  const bots = players.filter((player) => player.bot).length;
  const pair = bot ? `against the ${bot} bot` : "two people";
  const crowd = bot
    ? `${players.length} players, of whom ${bots} ${bot} ${bots > 1 ? "bots" : "bot"}`
    : `${players.length} people`;
  return `match ${match} starts: ${mode}, ${width}x${height}, ${players.length === 2 ? pair : crowd}`;
}

export function mazeLine(match: number, { metrics }: Maze): string {
  const measures = Object.entries(metrics).map(([name, value]) => `${name} ${String(value)}`);
  return `match ${match} maze: ${measures.join(", ")}`;
}

export function resultLine({ match, winner, winners, reason, cause, duration, seed }: Result): string {
  const verdict = winner ? `player ${winner} won` : winners ? `players ${winners.join(", ")} won` : "a draw";
  return `match ${match} ended: ${verdict} (${cause ?? reason}) after ${Math.round(duration / 1000)} s, seed ${seed}`;
}
