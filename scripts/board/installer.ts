// ESP Web Tools as its makers build it for the web: an entry, and chunks that it loads from beside itself.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/paths";

const PACKAGE = join(ROOT, "node_modules", "esp-web-tools");

interface Package {
  name: string;
  license: string;
  dependencies?: object;
}

/** esptool-js carries these programs with no word of their licence. */
const STUBS = `stub_flasher_*.js

These hold Espressif's flasher stubs, under the GNU General Public License, version 2 or later.
Their source and that licence are at https://github.com/espressif/esptool-legacy-flasher-stub.`;

/** The copy that `parent` would import: npm nests a package when two versions of it are wanted. */
function folderOf(name: string, parent: string): string {
  const nested = join(parent, "node_modules", name);
  return existsSync(nested) ? nested : join(ROOT, "node_modules", name);
}

/** The licence of a package, and of all that it depends on. */
function notices(first: string): string[] {
  const folders = new Set([first]);
  const texts: string[] = [];
  for (const folder of folders) {
    const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
    const { name, license, dependencies = {} } = JSON.parse(read("package.json")) as Package;
    for (const dependency of Object.keys(dependencies)) folders.add(folderOf(dependency, folder));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e|notice/i.test(file));
    texts.push([`${name} (${license})`, ...files.map(read)].join("\n\n"));
  }
  return texts;
}

export function writeInstaller(folder: string): void {
  cpSync(join(PACKAGE, "dist/web"), folder, { recursive: true });
  writeFileSync(join(folder, "LICENSES.txt"), `${[...notices(PACKAGE), STUBS].join(`\n\n${"=".repeat(80)}\n`)}\n`);
}
