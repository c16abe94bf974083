// Fails the build of a page that a television could not show.
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import type { Plugin } from "vite";
import { checkScripts } from "./scripts";
import { checkStyles } from "./styles";
import { OLDEST_CHROME, type Excess } from "./support";

/** What client/polyfills.ts adds. */
const SUPPLIED = ["Array.at", "Array.findLast", "String.replaceAll"];
/** It asks for a wake lock in one place, and uses it in others. */
const ASKS_FIRST = "/@zakj/no-sleep/";

function explain(excesses: Excess[]): string {
  const lines = excesses.map(({ file, line, feature }) => `  ${relative(".", file)}:${line} ${feature}`);
  return [`The page must work in Chrome ${OLDEST_CHROME}, which lacks these (see docs/browsers.md):`, ...lines].join(
    "\n",
  );
}

export function oldestBrowser(): Plugin {
  return {
    name: "oldest-browser",
    apply: "build",
    // The other two are of the same age, and want prefixes and rewritings of their own.
    config: () => ({
      build: {
        target: [`chrome${OLDEST_CHROME}`, "firefox78", "safari14"],
        rolldownOptions: { transform: { assumptions: { noDocumentAll: true, setPublicClassFields: true } } },
      },
    }),
    buildEnd(failure) {
      if (failure) return;
      const files = [...this.getModuleIds()].filter((id) => !id.startsWith("\0")).map((id) => id.replace(/\?.*/, ""));
      const scripts = files.filter((file) => /\.(m?js|tsx?)$/.test(file) && !file.includes(ASKS_FIRST));
      const excesses = [
        ...checkScripts(scripts).filter(({ feature }) => !SUPPLIED.includes(feature)),
        ...files
          .filter((file) => file.endsWith(".css"))
          .flatMap((file) => checkStyles(file, readFileSync(file, "utf8"))),
      ];
      if (excesses.length > 0) this.error(explain(excesses));
    },
  };
}
