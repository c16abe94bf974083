import { DIRECTIONS, sameCell, STEPS } from "../../modules/shared/geometry";
import { wallReader } from "./route";

export const BACK = { n: "s", e: "w", s: "n", w: "e" };

/**
 * The longest corridor on an observer's `map`, bends and all, between two places where a run stops. `dir` is the first
 * step from one end, and `back` the first from the other. Neither end holds a thing, so it can be run again and again.
 */
export function longestCorridor(map) {
  const walled = wallReader(map);
  const waysFrom = ({ x, y }) => DIRECTIONS.filter((dir) => !walled(x, y, dir));
  const taken = (cell) => [...map.things, map.players[1]].some((it) => sameCell(it, cell));
  let best = { length: 0, from: undefined, to: undefined, dir: "", back: "" };
  for (let at = 0; at < map.width * map.height; at++) {
    const from = { x: at % map.width, y: Math.floor(at / map.width) };
    if (waysFrom(from).length === 2 || taken(from)) continue;
    for (const dir of waysFrom(from)) {
      let [to, ways, back, length] = [from, [dir], "", 0];
      for (; ways.length === 1 && !taken(to); length++) {
        to = { x: to.x + STEPS[ways[0]].dx, y: to.y + STEPS[ways[0]].dy };
        back = BACK[ways[0]];
        ways = waysFrom(to).filter((way) => way !== back);
      }
      if (length > best.length && !taken(to) && !sameCell(from, to)) best = { length, from, to, dir, back };
    }
  }
  return best;
}
