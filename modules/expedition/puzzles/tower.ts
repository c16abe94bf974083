// Cheeses on three trays, never a larger on a smaller. The state is each one's tray, smallest first.
import { frozen } from "../../shared/frozen";
import type { PuzzleScene } from "../wire";
import type { Device } from "./puzzle";
import { isIndex, upTo } from "./secrets";

const TRAYS = 3;
const CHEESES = 5;
const LAST_TRAY = 2;
/** A deal needs 17 to 22 moves, so it is never the full stack that people know by heart. */
const FEWEST_MOVES = 17;

const third = (one: number, other: number): number => TRAYS - one - other;

/** The largest cheese that is out of place needs all the smaller ones on the third tray, and so on down. */
export function nextShift({ trays = [] }: PuzzleScene): number | undefined {
  let move;
  for (let cheese = trays.length - 1, to = LAST_TRAY; cheese >= 0; cheese--) {
    const from = trays[cheese] ?? to;
    if (from === to) continue;
    move = from * TRAYS + to;
    to = third(from, to);
  }
  return move;
}

export const TOWER = frozen<Device<readonly number[]>>({
  action: "shift",
  inputs: () => upTo(TRAYS * TRAYS),
  accepts: (arg) => isIndex(arg, TRAYS * TRAYS),

  // Each cheese that is out of place costs a power of two, so the bits of the number of moves say which are.
  start(_secret, random) {
    const moves = FEWEST_MOVES + random.below(6);
    const trays: number[] = [];
    for (let cheese = CHEESES - 1, to = LAST_TRAY; cheese >= 0; cheese--) {
      const tray = moves & (1 << cheese) ? (to + 1 + random.below(2)) % TRAYS : to;
      trays.unshift(tray);
      if (tray !== to) to = third(tray, to);
    }
    return trays;
  },

  work(memory, arg) {
    const trays = memory.state?.slice() ?? [];
    const from = Math.floor(Number(arg) / TRAYS);
    const to = Number(arg) % TRAYS;
    const top = trays.indexOf(from);
    if (top < 0 || from === to) return "barred";
    if (trays.slice(0, top).includes(to)) return "wrong";
    trays[top] = to;
    memory.state = trays;
    return trays.every((tray) => tray === LAST_TRAY) ? "right" : "moved";
  },

  answer: ({ state }) => nextShift({ trays: state })?.toString(),
  show: ({ state }, scene) => void (scene.trays = state),
});
