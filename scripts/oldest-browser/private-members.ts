import ts from "typescript";

/**
 * Makes `#private` members ordinary ones, with short names. For an old browser the bundler would put each in a WeakMap,
 * which costs the first load a kilobyte, and every frame a look-up for each use. The type check keeps them private.
 */
export function withoutPrivateMembers(file: string, code: string): string {
  const members: ts.PrivateIdentifier[] = [];
  const source = ts.createSourceFile(file, code, ts.ScriptTarget.ESNext);
  source.forEachChild(function visit(node) {
    if (ts.isPrivateIdentifier(node)) members.push(node);
    node.forEachChild(visit);
    // Names are given file by file, so a subclass's could meet its parent's.
    if (ts.isClassLike(node) && node.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)) {
      if (node.members.some(({ name }) => name && ts.isPrivateIdentifier(name)))
        throw new Error(`${file}: a subclass in the page cannot have #private members.`);
    }
  });
  const names = [...new Set(members.map(({ text }) => text))];
  return members.reduceRight(
    (text, it) => `${text.slice(0, it.getStart(source))}$${names.indexOf(it.text).toString(36)}${text.slice(it.end)}`,
    code,
  );
}
