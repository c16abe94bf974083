// Finds the built-ins and DOM APIs that the oldest browser lacks. The bundler rewrites syntax, but adds none of these.
// It goes by types, since a name alone cannot tell an array's `at` from a scene's.
import type { Identifier } from "@mdn/browser-compat-data";
import ts from "typescript";
import { isNewProperty } from "./styles";
import { compatibility, isTooNew, type Excess } from "./support";

/** The bundler leaves these to fail when they run: the flags `d` and `v`, and a group with flags of its own. */
const NEW_PATTERN = /\/[a-z]*[dv][a-z]*$|\(\?[ims-]+:/;

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  jsx: ts.JsxEmit.Preserve,
  allowJs: true,
  types: [],
};

/** The features that are too new, by their own name and then by their owner's. A global's owner is `Window`. */
export function newFeatures(): Map<string, Set<string>> {
  const { api, javascript } = compatibility();
  const features = new Map<string, Set<string>>();
  const note = (owner: string, name: string, feature?: Identifier): void => {
    const plain = name.replace(/_static$/, "");
    if (isTooNew(feature)) features.set(plain, (features.get(plain) ?? new Set<string>()).add(owner));
  };
  for (const [owner, members] of [api, javascript.builtins, javascript.builtins?.Intl].flatMap((it) =>
    Object.entries((it ?? {}) as Record<string, Identifier>),
  )) {
    note("Window", owner, members);
    // A static method that shares its name with an instance's is judged by the latter.
    for (const name of Object.keys(members)) note(owner, name, members[name.replace(/_static$/, "")] ?? members[name]);
  }
  return features;
}

/** Whether the code asks before it uses: by `?.`, `??` or `typeof`, or under a condition that names the feature. */
function isGuarded(name: ts.Identifier): boolean {
  const use = ts.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name;
  const { parent } = use;
  if (ts.isTypeOfExpression(parent)) return true;
  // A global that is missing throws at its mere mention.
  if (use !== name && "questionDotToken" in parent && parent.questionDotToken) return true;
  return !!ts.findAncestor(use, (node) => {
    const { parent: above } = node;
    if (ts.isSourceFile(node)) return false;
    let condition: ts.Node | undefined;
    if (ts.isIfStatement(above)) condition = above.expression;
    else if (ts.isConditionalExpression(above)) condition = above.condition;
    else if (ts.isBinaryExpression(above) && /^(&&|\|\||\?\?)/.test(above.operatorToken.getText()))
      condition = above.left;
    if (node === condition) return node === use && use !== name;
    return !!condition && new RegExp(`\\b${name.text}\\b`).test(condition.getText());
  });
}

export function checkScripts(files: string[]): Excess[] {
  const host = ts.createCompilerHost(OPTIONS);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  const program = ts.createProgram(files, OPTIONS, host);
  const checker = program.getTypeChecker();
  const features = newFeatures();
  const isBuiltIn = (symbol?: ts.Symbol): boolean =>
    !!symbol?.declarations?.some((it) => program.isSourceFileDefaultLibrary(it.getSourceFile()));

  /** The names under which the data may list a member of this type. */
  function ownersOf(type: ts.Type): string[] {
    if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf);
    const symbol = checker.isTupleType(type) ? undefined : checker.getApparentType(type).getSymbol();
    if (!symbol) return ["Array"];
    const declared = checker.getDeclaredTypeOfSymbol(symbol);
    const name = symbol.name.replace(/^Readonly|Constructor$|Object$/g, "") || "Object";
    const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
    return [symbol.name, name.replace(/^\w+\d+(Clamped)?Array$/, "TypedArray"), ...bases.flatMap(ownersOf)];
  }

  function newName(name: ts.Identifier): string | undefined {
    const owners = features.get(name.text);
    const { parent } = name;
    if (!owners || ts.findAncestor(name, ts.isPartOfTypeNode)) return undefined;
    if (!ts.isPropertyAccessExpression(parent) || parent.name !== name) {
      const isMember = "name" in parent && parent.name === name;
      return owners.has("Window") && !isMember && isBuiltIn(checker.getSymbolAtLocation(name)) ? name.text : undefined;
    }
    const type = checker.getNonNullableType(checker.getTypeAtLocation(parent.expression));
    // A library comes without types, so there a call is judged by its name.
    const untyped = type.flags & ts.TypeFlags.Any && ts.isCallExpression(parent.parent);
    if (untyped) return owners.has("Array") || owners.has("String") ? name.text : undefined;
    if (!isBuiltIn(checker.getSymbolAtLocation(name))) return undefined;
    const owner = [parent.expression.getText(), ...ownersOf(type)].find((it) => owners.has(it));
    return owner && `${owner}.${name.text}`;
  }

  function newOption(option: ts.ObjectLiteralElementLike): string | undefined {
    const name = option.name?.getText().replace(/"/g, "") ?? "";
    const attribute = option.parent.parent.parent;
    if (ts.isJsxAttribute(attribute) && attribute.name.getText() === "style")
      return isNewProperty(name) ? `the style ${name}` : undefined;
    if (name !== "signal" || checker.getTypeAtLocation(option).getSymbol()?.name !== "AbortSignal") return undefined;
    const expected = checker.getContextualType(option.parent as ts.Expression);
    return expected && checker.typeToString(expected).includes("RequestInit") ? undefined : "a listener's signal";
  }

  function newFeature(node: ts.Node): string | undefined {
    if (ts.isRegularExpressionLiteral(node)) return NEW_PATTERN.test(node.text) ? node.text : undefined;
    if (ts.isAwaitExpression(node)) return ts.findAncestor(node, ts.isFunctionLike) ? undefined : "top-level await";
    if (ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node)) return newOption(node);
    if (!ts.isIdentifier(node)) return undefined;
    const feature = newName(node);
    return feature && !isGuarded(node) ? feature : undefined;
  }

  const found: Excess[] = [];
  for (const file of files) {
    const source = program.getSourceFile(file);
    source?.forEachChild(function visit(node) {
      const feature = newFeature(node);
      if (feature) found.push({ file, line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1, feature });
      node.forEachChild(visit);
    });
  }
  return found;
}
