// Two buckets with no marks, and a tap. The secret is their sizes and the amount wanted; the state is what they hold.
import { frozen } from "../../shared/frozen";
import type { SeededRandom } from "../../match/random";
import type { PuzzleScene } from "../wire";
import type { Device, DeviceMemory } from "./puzzle";
import { digitAt, isIndex, upTo } from "./secrets";

/** Each takes ten moves at the least. */
const TASKS = frozen(["492", "497", "4b5", "4b6", "576", "584", "592", "5b2", "5b9", "6b2", "796", "7a9"]);
const FILL = 0;
const EMPTY = 1;
const POUR = 2;
/** What can be done with one bucket. */
const MOVES_PER_BUCKET = 3;

export const dealJugs = (random: SeededRandom): string => random.pick(TASKS);

function apply(move: number, levels: number[], sizes: readonly number[]): void {
  const bucket = move < MOVES_PER_BUCKET ? 0 : 1;
  const held = levels[bucket] ?? 0;
  const other = levels[1 - bucket] ?? 0;
  const poured = move % MOVES_PER_BUCKET === POUR ? Math.min(held, (sizes[1 - bucket] ?? 0) - other) : 0;
  levels[bucket] =
    move % MOVES_PER_BUCKET === FILL ? (sizes[bucket] ?? 0) : move % MOVES_PER_BUCKET === EMPTY ? 0 : held - poured;
  levels[1 - bucket] = other + poured;
}

/** The water is always passed the same way: one bucket is filled when empty, and the other emptied when full. */
function passOn(from: number, levels: readonly number[], sizes: readonly number[]): number {
  if (levels[1 - from] === sizes[1 - from]) return (1 - from) * MOVES_PER_BUCKET + EMPTY;
  return from * MOVES_PER_BUCKET + (levels[from] === 0 ? FILL : POUR);
}

/** Passing the water on either way measures out every amount in the end. This is the first move of the shorter. */
export function nextPour({ levels = [], sizes = [], wanted = 0 }: PuzzleScene): number {
  const ways = [levels.slice(), levels.slice()];
  for (let from = 0; ; from = 1 - from) {
    const way = ways[from] ?? [];
    apply(passOn(from, way, sizes), way, sizes);
    if (way[0] === wanted || way[1] === wanted) return passOn(from, levels, sizes);
  }
}

type Levels = readonly number[];

function buckets({ secret, state }: DeviceMemory<Levels>): { levels: Levels; sizes: number[]; wanted: number } {
  return { levels: state ?? [0, 0], sizes: [digitAt(secret, 0), digitAt(secret, 1)], wanted: digitAt(secret, 2) };
}

export const JUGS = frozen<Device<Levels>>({
  action: "pour",
  inputs: () => upTo(2 * MOVES_PER_BUCKET),
  accepts: (arg) => isIndex(arg, 2 * MOVES_PER_BUCKET),

  work(memory, arg) {
    const { levels: before, sizes, wanted } = buckets(memory);
    const levels = before.slice();
    apply(Number(arg), levels, sizes);
    memory.state = levels;
    if (levels.includes(wanted)) return "right";
    if (levels[0] === before[0] && levels[1] === before[1]) return "barred";
    // Both empty or both full is the beginning again.
    const empty = levels[0] === 0 && levels[1] === 0;
    return empty || (levels[0] === sizes[0] && levels[1] === sizes[1]) ? "astray" : "moved";
  },

  answer: (memory) => String(nextPour(buckets(memory))),
  show: (memory, scene) => void Object.assign(scene, buckets(memory)),
});
