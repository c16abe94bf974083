// The log's lines about a match. The owner's page shows them, so they name nobody, and give the seed only at the end.
import type { Maze } from "../maze/types";
import type { BotLevel, ModeName } from "../protocol/commands";
import type { Result } from "../protocol/messages";

export function startLine(match: number, mode: ModeName, { width, height }: Maze, bot: BotLevel | undefined): string {
  return `match ${match} starts: ${mode}, ${width}x${height}, ${bot ? `against the ${bot} bot` : "two people"}`;
}

export function mazeLine(match: number, { metrics }: Maze): string {
  const measures = Object.entries(metrics).map(([name, value]) => `${name} ${String(value)}`);
  return `match ${match} maze: ${measures.join(", ")}`;
}

export function resultLine({ match, winner, reason, cause, duration, seed }: Result): string {
  const verdict = winner ? `player ${winner} won` : "a draw";
  return `match ${match} ended: ${verdict} (${cause ?? reason}) after ${Math.round(duration / 1000)} s, seed ${seed}`;
}
