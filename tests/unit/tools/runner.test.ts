import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lastWords, runQueues, summary } from "../../../scripts/test/runner";

const quietly = () => {};

test("a failed step stops nothing, and the summary names it and whatever was skipped", async () => {
  const steps = [
    { name: "first", command: "exit 3" },
    { name: "second", command: 'echo "SKIPPED $WHAT" >&2', env: { WHAT: "the moon" } },
  ];
  expect(summary(await runQueues([steps], quietly))).toEqual([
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
  const lines = lastWords(await runQueues([steps], quietly));
  expect([lines[0], lines[1], lines.at(-2)]).toEqual(['=== The end of "first"', "461", "500"]);
});

test("queues run at once", async () => {
  const folder = mkdtempSync(join(tmpdir(), "maze32-steps-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const env = { PIPE: join(folder, "pipe") };
  await runQueues([[{ name: "make", command: 'mkfifo "$PIPE"', env }]], quietly);
  // Neither end of a named pipe opens without the other.
  const queues = ['cat "$PIPE"', 'echo > "$PIPE"'].map((command) => [{ name: command, command, env }]);
  expect((await runQueues(queues, quietly)).map(({ passed }) => passed)).toEqual([true, true]);
});
