import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { generate, parse, walk } from "css-tree";
import subsetFont from "subset-font";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import solid from "vite-plugin-solid";
import { oldestBrowser } from "../scripts/oldest-browser/plugin";
import english from "./text/en/html";
import words from "./text/ru/html";

/** The document's own words are in the catalogue with all the others. */
function fillWords(): Plugin {
  // Styled in place, since a browser that is shown this may make nothing of the style sheet.
  const apology = (why: keyof typeof english) =>
    `<p id=${why} style='padding:2em;background:#fff;color:#000'>` +
    `${words[why]}<br><br><span lang=en>${english[why]}</span></p>`;
  return {
    name: "fill-words",
    transformIndexHtml: (html) =>
      html
        .replace("{{title}}", words.title)
        .replace("{{noscript}}", apology("noscript"))
        .replace("{{tooOld}}", apology("tooOld")),
  };
}

/** The characters of a `unicode-range`, such as `U+20-2F, U+490`. */
function charactersIn(ranges: string): string {
  const codes = [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)].flatMap(([, first = "", last = first]) => {
    const [from, to] = [parseInt(first, 16), parseInt(last, 16)];
    return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  });
  return String.fromCodePoint(...codes);
}

/** Cuts each font down to the `unicode-range` that follows it, which saves an eighth of the first load. */
function trimFonts(): Plugin {
  return {
    name: "trim-fonts",
    enforce: "pre",
    async transform(sheet, id) {
      if (!id.endsWith("tokens.css")) return undefined;
      for (const [, font = "", ranges = ""] of sheet.matchAll(/url\("(.+)"\);\s+unicode-range: (.+);/g)) {
        const whole = readFileSync(createRequire(id).resolve(font));
        const part = await subsetFont(whole, charactersIn(ranges), { targetFormat: "woff2" });
        sheet = sheet.replace(font, `data:font/woff2;base64,${part.toString("base64")}`);
      }
      return sheet;
    },
  };
}

/** Moves the style sheet, and the font inside it, into the document: the board has few sockets. */
function inlineStyles(): Plugin {
  return {
    name: "inline-styles",
    transformIndexHtml: {
      order: "post",
      handler: (html, { bundle = {} }) =>
        html.replace(/<link rel="stylesheet"[^>]*href="\/([^"]+)">/g, (link, name: string) => {
          const sheet = bundle[name];
          if (sheet?.type !== "asset") return link;
          Reflect.deleteProperty(bundle, name);
          return `<style>${String(sheet.source)}</style>`;
        }),
    },
  };
}

const root = fileURLToPath(new URL(".", import.meta.url));

/**
 * Keeps each folder's styles to its own elements: every selector must start at the class that is named after the folder,
 * and every animation's name must start with that name. Only `styles/` is global.
 */
export function scopedStyles(): Plugin {
  return {
    name: "scoped-styles",
    enforce: "pre",
    transform(sheet, id) {
      const [folder = ""] = relative(root, id).split(sep);
      if (!/\.css($|\?)/.test(id) || folder === "styles") return;
      const startsAtRoot = new RegExp(`^\\w*\\.${folder}(?![\\w-])`);
      const strays: string[] = [];
      walk(parse(sheet), (node) => {
        if (node.type === "Atrule" && node.name === "keyframes" && node.prelude) {
          if (!generate(node.prelude).startsWith(`${folder}-`)) strays.push(`@keyframes ${generate(node.prelude)}`);
        } else if (node.type === "Selector") {
          if (!startsAtRoot.test(generate(node))) strays.push(generate(node));
        } else return undefined;
        return walk.skip;
      });
      if (strays.length > 0) this.error(`These must start with ".${folder}" or "${folder}-": ${strays.join(", ")}`);
    },
  };
}

/** By the whole path, since every mode's descriptor has one name, and so has each catalogue in every language. */
function chunkFile({ name, facadeModuleId }: Rolldown.PreRenderedChunk): string {
  const path = facadeModuleId ? relative(root, facadeModuleId).replace(/\.tsx?$/, "") : name;
  return `assets/${path.replace(/\W/g, "-")}-STAMP.js`;
}

export default defineConfig({
  root,
  cacheDir: fileURLToPath(new URL("../build/vite", import.meta.url)),
  publicDir: false,
  plugins: [solid(), fillWords(), trimFonts(), scopedStyles(), inlineStyles(), oldestBrowser()],
  // An empty PostCSS setting stops Vite from finding that of a project which has installed this one.
  css: { postcss: {} },
  build: {
    assetsInlineLimit: Infinity,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      // The bundler's own hashes depend on the project's folder, so scripts/page.ts fills in STAMP from the code alone.
      output: { entryFileNames: "assets/[name]-STAMP.js", chunkFileNames: chunkFile },
    },
  },
});
