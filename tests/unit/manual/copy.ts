// A copy of the project, in which a test follows the manual.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { ROOT } from "../../../host/paths";

export function copyOf(...names: string[]): string {
  const copy = mkdtempSync(join(tmpdir(), "maze32-manual-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const name of names) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  return copy;
}

export function edit(path: string, place: RegExp, change: (found: string) => string) {
  const source = readFileSync(path, "utf8");
  expect(source, path).toMatch(place);
  writeFileSync(path, source.replace(place, change));
}
