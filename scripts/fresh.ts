// What a checkout builds before it runs, and a package ships built. This happens at start, and not only at install,
// because npm may be told not to run install scripts.
import { join } from "node:path";
import { fresh } from "../host/build-cache";
import { UserError } from "../host/command";
import { PAGE_FILE, ROOT } from "../host/paths";

/** Returns the path of an up-to-date page pack. */
export function freshPage(): Promise<string> {
  return fresh(
    PAGE_FILE,
    ["client", "scripts/page.ts", "scripts/oldest-browser", "scripts/zopfli.ts", "package-lock.json"],
    async (draft) => {
      // Vite reads a path as a URL.
      if (/[#?]/.test(ROOT))
        throw new UserError(`the page cannot be built in ${ROOT}. Move it to a path with no # or ?.`);
      // Vite takes a while to load, and most starts do not need it.
      const { buildPage } = await import("./page");
      const imports: string[] = [];
      await buildPage(draft, (file) => imports.push(file));
      return imports.filter((file) => file.startsWith(join(ROOT, "modules"))).sort();
    },
  );
}

/** Returns the path of the Node server, compiled into one up-to-date file of JavaScript. */
export function freshServer(): Promise<string> {
  return freshProgram("host/main.ts", "server.js");
}

/** The same for `npm run start:xs`, which then starts in a quarter of the time. It cannot build the page. */
export function freshXsLauncher(): Promise<string> {
  return freshProgram("scripts/start-xs.ts", "start-xs.js");
}

function freshProgram(entry: string, name: string): Promise<string> {
  return fresh(join(ROOT, "build", name), ["scripts/fresh.ts", "package-lock.json"], async (draft) => {
    const { build } = await import("esbuild");
    const { metafile } = await build({
      absWorkingDir: ROOT,
      entryPoints: [entry],
      outfile: draft,
      bundle: true,
      packages: "external",
      external: ["./page"],
      platform: "node",
      format: "esm",
      target: "node20.19",
      charset: "utf8",
      metafile: true,
    });
    return Object.keys(metafile.inputs);
  });
}
