import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { classic } from "../../modules/classic/mode";
import { Match } from "../../modules/match/match";
import { wholeMap } from "../../modules/match/projection";

export const PINNED_FILE = fileURLToPath(new URL("pinned.json", import.meta.url));

/** Mazes that every platform must build alike. After a change to the generator or its plan, run `npm run pin`. */
export const PINNED = JSON.parse(readFileSync(PINNED_FILE, "utf8"));

/** Of an observer's `map` at the start of a Classic match. */
export function hashOfMap({ width, height, walls, areas, things, players }) {
  const text = JSON.stringify([width, height, walls, areas, things, players]);
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

export function hashOfMaze(maze) {
  return hashOfMap(
    wholeMap(new Match(maze, { playerCount: 2, seed: 0, cooldown: 0, hints: false, rules: classic.rules }), "classic"),
  );
}
