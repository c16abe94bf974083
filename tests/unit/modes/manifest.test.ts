import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const MANIFESTS = [
  "manifest.json",
  "modules/bytes/manifest.json",
  "modules/maze/manifest.json",
  "device/lin/manifest.json",
];

// mcconfig's wildcards do not descend, and without this a forgotten folder would show only when the firmware is built.
test("every folder of modules/ is part of the firmware", () => {
  const names = MANIFESTS.flatMap((file) => Object.keys(JSON.parse(readFileSync(join(ROOT, file), "utf8")).modules));
  const listed = new Set(names.map((name) => dirname(name)));
  const sources = readdirSync(join(ROOT, "modules"), { recursive: true }).filter((file) => file.endsWith(".ts"));
  const folders = new Set(sources.map((file) => dirname(join("modules", file))));
  const lines = [...folders].filter((folder) => !listed.has(folder)).map((folder) => `"${folder}/*": "./${folder}/*",`);
  expect(lines.join("\n"), 'add these lines to "modules" in manifest.json').toBe("");
});
