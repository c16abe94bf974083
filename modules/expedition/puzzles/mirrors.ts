// The secret is the solved grid, and the dial has a bit for each cell whose mirror is turned from it.
import { frozen } from "../../shared/frozen";
import type { SeededRandom } from "../random";
import type { Device } from "./puzzle";
import { isIndex, upTo } from "./secrets";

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
    if (cell === "/") [dx, dy] = [-dy, -dx];
    if (cell === "\\") [dx, dy] = [dy, dx];
  }
  return beam;
}

function turned(secret: string, dial: number): string {
  const turn = (cell: string): string => (cell === "/" ? "\\" : cell === "\\" ? "/" : cell);
  return Array.from(secret, (cell, index) => (dial & (1 << index) ? turn(cell) : cell)).join("");
}

function hitsTarget(grid: string): boolean {
  return trace(grid).includes(grid.indexOf("*"));
}

/** Lays a path of six turns. Each leg has a row or a column to itself, so no mirror can stand in another leg's way. */
export function layMirrors(random: SeededRandom): string {
  const grid = upTo(SIDE * SIDE).map(() => ".");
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

export const MIRRORS = frozen<Device>({
  action: "turn",
  inputs: (secret) => upTo(secret.length).filter((index) => isMirror(secret[index])),
  accepts: (arg, secret) => isIndex(arg, secret.length) && isMirror(secret[arg]),

  start(secret, random) {
    // At least one way of turning the mirrors misses: the solution with its last mirror turned back on itself.
    for (;;) {
      const dial = random.below(1 << secret.length);
      if (!hitsTarget(turned(secret, dial))) return dial;
    }
  },

  work(memory, arg) {
    const { secret } = memory;
    memory.dial ^= 1 << Number(arg);
    const beam = trace(turned(secret, memory.dial));
    const target = secret.indexOf("*");
    const away = (index: number): number =>
      Math.abs((index % SIDE) - (target % SIDE)) + Math.abs(Math.floor(index / SIDE) - Math.floor(target / SIDE));
    if (beam.includes(target)) return "right";
    // There may be more ways than the one that was laid, so no turn is called wrong.
    if (!(memory.dial & (1 << Number(arg)))) return "moved";
    return beam.some((index) => away(index) === 1) ? "near" : "astray";
  },

  /** The first mirror that leads the beam astray. */
  answer: ({ secret, dial }) =>
    trace(turned(secret, dial))
      .find((index) => isMirror(secret[index]) && dial & (1 << index))
      ?.toString(),

  show({ secret, dial }, scene, powered) {
    scene.grid = turned(secret, dial);
    if (powered) scene.beam = trace(scene.grid);
  },
});
