// A wet roof, on which a step is a slide to the next chimney or the edge. The secret is the roof, with `@` where one
// begins, and the state is the cell that the player has slid to.
import { frozen } from "../../shared/frozen";
import type { SeededRandom } from "../../match/random";
import type { PuzzleScene } from "../wire";
import type { Device, DeviceMemory } from "./puzzle";
import { isIndex, upTo } from "./secrets";
import { DIRECTION_COUNT, reflected, stride, SYMMETRIES } from "./tiles";

const SIDE = 6;
/** The first cell of the last row. */
const LAST_ROW = SIDE * (SIDE - 1);

/** Each takes ten or eleven slides. A random roof seldom takes five, and the chip has no time to try hundreds. */
const ROOFS = frozen([
  "....##...@#...*#...#............#...",
  "..##....*.#@...#..#.........#.......",
  "...#...........##@#....#..#.#...*...",
  "....@...*#......#.#........#....#...",
  "...#..#...........*.#.....##.#...#.@",
  "..#............#@..#.#..#....#*..#..",
  "..##.@......#...#..#......*#........",
  "@#.........#...*...........####.....",
  ".##..............#@..#..#.#...*...#.",
  "#.@#..*#..........#..........#...#..",
  ".........#..#...#.*....##....#..#..@",
  "...#*..#........#......#........##.@",
]);

export function dealRoof(random: SeededRandom): string {
  const roof = random.pick(ROOFS);
  const symmetry = random.below(SYMMETRIES);
  let tiles = "";
  for (let cell = 0; cell < SIDE * SIDE; cell++) tiles += roof.charAt(reflected(cell, SIDE, symmetry));
  return tiles;
}

/** Where a slide ends: before a chimney, at the edge, or on the hatch. */
function slide(tiles: string, from: number, dir: number): number {
  const step = stride(SIDE, dir);
  const column = from % SIDE;
  const edge = dir === 1 ? from - column + SIDE - 1 : dir === 3 ? from - column : column + (dir === 2 ? LAST_ROW : 0);
  let cell = from;
  for (let tile; cell !== edge && tile !== "*" && (tile = tiles[cell + step]) !== "#";) cell += step;
  return cell;
}

/** A cell that the search has reached, and the directions of the first and last slides on the way there. */
interface Stop {
  cell: number;
  first: number | undefined;
  last: number | undefined;
}

/** The first slide of a shortest way to the hatch, if there is a way. */
export function nextSlide({ tiles = "", trail = [] }: PuzzleScene): number | undefined {
  const hatch = tiles.indexOf("*");
  const reached = new Uint8Array(SIDE * SIDE);
  const queue: Stop[] = [{ cell: trail[0] ?? 0, first: undefined, last: undefined }];
  for (let index = 0, stop; (stop = queue[index]); index++) {
    const { cell: from, first, last } = stop;
    reached[from] = 1;
    // After a slide only the two turns lead anywhere new: the way back ends where a slide from the last stop did.
    for (let dir = last === undefined ? 0 : 1 - (last % 2); dir < DIRECTION_COUNT; dir += last === undefined ? 1 : 2) {
      const cell = slide(tiles, from, dir);
      if (cell === hatch) return first ?? dir;
      if (reached[cell]) continue;
      reached[cell] = 1;
      queue.push({ cell, first: first ?? dir, last: dir });
    }
  }
  return undefined;
}

const placeOf = ({ secret, state }: DeviceMemory<number>): number => state ?? secret.indexOf("@");

export const SLIDE = frozen<Device<number>>({
  action: "step",
  restarts: true,
  inputs: () => upTo(DIRECTION_COUNT),
  accepts: (arg) => isIndex(arg, DIRECTION_COUNT),

  work(memory, arg) {
    const from = placeOf(memory);
    const to = slide(memory.secret, from, Number(arg));
    if (to === from) return "barred";
    memory.state = to;
    return memory.secret[to] === "*" ? "right" : "moved";
  },

  answer: (memory) => nextSlide({ tiles: memory.secret, trail: [placeOf(memory)] })?.toString(),

  show(memory, scene) {
    scene.tiles = memory.secret.replace("@", ".");
    scene.trail = [placeOf(memory)];
  },
});
