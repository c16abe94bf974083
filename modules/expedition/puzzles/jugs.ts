// Two buckets with no marks, and a tap. The secret is their sizes and the amount wanted; the dial is what they hold.
import { frozen } from "../../shared/frozen";
import type { SeededRandom } from "../random";
import type { PuzzleScene } from "../wire";
import type { Device, DeviceMemory } from "./puzzle";
import { digitsOf, isIndex, upTo } from "./secrets";

/** Each takes ten moves at the least. */
const TASKS = frozen(["492", "497", "4b5", "4b6", "576", "584", "592", "5b2", "5b9", "6b2", "796", "7a9"]);
const FILL = 0;
const EMPTY = 1;
const POUR = 2;
/** What can be done with one bucket. */
const DEEDS = 3;
/** The dial is the large bucket's water, times this, plus the small one's. */
const LARGE = 16;

export const dealJugs = (random: SeededRandom): string => random.pick(TASKS);

function apply(move: number, levels: number[], sizes: readonly number[]): void {
  const bucket = move < DEEDS ? 0 : 1;
  const held = levels[bucket] ?? 0;
  const other = levels[1 - bucket] ?? 0;
  const poured = move % DEEDS === POUR ? Math.min(held, (sizes[1 - bucket] ?? 0) - other) : 0;
  levels[bucket] = move % DEEDS === FILL ? (sizes[bucket] ?? 0) : move % DEEDS === EMPTY ? 0 : held - poured;
  levels[1 - bucket] = other + poured;
}

/** The water is always passed the same way: one bucket is filled when empty, and the other emptied when full. */
function passOn(from: number, levels: readonly number[], sizes: readonly number[]): number {
  if (levels[1 - from] === sizes[1 - from]) return (1 - from) * DEEDS + EMPTY;
  return from * DEEDS + (levels[from] === 0 ? FILL : POUR);
}

/** Passing the water on either way measures out every amount in the end. This is the first move of the shorter. */
export function nextPour({ levels = [], sizes = [], wanted = 0 }: PuzzleScene): number {
  const ways = [[...levels], [...levels]];
  for (let from = 0; ; from = 1 - from) {
    const way = ways[from] ?? [];
    apply(passOn(from, way, sizes), way, sizes);
    if (way.includes(wanted)) return passOn(from, levels, sizes);
  }
}

function buckets({ secret, dial }: DeviceMemory): { levels: number[]; sizes: number[]; wanted: number } {
  const [small = 0, large = 0, wanted = 0] = digitsOf(secret);
  return { levels: [dial % LARGE, Math.floor(dial / LARGE)], sizes: [small, large], wanted };
}

export const JUGS = frozen<Device>({
  action: "pour",
  inputs: () => upTo(2 * DEEDS),
  accepts: (arg) => isIndex(arg, 2 * DEEDS),

  work(memory, arg) {
    const { levels, sizes, wanted } = buckets(memory);
    const before = memory.dial;
    apply(Number(arg), levels, sizes);
    memory.dial = (levels[0] ?? 0) + (levels[1] ?? 0) * LARGE;
    if (levels.includes(wanted)) return "right";
    // Both empty or both full is the beginning again.
    const inVain = memory.dial === 0 || levels.join() === sizes.join();
    return memory.dial === before ? "barred" : inVain ? "astray" : "moved";
  },

  answer: (memory) => String(nextPour(buckets(memory))),
  show: (memory, scene) => void Object.assign(scene, buckets(memory)),
});
