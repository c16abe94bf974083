// The secret is the solved grid, and the state is the grid as it stands.
import { frozen } from "../../shared/frozen";
import type { SeededRandom } from "../../match/random";
import type { Device } from "./puzzle";
import { isIndex, upTo } from "./secrets";
import { withTile } from "./tiles";

const SIDE = 5;
const LAMP_ROW = 2;
const DECOYS = 3;

export function isMirror(cell: string | undefined): boolean {
  return cell === "/" || cell === "\\";
}

/** The cells that the beam passes until it hits the target or a wall. It cannot loop, as light is reversible. */
function trace(grid: ArrayLike<string>): number[] {
  const beam: number[] = [];
  for (let x = 0, y = LAMP_ROW, dx = 1, dy = 0; x >= 0 && x < SIDE && y >= 0 && y < SIDE; x += dx, y += dy) {
    const cell = grid[y * SIDE + x];
    beam.push(y * SIDE + x);
    if (cell === "*") break;
    if (cell === ".") continue;
    const sign = cell === "/" ? -1 : 1;
    const oldDx = dx;
    dx = sign * dy;
    dy = sign * oldDx;
  }
  return beam;
}

/** The grid with this cell's mirror turned, if it has one. */
function turned(grid: string, cell: number): string {
  const tile = grid[cell];
  return isMirror(tile) ? withTile(grid, cell, tile === "/" ? "\\" : "/") : grid;
}

function areNeighbours(one: number, other: number): boolean {
  const gap = Math.abs(one - other);
  return gap === SIDE || (gap === 1 && Math.abs((one % SIDE) - (other % SIDE)) === 1);
}

function hitsTarget(grid: string): boolean {
  return trace(grid).includes(grid.indexOf("*"));
}

/** Lays a path of six turns. Each leg has a row or a column to itself, so no mirror can stand in another leg's way. */
export function layMirrors(random: SeededRandom): string {
  const grid = new Array<string>(SIDE * SIDE).fill(".");
  const columns = random.shuffled(upTo(SIDE));
  const rows = random.shuffled(upTo(SIDE).filter((row) => row !== LAMP_ROW));
  let x = columns.pop() ?? 0;
  let y = LAMP_ROW;
  let heading = 1;
  const turnTowards = (next: number, from: number): void => {
    const onward = Math.sign(next - from);
    grid[y * SIDE + x] = onward === heading ? "\\" : "/";
    heading = onward;
  };
  for (const row of rows.slice(1)) {
    const column = columns.pop() ?? 0;
    turnTowards(row, y);
    y = row;
    turnTowards(column, x);
    x = column;
  }
  grid[y * SIDE + x] = "*";

  const path = trace(grid);
  const free = random.shuffled(upTo(grid.length).filter((index) => !path.includes(index)));
  for (const index of free.slice(0, DECOYS)) grid[index] = random.pick(["/", "\\"]);
  return grid.join("");
}

export const MIRRORS = frozen<Device<string>>({
  action: "turn",
  inputs: (secret) => upTo(secret.length).filter((index) => isMirror(secret[index])),
  accepts: (arg, secret) => isIndex(arg, secret.length) && isMirror(secret[arg]),

  start(secret, random) {
    // At least one way of turning the mirrors misses: the solution with its last mirror turned back on itself.
    for (;;) {
      const turns = random.below(1 << secret.length);
      let grid = secret;
      for (let cell = 0; cell < SIDE * SIDE; cell++) if (turns & (1 << cell)) grid = turned(grid, cell);
      if (!hitsTarget(grid)) return grid;
    }
  },

  work(memory, arg) {
    const { secret, state = secret } = memory;
    const mirror = Number(arg);
    const grid = (memory.state = turned(state, mirror));
    const beam = trace(grid);
    const target = secret.indexOf("*");
    if (beam.includes(target)) return "right";
    // There may be more ways than the one that was laid, so no turn is called wrong.
    if (grid[mirror] === secret[mirror]) return "moved";
    return beam.some((index) => areNeighbours(index, target)) ? "near" : "astray";
  },

  /** The first mirror that leads the beam astray. */
  answer: ({ secret, state = secret }) =>
    trace(state)
      .find((index) => state[index] !== secret[index])
      ?.toString(),

  show({ secret, state = secret }, scene, powered) {
    scene.grid = state;
    if (powered) scene.beam = trace(scene.grid);
  },
});
