// mcconfig runs its TypeScript compiler once for each file, as `COMPILER -p TSCONFIG`. `tsc` would check the whole
// program every time; this only strips the types, and `npm test` checks them.
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { buildSync } from "esbuild";

const { files, compilerOptions } = JSON.parse(readFileSync(process.argv.at(-1) ?? "", "utf8"));
const outfile = join(compilerOptions.outDir, relative(compilerOptions.rootDir, files[0]).replace(/\.ts$/, ".js"));
try {
  buildSync({ entryPoints: files, outfile, charset: "utf8", sourcemap: true, sourcesContent: false });
} catch {
  // esbuild has printed what is wrong.
  process.exit(1);
}
// A file of types alone has an empty source map, on which the XS compiler crashes.
if (!JSON.parse(readFileSync(`${outfile}.map`, "utf8")).mappings) writeFileSync(outfile, "export {};\n");
