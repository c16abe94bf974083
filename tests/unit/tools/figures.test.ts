import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { faultsOf, PAGE, pageWith, recordedFigures } from "../../bench/figures";

const row = (figures) => ({ what: "A move", median: 100, worst: 200, ...figures });

test("the docs' tables are the recorded figures", async () => {
  expect(readFileSync(PAGE, "utf8")).toBe(await pageWith(recordedFigures()));
});

test("a median or a worst that is over 15% above its record fails", () => {
  expect(faultsOf([row({ median: 114, worst: 229 })], [row()])).toEqual([]);
  expect(faultsOf([row({ median: 116, worst: 231 })], [row()])).toEqual([
    "A move: the median is 116, and was recorded as 100",
    "A move: the worst is 231, and was recorded as 200",
  ]);
});

test("a passed bound fails with no record, and a missed target does not", () => {
  expect(faultsOf([row({ bound: 199 })], [])).toEqual(["A move: the worst is 200, and may be 199 at most"]);
  expect(faultsOf([row({ bound: 200, target: 150 })], [])).toEqual([]);
});

test("a recorded kind that the run did not cause fails", () => {
  expect(faultsOf([], [row()])).toEqual(["A move: not measured"]);
});
