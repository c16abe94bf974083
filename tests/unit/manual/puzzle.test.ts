import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ADDON_FILE, ROOT } from "../../../host/paths";
import { copyOf, edit } from "./copy";

test("the manual's example of a puzzle passes the tests that the manual names", { tags: ["long"] }, () => {
  const copy = copyOf("modules", "client", "host", "tests", "package.json");
  const manual = readFileSync(join(ROOT, "docs/expedition.md"), "utf8");
  const [code] = /^const FRIDGE[^]*?^};$/m.exec(manual);
  const inMode = (file) => join(copy, "modules/expedition", file);
  edit(inMode("puzzles/catalogue.ts"), /^const STUDY/m, (found) => `${code}\n${found}`);
  edit(inMode("puzzles/catalogue.ts"), /SAFE, ORGAN/, (found) => `${found}, FRIDGE`);
  edit(inMode("places.ts"), /type PuzzleId =/, (found) => `${found} | "fridge"`);
  edit(inMode("story.ts"), /type PuzzleLine =/, (found) => `${found} | "fridge.clue" | "fridge.lit"`);
  // The copy needs nothing built but the addon, which it shares.
  edit(join(copy, "host/paths.ts"), /ADDON_FILE = .*/, () => `ADDON_FILE = ${JSON.stringify(ADDON_FILE)};`);
  const config = { test: { tags: [{ name: "long" }], testTimeout: 180_000, maxWorkers: 1 } };
  writeFileSync(join(copy, "vitest.config.js"), `export default ${JSON.stringify(config)};`);

  for (const command of ["tsc -p modules", "vitest run tests/unit/expedition --tags-filter !long"]) {
    const { status, stdout, stderr } = spawnSync("npx", command.split(" "), { cwd: copy, encoding: "utf8" });
    expect(status, stdout + stderr).toBe(0);
  }
});
