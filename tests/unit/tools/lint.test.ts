// The project's own lint configuration, over small made-up projects.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { ESLint } from "eslint";
import { expect, onTestFinished, test } from "vitest";
import config from "../../../eslint.config.js";
import { ROOT } from "../../../host/paths";

function projectOf(files) {
  const cwd = mkdtempSync(join(tmpdir(), "maze32-lint-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const root of ["client", "device", "host", "modules", "scripts"]) mkdirSync(join(cwd, root));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  return cwd;
}

/** The names of the rules against circles that these files break. */
function circlesIn(files) {
  const args = ["--config", join(ROOT, ".dependency-cruiser.js"), "--output-type", "json", "client", "modules"];
  const { stdout } = spawnSync(join(ROOT, "node_modules/.bin/depcruise"), args, { cwd: projectOf(files) });
  return [...new Set(JSON.parse(stdout).summary.violations.map(({ rule }) => rule.name))];
}

/** The files in which this rule finds a fault. */
async function refusedBy(rule, files) {
  const cwd = projectOf(files);
  const results = await new ESLint({ cwd, overrideConfigFile: true, overrideConfig: config }).lintFiles(".");
  expect(results.flatMap(({ messages }) => messages.filter(({ fatal }) => fatal))).toEqual([]);
  return results
    .filter(({ messages }) => messages.some(({ ruleId }) => ruleId.endsWith(rule)))
    .map(({ filePath }) => relative(cwd, filePath))
    .sort();
}

test("a circle between files is refused, even one of types", () => {
  const files = {
    "client/a/one.tsx": 'import type { Two } from "./two";',
    "client/a/two.ts": 'import type { One } from "./one";',
  };
  expect(circlesIn(files)).toEqual(["no-circle-of-files"]);
});

test("a circle between folders is refused, though no file is in a circle", () => {
  const files = {
    "modules/a/one.ts": 'import type { B } from "../b/one";',
    "modules/a/two.ts": "",
    "modules/b/one.ts": "",
    "modules/b/two.ts": 'await import("../a/two");',
  };
  expect(circlesIn(files)).toEqual(["no-circle-of-folders"]);
});

test("a folder may lie between two files of its parent", () => {
  const files = { "client/main.tsx": 'import "./a/one";', "client/a/one.ts": 'import "../storage";' };
  expect(circlesIn({ ...files, "client/storage.ts": "" })).toEqual([]);
});

test("Cyrillic is refused in the page, but for its catalogue and its comments", async () => {
  const refused = {
    "client/a.css": 'b::after { content: "ы"; }',
    "client/attribute.tsx": '<b title="ы" />;',
    "client/index.html": "<title>ы</title>",
    "client/mode/text/string.ts": '"ы";',
    "client/pattern.ts": "/ы/;",
    "client/template.ts": "`${1}ы`;",
    "client/text.tsx": "<b>ы</b>;",
  };
  const allowed = { "client/text/ru.ts": '"ы";', "client/comment.ts": "// ы", "client/b.css": "b { top: 0; }" };
  expect(await refusedBy("no-cyrillic", { ...refused, ...allowed })).toEqual(Object.keys(refused));
});

test("a regular expression is refused in the firmware", async () => {
  const refused = { "device/pattern.ts": "/a/.test('');", "modules/pattern.ts": "new RegExp('a');" };
  expect(await refusedBy("no-restricted-syntax", { ...refused, "host/pattern.ts": "/a/;" })).toEqual(
    Object.keys(refused),
  );
});

test("a #method or #accessor is refused in the firmware, and any #member in the page", async () => {
  const refused = {
    "client/field.tsx": "class A { #a; }",
    "client/method.ts": "class A { #a() {} }",
    "device/getter.ts": "class A { get #a() {} }",
    "modules/method.ts": "class A { #a() {} }",
  };
  const allowed = { "modules/field.ts": "class A { #a; private b() {} }", "client/plain.ts": "class A { private a; }" };
  expect(await refusedBy("no-restricted-syntax", { ...refused, ...allowed })).toEqual(Object.keys(refused));
});

test("host/ may not import scripts/, and the page takes values from modules/shared/ alone", async () => {
  const refused = {
    "client/rules.ts": 'import type { A } from "../modules/room/room";',
    "client/value.ts": 'import { a } from "../modules/modes";',
    "host/main.ts": 'import "../scripts/fresh";',
  };
  const allowed = {
    "client/fine.ts": 'import { a } from "../modules/shared/a"; import type { B } from "../modules/modes";',
    "scripts/start.ts": 'import "../host/main";',
  };
  expect(await refusedBy("no-restricted-imports", { ...refused, ...allowed })).toEqual(Object.keys(refused));
});
