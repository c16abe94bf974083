import { expect, test } from "vitest";
import { RACES } from "../../support/races";
import { digest, playScripted } from "../../support/scripted-match";

// A new maze, rule or bot changes these. Nothing else may.
test("a seed and its commands give each role the same messages at the same times (`npm run pin` accepts new ones)", async () => {
  const lines = RACES.flatMap((mode) =>
    [1, 2].map((seed) => {
      const logs = playScripted(mode, seed);
      expect(logs[2].at(-1)).toContain('"reason":"exit"');
      return `${mode} ${seed}: ${logs.map(digest).join(", ")}\n`;
    }),
  );
  await expect(lines.join("")).toMatchFileSnapshot("pinned-matches.txt");
});
