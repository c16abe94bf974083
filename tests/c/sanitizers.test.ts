import { execFileSync } from "node:child_process";
import { beforeAll, describe, expect, test } from "vitest";
import { coreSources, MAZE_FOLDER } from "../../host/addon";
import { HUNT_MAZE } from "../../modules/hunt/maze-plan";
import { packOptions } from "../../modules/maze/options";
import { MODES } from "../../modules/modes";
import { buildProgram, ENV, sanitizersWork } from "./program";

let program;

function run(job, { mode = "classic", ...options } = {}) {
  const input = Buffer.from(packOptions({ width: 128, height: 64, seed: 1, plan: MODES[mode].maze, ...options }));
  return execFileSync(program, [job], { input, env: ENV, encoding: "utf8" });
}

const available = sanitizersWork("maze");
if (!available)
  process.stderr.write("\nSKIPPED the C tests: this compiler cannot build and run with ASan and UBSan.\n");

describe.skipIf(!available)("under ASan and UBSan", () => {
  beforeAll(() => {
    program = buildProgram("maze_test", MAZE_FOLDER, coreSources(), true);
  });

  test("of a sample of sizes, the even ones within each mode's bounds generate, and no other", () => {
    expect(Number(run("some sizes"))).toBe(9 * 4);
    expect(Number(run("some sizes", { mode: "expedition" }))).toBe(6 * 3);
  });

  test("every even size from 16 × 12 to 128 × 64 generates, and no other", { tags: ["long"] }, () => {
    expect(Number(run("every size"))).toBe(57 * 27);
  });

  test("every even size from 48 × 24 generates an Expedition", { tags: ["long"] }, () => {
    expect(Number(run("every size", { mode: "expedition" }))).toBe(41 * 21);
  });

  test.each(["classic", "expedition"])("no tuning takes a %s generator outside its memory", (mode) => {
    const made = Number(run("random options", { width: 48, height: 24, mode }));
    expect(made).toBeGreaterThan(100);
    expect(made).toBeLessThan(300);
  });

  test.each(["classic", "expedition"])("no corrupt %s maze takes the validator outside its memory", (mode) => {
    expect(Number(run("corrupt mazes", { width: 48, height: 24, mode }))).toBeGreaterThan(1000);
  });

  test.each([
    ["nothing", "passed"],
    ["another width", "size"],
    ["a hole in the border", "border"],
    ["another extension", "objects"],
    ["a kind from another mode", "objects"],
    ["a missing key", "objects"],
    ["an exit inland", "objects"],
    ["an exit facing inwards", "objects"],
    ["two objects on a cell", "overlap"],
    ["one wall without a twin", "symmetry"],
    ["one object without a twin", "symmetry"],
    ["twin landmarks that differ", "symmetry"],
    ["lopsided regions", "symmetry"],
    ["a walled-off cell", "reachability"],
    ["no loops", "cycles"],
    ["two crossings", "crossings"],
    ["a key beside the start", "key_distance"],
    ["a key beside the exit", "exit_distance"],
  ])("the validator answers %s with “%s”", (damage, check) => {
    expect(run(damage)).toBe(check);
  });

  test.each([
    ["nothing", "passed"],
    ["a wall at sea", "sea"],
    ["a gap in the shore", "sea"],
    ["a sunken chest", "sites"],
    ["a floating compass", "sites"],
    ["no matches", "sites"],
    ["no way round the sea", "mainland"],
  ])("in an Expedition, the validator answers %s with “%s”", (damage, check) => {
    expect(run(damage, { mode: "expedition" })).toBe(check);
  });

  describe("in a Hunt", () => {
    const hunt = { width: 22, height: 12, plan: HUNT_MAZE };

    test("no size, tuning or corrupt maze takes the core outside its memory", () => {
      expect(Number(run("some sizes", hunt))).toBeGreaterThan(20);
      expect(Number(run("random options", hunt))).toBeGreaterThan(200);
      expect(Number(run("corrupt mazes", hunt))).toBeGreaterThan(500);
    });

    test("added pick-ups fill the table of fixtures and no more", () => {
      expect(Number(run("fill with pick-ups", hunt))).toBe(112);
    });

    test.each([
      ["nothing", "passed"],
      ["a key from the generator", "objects"],
      ["one wall without a twin", "symmetry"],
      ["a walled-off cell", "reachability"],
      ["a dead end", "bottleneck"],
      ["two loops that share a cell", "bottleneck"],
      ["an open square", "open_square"],
      ["a door in a corner", "doors"],
      ["two doors", "doors"],
      ["a start beside a door", "starts"],
    ])("the validator answers %s with “%s”", (damage, check) => {
      expect(run(damage, hunt)).toBe(check);
    });
  });
});
