// A floor to be polished: every tile once, and the door's last. The secret is the cells of the only way, in order. The
// dial is the steps taken, as digits from 1 to 4 in base 4.
import { frozen } from "../../shared/frozen";
import type { SeededRandom } from "../random";
import type { Device, DeviceMemory } from "./puzzle";
import { digitsOf, isIndex, upTo } from "./secrets";
import { beside, DIRECTION_COUNT, reflected, SYMMETRIES } from "./tiles";

const SIDE = 5;
const BARE_FLOOR = ".".repeat(SIDE * SIDE);

/** The first cell, then the directions. The tiles that a way leaves out are columns, and no other way goes round them. */
const WAYS = frozen([
  "f210030012101223221010",
  "l300121210030301121222",
  "4321223030322123300001",
  "a212100303011211232210",
  "n103323301030012121100",
  "6301112323211012233330",
  "7033212321211103301012",
  "0222210103001210122232",
  "c121003033322221103001",
  "3122223301003032223000",
  "h230001122100033332222",
  "h101223330301030112101",
]);

function follow(first: number, steps: readonly number[]): number[] {
  let cell = first;
  return [first, ...steps.map((dir) => (cell = beside(BARE_FLOOR, cell, dir)))];
}

export function dealFloor(random: SeededRandom): string {
  const [first = 0, ...steps] = digitsOf(random.pick(WAYS));
  const symmetry = random.below(SYMMETRIES);
  return follow(first, steps)
    .map((cell) => reflected(cell, SIDE, symmetry).toString(36))
    .join("");
}

function tilesOf(secret: string): string {
  let tiles = "";
  for (let cell = 0; cell < BARE_FLOOR.length; cell++) {
    const place = secret.indexOf(cell.toString(36));
    tiles += place < 0 ? "#" : place === secret.length - 1 ? "*" : ".";
  }
  return tiles;
}

const withoutLast = (dial: number): number => Math.floor((dial - 1) / DIRECTION_COUNT);

function trailOf({ secret, dial }: DeviceMemory): number[] {
  const steps: number[] = [];
  for (let rest = dial; rest > 0; rest = withoutLast(rest)) steps.unshift((rest - 1) % DIRECTION_COUNT);
  return follow(parseInt(secret.charAt(0), 36), steps);
}

/** The direction from one cell to its neighbour. */
export function towards(tiles: string, from: number, to: number | undefined): number {
  return upTo(DIRECTION_COUNT).findIndex((dir) => beside(tiles, from, dir) === to);
}

export const PATH = frozen<Device>({
  action: "step",
  restarts: true,
  inputs: () => upTo(DIRECTION_COUNT),
  accepts: (arg) => isIndex(arg, DIRECTION_COUNT),

  work(memory, arg) {
    const tiles = tilesOf(memory.secret);
    const trail = trailOf(memory);
    const cell = beside(tiles, trail.at(-1) ?? 0, Number(arg));
    if (cell === trail.at(-2)) {
      memory.dial = withoutLast(memory.dial);
      return "moved";
    }
    if (cell < 0 || trail.includes(cell)) return "barred";
    const last = trail.length + 1 === memory.secret.length;
    if (tiles[cell] === "*" && !last) return "near";
    memory.dial = memory.dial * DIRECTION_COUNT + Number(arg) + 1;
    if (last) return "right";
    const stuck = upTo(DIRECTION_COUNT).every((dir) => [-1, ...trail].includes(beside(tiles, cell, dir)));
    return stuck ? "wrong" : "moved";
  },

  /** On along the way; or back to it, unless beginning again is shorter. */
  answer(memory) {
    const way = digitsOf(memory.secret);
    const trail = trailOf(memory);
    const right = trail.findIndex((cell, index) => cell !== way[index]);
    if (right > 0 && right < trail.length - right) return undefined;
    return String(towards(BARE_FLOOR, trail.at(-1) ?? 0, right < 0 ? way[trail.length] : trail.at(-2)));
  },

  show(memory, scene) {
    scene.tiles = tilesOf(memory.secret);
    scene.trail = trailOf(memory);
  },
});
