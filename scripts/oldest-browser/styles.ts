// Finds what a style sheet asks for that the oldest browser would drop, with nothing to fall back on.
import type { Identifier } from "@mdn/browser-compat-data";
import { find, generate, parse, walk, type CssNode, type Declaration, type Rule } from "css-tree";
import { compatibility, isTooNew, type Excess } from "./support";

/** Nothing moves or goes missing without these. */
const ORNAMENTS = /^(color-scheme|accent-color|scrollbar-.*|font-synthesis|forced-color-adjust|text-wrap|-.*)$/;
/** The data files these under the feature that they belong to, and not by name. */
const NEW_UNITS = /^([dsl]v(h|w|i|b|min|max)|v[ib]|cq\w+|r?lh|r?cap|r?ic|rex|rch)$/;
const NEW_KEYWORDS = /^(jump-\w+|revert(-layer)?)$/;
/** Grid had these long before flexbox did. */
const GAP = /^(row-|column-)?gap$/;
const ALIGNMENT = /^(align|justify|place)-/;

const declarationsOf = (rule: Rule): Declaration[] =>
  rule.block.children.toArray().filter((it) => it.type === "Declaration");
const selectorsOf = (rule: Rule): string[] => generate(rule.prelude).split(",");
const laysOutGrid = ({ property, value }: Declaration): boolean =>
  /^grid(-template|-auto|$)/.test(property) || (property === "display" && generate(value).includes("grid"));

export function isNewProperty(name: string): boolean {
  return !ORNAMENTS.test(name) && isTooNew(compatibility().css.properties?.[name], { prefixed: true });
}

function newValue({ property, value }: Declaration): string | undefined {
  const { types, properties } = compatibility().css;
  const families = [types, types?.color, types?.image, types?.gradient, types?.["easing-function"]];
  const isNew = (feature?: Identifier): boolean => isTooNew(feature, { prefixed: true });
  const found = find(value, (node) => {
    if (node.type === "Dimension") return NEW_UNITS.test(node.unit);
    if (node.type === "Function") return families.some((family) => isNew(family?.[node.name]));
    if (node.type !== "Identifier") return false;
    return NEW_KEYWORDS.test(node.name) || isNew(properties?.[property]?.[node.name]);
  });
  return found ? generate(found) : undefined;
}

function newDeclaration(declaration: Declaration, rule: Rule, grids: Set<string>): string | undefined {
  const { property, value } = declaration;
  if (ORNAMENTS.test(property) && !property.startsWith("--")) return undefined;
  if (isNewProperty(property)) return property;
  const siblings = declarationsOf(rule);
  const gridOnly = GAP.test(property) || (ALIGNMENT.test(property) && /(^| )(start|end)\b/.test(generate(value)));
  const inGrid = selectorsOf(rule).every((it) => grids.has(it)) || /-self$|^justify-items$/.test(property);
  if (gridOnly) return inGrid ? undefined : `${property}: ${generate(value)}, in a rule that is not a grid's`;
  // A value with a variable in it is not dropped, so it undoes the declaration before it.
  const droppable = !property.startsWith("--") && !generate(value).includes("var(");
  const fallback = siblings.slice(0, siblings.indexOf(declaration)).some((it) => it.property === property);
  return droppable && fallback ? undefined : newValue(declaration);
}

function newSelector(node: CssNode, rule: Rule | null): string | undefined {
  if (node.type === "NestingSelector") return "nesting";
  if (node.type !== "PseudoClassSelector" && node.type !== "PseudoElementSelector") return undefined;
  // A rule for the focus ring alone may be dropped: the browser then draws its own.
  if (node.name === "focus-visible" && rule && selectorsOf(rule).every((it) => it.includes(":focus-visible"))) return;
  if (node.name === "not" && /[, >+~]/.test(generate(node).replace(/\[.*?]/g, ""))) return ":not() of several things";
  const isNew = !node.name.startsWith("-") && isTooNew(compatibility().css.selectors?.[node.name]);
  return isNew ? `:${node.name}` : undefined;
}

export function checkStyles(file: string, source: string): Excess[] {
  const sheet = parse(source, { positions: true, parseCustomProperty: true });
  const grids = new Set<string>();
  walk(sheet, (node) => {
    if (node.type === "Rule" && declarationsOf(node).some(laysOutGrid))
      selectorsOf(node).forEach((it) => grids.add(it));
  });

  const found: Excess[] = [];
  walk(sheet, function (node) {
    let feature: string | undefined;
    if (node.type === "Atrule") {
      // Whoever asks first may use anything.
      if (node.name === "supports" && node.prelude && !generate(node.prelude).startsWith("not")) return walk.skip;
      if (isTooNew(compatibility().css["at-rules"]?.[node.name])) feature = `@${node.name}`;
    } else if (node.type === "FeatureRange") feature = `the range query ${generate(node)}`;
    else if (node.type === "Rule" && this.rule) feature = "nesting";
    else if (node.type === "Declaration") feature = this.rule ? newDeclaration(node, this.rule, grids) : undefined;
    else feature = newSelector(node, this.rule);
    if (feature) found.push({ file, line: node.loc?.start.line ?? 0, feature });
    return undefined;
  });
  return found;
}
