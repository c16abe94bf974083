import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { TUNING } from "../../../modules/tuning";
import { botMatch, fileOfMatch } from "../../support/history";
import { RACES } from "../../support/races";

// A new maze, rule or bot changes the match, and so its file. Nothing else may.
test("each race's pinned match is stored as the same bytes (`npm run pin` accepts new ones)", async () => {
  const lines = RACES.map((mode) => {
    const file = fileOfMatch(botMatch({ mode, size: TUNING.maps.medium }), ["Ёжик🐺", "Боря"]);
    return `${mode} ${file.length} ${createHash("sha256").update(file).digest("hex")}\n`;
  });
  await expect(lines.join("")).toMatchFileSnapshot("pinned-files.txt");
});
