// A floor to be polished: every tile once, and the door's last. The secret is the floor, row by row, with the tiles of
// the only way lettered from `a`, `*` for the door and `#` for a column. The state is the cells that the player has walked.
import { replaceEach } from "../../bytes/engine";
import { frozen } from "../../shared/frozen";
import type { SeededRandom } from "../../match/random";
import type { Device, DeviceMemory } from "./puzzle";
import { digitAt, isIndex, upTo } from "./secrets";
import { beside, DIRECTION_COUNT, reflected, stride, SYMMETRIES } from "./tiles";

export const FLOOR_SIDE = 5;
/** The cells of a way, the door included. */
const WAY_LENGTH = 22;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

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

type Trail = readonly number[];

export function dealFloor(random: SeededRandom): string {
  const way = random.pick(WAYS);
  const symmetry = random.below(SYMMETRIES);
  const floor = new Array<string>(FLOOR_SIDE * FLOOR_SIDE).fill("#");
  for (let place = 0, cell = digitAt(way, 0); place < WAY_LENGTH; place++) {
    if (place > 0) cell += stride(FLOOR_SIDE, digitAt(way, place));
    floor[reflected(cell, FLOOR_SIDE, symmetry)] = place === WAY_LENGTH - 1 ? "*" : LETTERS.charAt(place);
  }
  return floor.join("");
}

/** A finished floor keeps no state, to save RAM for the rest of the match. Its trail can only be the whole way. */
function trailOf(memory: DeviceMemory<Trail>): Trail {
  const { secret, state } = memory;
  return state ?? upTo(memory.has("cracked") ? WAY_LENGTH : 1).map((place) => cellAt(secret, place));
}

/** The cell that comes at this place on the way, counted from 0. */
function cellAt(secret: string, place: number): number {
  return secret.indexOf(place < WAY_LENGTH - 1 ? LETTERS.charAt(place) : "*");
}

/** The direction from one cell to its neighbour, or -1 if it is no neighbour. */
export function towards(tiles: string, from: number, to: number | undefined): number {
  let dir = DIRECTION_COUNT - 1;
  while (dir >= 0 && beside(tiles, FLOOR_SIDE, from, dir) !== to) dir--;
  return dir;
}

function isCornered(secret: string, trail: Trail, cell: number): boolean {
  for (let dir = 0; dir < DIRECTION_COUNT; dir++) {
    const next = beside(secret, FLOOR_SIDE, cell, dir);
    if (next >= 0 && !trail.includes(next)) return false;
  }
  return true;
}

export const PATH = frozen<Device<Trail>>({
  action: "step",
  restarts: true,
  inputs: () => upTo(DIRECTION_COUNT),
  accepts: (arg) => isIndex(arg, DIRECTION_COUNT),

  work(memory, arg) {
    const { secret } = memory;
    const trail = trailOf(memory);
    const cell = beside(secret, FLOOR_SIDE, trail.at(-1) ?? 0, Number(arg));
    if (cell === trail.at(-2)) {
      memory.state = trail.length > 2 ? trail.slice(0, -1) : undefined;
      return "moved";
    }
    if (cell < 0 || trail.includes(cell)) return "barred";
    const atDoor = secret[cell] === "*";
    if (atDoor && trail.length < WAY_LENGTH - 1) return "near";
    memory.state = atDoor ? undefined : trail.concat(cell);
    return atDoor ? "right" : isCornered(secret, trail, cell) ? "wrong" : "moved";
  },

  /** The next step of the solution, or a step back towards it. Undefined if a restart is shorter. */
  answer(memory) {
    const { secret } = memory;
    const trail = trailOf(memory);
    let right = 0;
    while (right < trail.length && secret[trail[right] ?? 0] === LETTERS[right]) right++;
    const strayed = right < trail.length && secret[trail[right] ?? 0] !== "*";
    if (strayed && right < trail.length - right) return undefined;
    return String(towards(secret, trail.at(-1) ?? 0, strayed ? trail.at(-2) : cellAt(secret, trail.length)));
  },

  show(memory, scene) {
    scene.tiles = replaceEach(memory.secret, "a-z", ".");
    scene.trail = trailOf(memory);
  },
});
