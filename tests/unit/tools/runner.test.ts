import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { failureOutput, runSteps, summary } from "../../../scripts/test/runner";

const quietly = () => {};

test("a failed step stops nothing, and the summary names it and whatever was skipped", async () => {
  const steps = [
    { name: "first", command: "exit 3", uses: "turns" },
    { name: "second", command: 'echo "SKIPPED $WHAT" >&2', env: { WHAT: "the moon" }, uses: "turns" },
  ];
  expect(summary(await runSteps(steps, quietly))).toEqual([
    expect.stringMatching(/^FAILED +first/),
    expect.stringMatching(/^ok +second/),
    "SKIPPED the moon",
  ]);
});

test("the end of a failed step's output is kept for the summary", async () => {
  const steps = [
    { name: "first", command: "seq 500; echo; exit 3" },
    { name: "second", command: "echo fine" },
  ];
  const lines = failureOutput(await runSteps(steps, quietly));
  expect([lines[0], lines[1], lines.at(-2)]).toEqual(['=== The end of "first"', "461", "500"]);
});

test("two steps run at once, but never two that use the same thing", async () => {
  const folder = mkdtempSync(join(tmpdir(), "maze32-steps-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const env = { PIPE: join(folder, "pipe") };
  await runSteps([{ name: "make", command: 'mkfifo "$PIPE"', env }], quietly);
  // Neither end of a named pipe opens without the other, so the first step ends only once the last has begun.
  const steps = [
    { name: "reader", command: 'cat "$PIPE" && rm "$PIPE"', uses: "browser", env },
    { name: "after the reader", command: 'test ! -e "$PIPE"', uses: "browser", env },
    { name: "writer", command: 'echo > "$PIPE"', env },
  ];
  expect((await runSteps(steps, quietly)).map(({ passed }) => passed)).toEqual([true, true, true]);
});
