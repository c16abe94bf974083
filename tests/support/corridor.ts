import { wallReader } from "./route";

/** The longest straight run on an observer's `map`, from wall to wall, that holds no exit. */
export function longestCorridor(map) {
  const walled = wallReader(map);
  const exits = map.things.filter(({ kind }) => kind === "exit");
  let best = { length: 0, from: undefined, to: undefined, dir: "e" };
  for (let y = 0; y < map.height; y++) {
    if (exits.some((exit) => exit.y === y)) continue;
    for (let x = 0, start = 0; x < map.width; x++) {
      if (!walled(x, y, "e")) continue;
      if (x - start > best.length) best = { length: x - start, from: { x: start, y }, to: { x, y }, dir: "e" };
      start = x + 1;
    }
  }
  return best;
}
