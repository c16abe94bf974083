import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../../host/paths";

const STEP = /In `(?<file>.+?)`, add to `(?<name>\w+)`(?<english>, and likewise)?[^]*?```ts(?<code>[^]*?)```/g;

/** Puts the code at the end of the type of this name, or at the start of the table. */
function add(path: string, name: string, code: string) {
  const place = new RegExp(`type ${name} =[^;]*|\\b${name}\\b.*\\{$`, "m");
  const source = readFileSync(path, "utf8");
  expect(source, path).toMatch(place);
  writeFileSync(
    path,
    source.replace(place, (found) => found + code),
  );
}

test("the manual's steps for adding a pick-up leave the compiler nothing to ask for", { tags: ["long"] }, () => {
  const copy = mkdtempSync(join(tmpdir(), "maze32-pick-up-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const name of ["modules", "client", "package.json"])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));

  const steps = [...readFileSync(join(ROOT, "docs/development.md"), "utf8").matchAll(STEP)].map(({ groups }) => groups);
  expect(steps[0]).toMatchObject({ name: "PickupKind" });
  for (const { file, name, english, code } of steps) {
    add(join(copy, file), name, code);
    if (english) add(join(copy, file.replace("/ru/", "/en/")), name, code);
  }

  for (const project of ["modules", "client"]) {
    const { status, stdout } = spawnSync("npx", ["tsc", "-p", project], { cwd: copy, encoding: "utf8" });
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  }
});
