import { spawnSync } from "node:child_process";
import { beforeAll, describe, expect, test } from "vitest";
import { loadMazeCore } from "../../host/maze";
import { HUNT_MAZE, huntMazeSize } from "../../modules/hunt/maze-plan";
import { mazeMaker } from "../../modules/maze/maker";
import { packOptions } from "../../modules/maze/options";
import { MODES } from "../../modules/modes";
import { hashOfMaze, PINNED } from "../support/pinned";
import { buildRv32, NO_RV32, packAll, QEMU, runRv32 } from "./rv32";

if (NO_RV32) process.stderr.write(`\nSKIPPED the maze on RISC-V: ${NO_RV32}.\n`);

describe.skipIf(NO_RV32)("on rv32imac", () => {
  const core = loadMazeCore();
  const options = (width, height, seed, mode = "classic") => ({ width, height, seed, plan: MODES[mode].maze });
  let program;
  beforeAll(() => void (program = buildRv32({ counting: false })));

  test.each(PINNED)("seed $seed at $width × $height has its pinned hash", ({ width, height, seed, hash }) => {
    const [{ data }] = runRv32(program, [options(width, height, seed)]);
    const reader = Object.create(core, { generate: { value: () => ({ data }) } });
    expect(hashOfMaze(mazeMaker(reader)(options(width, height, seed)))).toBe(hash);
  });

  const race = (mode) => (n) => options(48 + 2 * n, 64 - 2 * (n % 21), n * 99991007, mode);
  test.each([
    ["Classic", race("classic")],
    ["Expedition", race("expedition")],
    ["Hunt", (n) => ({ ...huntMazeSize(4 + (n % 7)), seed: n * 99991007, plan: HUNT_MAZE })],
  ])("%s mazes equal Node's, bit for bit", (_mode, recipe) => {
    const recipes = Array.from({ length: 41 }, (_, n) => recipe(n));
    const hex = ({ data }) => Buffer.from(data).toString("hex");
    expect(runRv32(program, recipes).map(hex)).toEqual(recipes.map((each) => hex(core.generate(packOptions(each)))));
  });

  test("the core links with no library, and its stack stays under 1 KiB at the largest size", () => {
    for (const answer of runRv32(program, [options(128, 64, 1), options(128, 64, 1, "expedition")])) {
      expect(answer.made).toBe(true);
      expect(answer.stackBytes).toBeLessThan(1024);
    }
  });

  test("the benchmark's instruction count agrees with QEMU's own trace, to within 1%", () => {
    const [{ instructions }] = runRv32(buildRv32({ counting: true }), [options(16, 12, 1)]);
    // QEMU 8.1 renamed this switch.
    const env = { ...process.env, QEMU_SINGLESTEP: "1", QEMU_ONE_INSN_PER_TB: "1" };
    const traced = (width) => {
      const input = packAll([options(width, 12, 1)]);
      const { stderr } = spawnSync(QEMU, ["-d", "exec,nochain", program], { input, env, maxBuffer: 2 ** 28 });
      return String(stderr).match(/^Trace/gm).length;
    };
    // A refused size runs everything but the generator.
    expect(Math.abs((traced(16) - traced(0)) / instructions - 1)).toBeLessThan(0.01);
  });
});
