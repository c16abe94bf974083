// ESP Web Tools as its makers build it for the web: an entry, and chunks that it loads from beside itself.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/paths";

const PACKAGE = "esp-web-tools";

/** esptool-js carries these programs with no word of their licence. */
const STUBS = `stub_flasher_*.js

These hold Espressif's flasher stubs, under the GNU General Public License, version 2 or later.
Their source and that licence are at https://github.com/espressif/esptool-legacy-flasher-stub.`;

const folderOf = (name: string): string => join(ROOT, "node_modules", name);

/** The licence of the package, and of all that it depends on. */
function notices(): string[] {
  const names = new Set([PACKAGE]);
  const texts: string[] = [];
  for (const name of names) {
    const read = (file: string): string => readFileSync(join(folderOf(name), file), "utf8").trim();
    const { license, dependencies = {} } = JSON.parse(read("package.json")) as {
      license: string;
      dependencies?: object;
    };
    for (const dependency of Object.keys(dependencies)) names.add(dependency);
    const files = readdirSync(folderOf(name)).filter((file) => /^licen[cs]e|notice/i.test(file));
    texts.push([`${name} (${license})`, ...files.map(read)].join("\n\n"));
  }
  return texts;
}

export function writeInstaller(folder: string): void {
  cpSync(join(folderOf(PACKAGE), "dist/web"), folder, { recursive: true });
  writeFileSync(join(folder, "LICENSES.txt"), `${[...notices(), STUBS].join(`\n\n${"=".repeat(80)}\n`)}\n`);
}
