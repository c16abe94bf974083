import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../host/paths";
import { copyOf, edit } from "./copy";

const STEP = /In `(?<file>.+?)`, add to `(?<name>\w+)`(?<english>, and likewise)?[^]*?```ts(?<code>[^]*?)```/g;

/** Puts the code at the end of the type of this name, or at the start of the table. */
function add(path: string, name: string, code: string) {
  edit(path, new RegExp(`type ${name} =[^;]*|\\b${name}\\b.*\\{$`, "m"), (found) => found + code);
}

test("the manual's steps for adding a pick-up leave the compiler nothing to ask for", { tags: ["long"] }, () => {
  const copy = copyOf("modules", "client", "package.json");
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
