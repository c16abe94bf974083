// A folder's styles load on demand and then stay, so a class that two folders both use would restyle the other's screen.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { findAll, generate, parse } from "css-tree";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "../../../host/paths";

const CLIENT = join(ROOT, "client");

const filesOf = (extension) =>
  readdirSync(CLIENT, { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => ({ name, folder: name.split(sep)[0], source: readFileSync(join(CLIENT, name), "utf8") }));

/** The words in a component's `class` attributes, and the keys of its `classList`s. */
function classesOf({ name, source }) {
  const words = [];
  const visit = (node, inClass) => {
    const isKey = ts.isIdentifier(node) && ts.isPropertyAssignment(node.parent) && node.parent.name === node;
    const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
    if (inClass && (isKey || isText)) words.push(...node.text.split(" "));
    const opens = ts.isJsxAttribute(node) && /^class(List)?$/.test(node.name.getText());
    ts.forEachChild(node, (child) => visit(child, inClass || opens));
  };
  visit(ts.createSourceFile(name, source, ts.ScriptTarget.Latest, true), false);
  return words;
}

const components = filesOf(".tsx").map((file) => ({ ...file, classes: classesOf(file) }));

/** The selectors whose classes are all used both in this folder and in one other. */
function clashes({ folder, source }) {
  const usedIn = (name) => new Set(components.filter((it) => it.folder === name).flatMap((it) => it.classes));
  const others = [...new Set(components.map((it) => it.folder))].filter((name) => name !== folder);
  const rules = findAll(parse(source), ({ type }) => type === "Rule");
  const selectors = rules.flatMap(({ prelude }) => [...prelude.children]);
  return selectors.flatMap((selector) => {
    const classes = [...selector.children].filter(({ type }) => type === "ClassSelector").map(({ name }) => name);
    const fits = (name) => classes.length > 0 && classes.every((it) => usedIn(name).has(it));
    return fits(folder) ? others.filter(fits).map((other) => `${generate(selector)} in ${other}`) : [];
  });
}

const onDemand = filesOf(".css").filter(({ folder }) => folder !== "styles");

test.each(onDemand)("$name has no selector that also fits another folder's classes", (sheet) => {
  expect([...new Set(clashes(sheet))]).toEqual([]);
});

test("no two animations have one name", () => {
  const names = filesOf(".css").flatMap(({ source }) => source.match(/(?<=@keyframes )[\w-]+/g) ?? []);
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});
