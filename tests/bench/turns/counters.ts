// Two ways to count each turn of the event loop. A counter has `options` for `startSteppedFirmware`, and `take`, which
// returns the turns since the last call.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { C_FLAGS, compile } from "../../../host/addon";
import { ROOT } from "../../../host/paths";

const OUT = join(ROOT, "build", "callgrind");
const CALLGRIND_STATUS = /^(instrumentation|executed|distinct|events|part|threads|current|frames|function|calls)\b/;

/**
 * Counts x86-64 instructions in each callback that enters XS. A garbage collection falls on whichever turn fills
 * the heap, so it is reported apart, and one run then compares with the next.
 */
export function callgrindCounter() {
  const marks = join(OUT, "marks.so");
  mkdirSync(OUT, { recursive: true });
  compile([...C_FLAGS, "-std=gnu11", "-shared", "-fPIC", join(ROOT, "tests/bench/turns/marks.c"), "-o", marks]);
  const turns = [];
  let [mark, turnStart, collectionStart] = ["", 0, 0];

  function note(count) {
    if (mark === "turn") turnStart = count;
    else if (mark === "turn's end") turns.push({ instructions: count - turnStart });
    else if (mark === "collection") collectionStart = count;
    else {
      turns.push({ instructions: count - collectionStart, collection: true });
      turnStart += count - collectionStart;
    }
  }

  function onLine(line) {
    const [, name, count] = /\*\* mark (.*)|^events-1: (\d+)/.exec(line) ?? [];
    if (name) mark = name;
    if (count) note(Number(count));
    return !!name || CALLGRIND_STATUS.test(line);
  }

  const wrapper = ["valgrind", "--tool=callgrind", `--callgrind-out-file=${join(OUT, "profile")}`, "--log-fd=1"];
  return { options: { wrapper, env: { LD_PRELOAD: marks }, onLine }, take: () => turns.splice(0) };
}

const CHIP_MHZ = 160;
const CYCLES_AN_INSTRUCTION = 1.4;
const CYCLES_A_MISS = 210;

/** For a simulator of the chip that takes the Linux runner's command line, and prints `turn INSTRUCTIONS CACHE_MISSES`. */
export function simulatorCounter(runner) {
  const turns = [];
  function onLine(line) {
    const [, instructions, misses] = /turn (\d+) (\d+)$/.exec(line)?.map(Number) ?? [];
    if (instructions === undefined) return false;
    turns.push({ instructions, ms: (instructions * CYCLES_AN_INSTRUCTION + misses * CYCLES_A_MISS) / CHIP_MHZ / 1000 });
    return true;
  }
  return { options: { runner, env: { MAZE32_TURNS: "1" }, onLine }, take: () => turns.splice(0) };
}
