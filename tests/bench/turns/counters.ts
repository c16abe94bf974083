// Two ways to count each turn of the event loop. A counter has `options` for `startSteppedFirmware`, and `take`, which
// returns the turns since the last call and is called only while the firmware is idle.
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../../../host/paths";

const DUMPS = join(ROOT, "build", "callgrind", `turns.${process.pid}`);

/**
 * Counts x86-64 instructions from each entry into XS to its return. A garbage collection falls on whichever turn fills
 * the heap, so it is reported apart, and one run then compares with the next.
 */
export function callgrindCounter() {
  mkdirSync(dirname(DUMPS), { recursive: true });
  writeFileSync(DUMPS, "");
  const cuts = [
    "--zero-before=fxBeginHost",
    "--dump-after=fxEndHost",
    "--dump-before=fxCollect",
    "--dump-after=fxCollect",
  ];
  const output = ["--combine-dumps=yes", "--dump-line=no", `--callgrind-out-file=${DUMPS}`];
  return {
    options: { wrapper: ["valgrind", "--tool=callgrind", ...cuts, ...output] },
    take() {
      const dumps = readFileSync(DUMPS, "latin1").matchAll(/^desc: Trigger: (.*)$[^]*?^summary: (\d+)/gm);
      truncateSync(DUMPS);
      const turns = [];
      let instructions = 0;
      for (const [, trigger, count] of dumps) {
        if (trigger === "--dump-after=fxCollect") turns.push({ instructions: Number(count), collection: true });
        else instructions += Number(count);
        if (trigger !== "--dump-after=fxEndHost") continue;
        turns.push({ instructions });
        instructions = 0;
      }
      return turns;
    },
  };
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
