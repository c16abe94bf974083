import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../host/paths";
import { chooseTiers, planSteps } from "../../../scripts/test/plan";

const noObstacle = () => undefined;
const namesOf = (words) => planSteps(chooseTiers(words), noObstacle).steps.map(({ name }) => name);

test("CI and the extra tier together run every step once", () => {
  const inCi = /^npm run test:all -- ([a-z ]+) \|\|/m.exec(readFileSync(join(ROOT, ".ci/run"), "utf8"))[1].split(" ");
  expect([["quick"], inCi, ["extra"]].flatMap(namesOf).sort()).toEqual(namesOf([]).sort());
});

test("a run names each tier that it leaves out", () => {
  expect(planSteps(chooseTiers([]), noObstacle).skipped).toEqual([]);
  expect(planSteps(chooseTiers(["--rest"]), noObstacle).skipped).toEqual([
    expect.stringContaining("npm run test:all -- quick"),
  ]);
});

test("without an SDK the steps on Node run, and the firmware is called untested", () => {
  const { steps, skipped } = planSteps(chooseTiers([]), () => "No SDK.");
  expect(new Set(steps.map(({ env }) => env.MAZE32_SERVER))).toEqual(new Set(["node"]));
  expect(skipped).toEqual(Array(2).fill(expect.stringMatching(/^SKIPPED .* UNTESTED\. No SDK\.$/)));
});

test("a word that is no tier is refused", () => {
  expect(() => chooseTiers(["xs", "constructor"])).toThrow("quick, browser, xs, chip, extra");
});
