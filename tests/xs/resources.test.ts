import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../host/paths";
import { findSdk } from "../../scripts/sdk";

// mcconfig takes a source's name with any extension. So the manifest says `build/page`: `build/page.pack` would also
// match the stamp, which names the kind of computer that built it, and a draft left by an interrupted build.
test("the firmware packs the page, and no other file that its build leaves beside it", () => {
  const project = mkdtempSync(join(tmpdir(), "maze32-resources-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const path of ["manifest.json", "device", "modules", "scripts/xs-build.mk"]) {
    cpSync(join(ROOT, path), join(project, path), { recursive: true });
  }
  const output = join(project, "build");
  mkdirSync(output);
  for (const file of ["page.pack", "page.pack.stamp", "page.pack.4242"]) writeFileSync(join(output, file), "");

  // Without `-m`, this only writes the makefile.
  execFileSync("mcconfig", ["-p", "lin", "-t", "build", "-o", output], { cwd: project, env: findSdk().env });
  const makefile = readFileSync(join(output, "tmp/lin/mc/release/maze32/makefile"), "utf8");
  const packed = makefile.match(/(?<=^\$\(DATA_DIR\)\/)[^:]+(?=:)/gm);
  expect(packed).toEqual(["page.pack"]);
});
