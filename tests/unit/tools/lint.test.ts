// The project's own lint configuration, over small made-up projects.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { ESLint } from "eslint";
import { expect, onTestFinished, test } from "vitest";
import config from "../../../eslint.config.js";

/** The files in which this rule finds a fault. */
async function refusedBy(rule, files) {
  const cwd = mkdtempSync(join(tmpdir(), "maze32-lint-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const root of ["client", "device", "host", "modules", "scripts"]) mkdirSync(join(cwd, root));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const results = await new ESLint({ cwd, overrideConfigFile: true, overrideConfig: config }).lintFiles(".");
  expect(results.flatMap(({ messages }) => messages.filter(({ fatal }) => fatal))).toEqual([]);
  return results
    .filter(({ messages }) => messages.some(({ ruleId }) => ruleId.endsWith(rule)))
    .map(({ filePath }) => relative(cwd, filePath))
    .sort();
}

test("a circle between folders is refused at each of its imports, of whatever kind, though no file is in a circle", async () => {
  const circle = {
    "modules/a/one.ts": 'import type { B } from "../b/deep/one";',
    "modules/b/deep/two.ts": 'export * from "../../list";',
    "modules/list.ts": 'await import("./a/two");',
  };
  const bystanders = { "modules/c/one.ts": 'import "../a/one";', "modules/a/two.ts": 'import "../limits";' };
  expect(await refusedBy("no-folder-circle", { ...circle, ...bystanders })).toEqual(Object.keys(circle));
});

test("a folder may import within itself, and lie between two files of its parent", async () => {
  const files = {
    "client/main.tsx": 'import "./a/one";',
    "client/a/one.ts": 'import "./deep/two"; import "../storage";',
    "client/a/deep/two.ts": 'import "../one";',
  };
  expect(await refusedBy("no-folder-circle", files)).toEqual([]);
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

test("a #method or #accessor is refused in the firmware, and a #field is not", async () => {
  const refused = { "device/getter.ts": "class A { get #a() {} }", "modules/method.ts": "class A { #a() {} }" };
  const allowed = { "modules/field.ts": "class A { #a; private b() {} }", "client/method.ts": "class A { #a() {} }" };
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
