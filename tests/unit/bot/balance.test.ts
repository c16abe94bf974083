import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../../host/paths";
import { readOptions } from "../../../scripts/balance/options";

async function balance(...args) {
  return (await promisify(execFile)(process.execPath, ["scripts/run.js", "scripts/balance.ts", ...args], { cwd: ROOT }))
    .stdout;
}

test("--json prints one line, in which a sample of matches all finish, the middle one in about five minutes", async () => {
  const line = await balance("--json", "--seeds", "150");
  expect(line).toMatch(/^\{.*\}\n$/);
  const { finished, median } = JSON.parse(line);
  expect(finished).toBe(150);
  expect(median).toBeGreaterThanOrEqual(4);
  expect(median).toBeLessThanOrEqual(6);
});

const figuresOf = async (...args) => JSON.parse(await balance("--json", ...args));
const between = (least, most) => expect.toSatisfy((value) => value >= least && value <= most, `${least} to ${most}`);
const atLeast = (least) => between(least, Infinity);

function expectFair({ wins: [first, second], draws }) {
  expect(Math.abs(first / (first + second) - 0.5)).toBeLessThanOrEqual(0.05);
  expect(draws).toBeLessThanOrEqual(30);
}

describe("over 1,000 seeds", { tags: ["long"] }, () => {
  test("Classic takes about five minutes, and its players see, meet and rob each other", async () => {
    const figures = await figuresOf();
    expect(figures).toMatchObject({
      ...{ finished: 1000, p10: atLeast(2.5), median: between(4, 6), p90: between(0, 8) },
      ...{ contact: atLeast(1000 / 3), sighted: atLeast(500), met: atLeast(200) },
      ...{ thefts: atLeast(100), theftCost: between(10, 45), keyMoves: atLeast(figures.exitMoves) },
    });
    expectFair(figures);
  });

  test.each(["short", "medium"])("on the %s map too, the key takes no fewer moves than the exit", async (map) => {
    const figures = await figuresOf("--map", map);
    expect(figures.keyMoves).toBeGreaterThanOrEqual(figures.exitMoves);
    expectFair(figures);
  });

  test("a Duel is quicker and closer, and its sparks bring more comebacks", async () => {
    const [figures, bare] = [await figuresOf("--mode", "duel"), await figuresOf("--mode", "duel", "--no-items")];
    expect(figures).toMatchObject({
      ...{ finished: 1000, median: between(2, 4), p90: between(0, 5.5), sighted: atLeast(700), met: atLeast(350) },
      ...{ thefts: between(250, 600), theftCost: between(10, 30), comebacks: atLeast(bare.comebacks + 80) },
    });
    expectFair(figures);
  });

  test("every Expedition finishes, in 8 to 15 minutes as a rule, and at least half of them in trials", async () => {
    const figures = await figuresOf("--mode", "expedition");
    expect(figures).toMatchObject({
      ...{ finished: 1000, median: between(8, 15), trialShare: atLeast(0.5), longestWalk: between(0, 60) },
    });
    expectFair(figures);
  });

  test.each(["classic", "duel"])("in %s, a hard bot beats an easy one three times in four", async (mode) => {
    const { wins } = await figuresOf("--mode", mode, "--levels", "hard,easy", "--seeds", "100");
    expect(wins[0]).toBeGreaterThanOrEqual(75);
  });
});

test("the chart has a place for every match", async () => {
  const text = await balance("--seeds", "12", "--first-seed", "4294967284", "--map", "short");
  const bars = [...text.matchAll(/\|█* (\d+)$/gm)].map(([, count]) => Number(count));
  expect(bars.reduce((sum, count) => sum + count)).toBe(12);
  expect(text).toContain("finished  12 of 12");
});

test.each([
  [["--seeds", "0"], "--seeds must be at least 1"],
  [["--seeds", "many"], "--seeds takes a whole number"],
  [["--seeds", "2", "--first-seed", "4294967295"], "--first-seed takes a whole number"],
  [["--mode", "chess"], "--mode takes one of classic, duel, expedition"],
  [["--levels", "easy,hard,hard"], "--levels takes one of"],
  [["--sedes", "3"], "--sedes"],
])("%j is refused with a reason", (args, reason) => {
  expect(() => readOptions(args)).toThrow(reason);
});
