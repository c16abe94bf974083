// Forbids a circle of imports between parts. A part is a folder or a file directly inside one of the given roots:
// `modules/room/`, with all that is below it, is one, and `modules/limits.ts` is another.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";

const SOURCE = /\.(tsx?|js)$/;

/**
 * @param {string} base
 * @param {string} file
 */
const partOf = (base, file) => relative(base, file).split(sep).slice(0, 2).join("/").replace(SOURCE, "");

/**
 * The parts that a file imports from, other than its own, each with the place of the import in the text.
 * @param {string} base
 * @param {string} file
 * @param {string} text
 */
function importsOf(base, file, text) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName, pos }) => ({ part: partOf(base, resolve(dirname(file), fileName)), pos }))
    .filter(({ part }) => part !== partOf(base, file));
}

/**
 * For each part, the parts that it imports from, each with one file that does so.
 * @param {string} base
 * @param {string[]} roots
 */
function readGraph(base, roots) {
  /** @type {Map<string, Map<string, string>>} */
  const graph = new Map();
  for (const root of roots) {
    for (const name of readdirSync(join(base, root), { recursive: true, encoding: "utf8" })) {
      if (!SOURCE.test(name)) continue;
      const file = join(base, root, name);
      const edges = graph.get(partOf(base, file)) ?? new Map();
      for (const { part } of importsOf(base, file, readFileSync(file, "utf8"))) edges.set(part, join(root, name));
      graph.set(partOf(base, file), edges);
    }
  }
  return graph;
}

/**
 * The files along a shortest chain of imports from one part to another, if there is one.
 * @param {ReturnType<typeof readGraph>} graph
 * @param {string} from
 * @param {string} to
 */
function chain(graph, from, to) {
  /** @type {Map<string, string[]>} */
  const reached = new Map([[from, []]]);
  for (const [part, files] of reached) {
    for (const [next, file] of graph.get(part) ?? []) if (!reached.has(next)) reached.set(next, [...files, file]);
  }
  return reached.get(to);
}

/** An editor keeps the linter running, so the graph is read again once it is this old. */
const GRAPH_MS = 10_000;
/** @type {{ base: string, readAt: number, graph: ReturnType<typeof readGraph> } | undefined} */
let known;

/** @type {import("eslint").Rule.RuleModule} */
export default {
  meta: {
    type: "problem",
    schema: [{ type: "array", items: { type: "string" } }],
    messages: { circle: "This closes a circle: {{part}} leads back to {{own}}, through {{files}}." },
  },
  create: (context) => ({
    Program() {
      const { cwd: base, filename, sourceCode, options } = context;
      if (known?.base !== base || Date.now() - known.readAt > GRAPH_MS) {
        known = { base, graph: readGraph(base, options[0]), readAt: Date.now() };
      }
      const own = partOf(base, filename);
      for (const { part, pos } of importsOf(base, filename, sourceCode.text)) {
        const files = chain(known.graph, part, own)?.join(", ");
        if (!files) continue;
        context.report({ loc: sourceCode.getLocFromIndex(pos), messageId: "circle", data: { part, own, files } });
      }
    },
  }),
};
