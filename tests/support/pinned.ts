import { createHash } from "node:crypto";
import { classic } from "../../modules/match/classic";
import { Match } from "../../modules/match/match";
import { wholeMap } from "../../modules/match/projection";

/** Mazes that every platform must build alike. Retuning the generator changes these, and nothing else may. */
export const PINNED = [
  { width: 128, height: 64, seed: 1, hash: "83e1e673f8276562" },
  { width: 128, height: 64, seed: 4294967295, hash: "23f3cc7fa5b0462a" },
  { width: 50, height: 22, seed: 2147483648, hash: "413f2511b2c3fccd" },
  { width: 16, height: 12, seed: 0, hash: "4cb172a68ffa0bf6" },
];

/** Of an observer's `map` at the start of a Classic match. */
export function hashOfMap({ width, height, walls, areas, things, players }) {
  const text = JSON.stringify([width, height, walls, areas, things, players]);
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

export function hashOfMaze(maze) {
  return hashOfMap(wholeMap(new Match(maze, { seed: 0, cooldown: 0, hints: false, mode: classic }), "classic", 0));
}
