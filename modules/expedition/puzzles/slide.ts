// A wet roof, on which a step is a slide to the next chimney or the edge. The secret is the roof, with `@` where one
// begins, and the dial is 1 more than the cell that the player has slid to.
import { frozen } from "../../shared/frozen";
import type { SeededRandom } from "../random";
import type { PuzzleScene } from "../wire";
import type { Device, DeviceMemory } from "./puzzle";
import { isIndex, upTo } from "./secrets";
import { beside, DIRECTION_COUNT, reflected, SYMMETRIES } from "./tiles";

const SIDE = 6;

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
  return Array.from(roof, (_, cell) => roof[reflected(cell, SIDE, symmetry)]).join("");
}

/** Whoever slides over the hatch falls in. */
function slide(tiles: string, from: number, dir: number): number {
  let cell = from;
  for (let next; tiles[cell] !== "*" && (next = beside(tiles, cell, dir)) >= 0;) cell = next;
  return cell;
}

/** The first slide of a shortest way to the hatch, if there is a way. */
export function nextSlide({ tiles = "", trail = [] }: PuzzleScene): number | undefined {
  const reached = [...trail];
  const firstSlides: number[] = [];
  for (let index = 0; index < reached.length; index++) {
    for (let dir = 0; dir < DIRECTION_COUNT; dir++) {
      const cell = slide(tiles, reached[index] ?? 0, dir);
      const first = firstSlides[index - 1] ?? dir;
      if (tiles[cell] === "*") return first;
      if (reached.includes(cell)) continue;
      reached.push(cell);
      firstSlides.push(first);
    }
  }
  return undefined;
}

const placeOf = ({ secret, dial }: DeviceMemory): number => (dial ? dial - 1 : secret.indexOf("@"));
const roofOf = (memory: DeviceMemory): PuzzleScene => ({
  tiles: memory.secret.replace("@", "."),
  trail: [placeOf(memory)],
});

export const SLIDE = frozen<Device>({
  action: "step",
  restarts: true,
  inputs: () => upTo(DIRECTION_COUNT),
  accepts: (arg) => isIndex(arg, DIRECTION_COUNT),

  work(memory, arg) {
    const from = placeOf(memory);
    const to = slide(memory.secret, from, Number(arg));
    if (to === from) return "barred";
    memory.dial = to + 1;
    return memory.secret[to] === "*" ? "right" : "moved";
  },

  answer: (memory) => nextSlide(roofOf(memory))?.toString(),
  show: (memory, scene) => void Object.assign(scene, roofOf(memory)),
});
