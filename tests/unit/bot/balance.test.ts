import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../../host/paths";
import { readOptions } from "../../../scripts/balance/options";

async function balance(...args) {
  return (await promisify(execFile)(process.execPath, ["scripts/run.js", "scripts/balance.ts", ...args], { cwd: ROOT }))
    .stdout;
}

test("--json prints one line, in which a sample of matches all finish, the middle one in about five minutes", async () => {
  const line = await balance("--json", "--seeds", "40");
  expect(line).toMatch(/^\{.*\}\n$/);
  const { finished, median } = JSON.parse(line);
  expect(finished).toBe(40);
  expect(median).toBeGreaterThanOrEqual(4);
  expect(median).toBeLessThanOrEqual(6);
});

describe("over 1,000 seeds with the lobby's defaults", { tags: ["long"] }, () => {
  let figures;
  beforeAll(async () => {
    figures = JSON.parse(await balance("--json"));
  }, 900_000);

  test("every match between bots finishes, most in about five minutes", () => {
    expect(figures.finished).toBe(1000);
    expect(figures.p10).toBeGreaterThanOrEqual(2.5);
    expect(figures.median).toBeGreaterThanOrEqual(4);
    expect(figures.median).toBeLessThanOrEqual(6);
    expect(figures.p90).toBeLessThanOrEqual(9);
  });

  test("the key takes no fewer moves than the exit", () => {
    expect(figures.keyMoves).toBeGreaterThanOrEqual(figures.exitMoves);
  });

  test("each slot wins 45 to 55% of decided matches", () => {
    const [first, second] = figures.wins;
    expect(Math.abs(first / (first + second) - 0.5)).toBeLessThanOrEqual(0.05);
  });

  test("the players meet, or one finds the other's key, in at least a third of matches", () => {
    expect(figures.contact).toBeGreaterThanOrEqual(1000 / 3);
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
