import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "./command";

/** The checkout, or the installed package: `host/` and the compiled server both lie one folder below it. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const PAGE_FILE = join(ROOT, "build", "page.pack");
export const ADDON_FILE = join(ROOT, "build", "maze.node");

/** A path under the user's home folder. A service or a container's user may have none, and is then told the `remedy`. */
export function inHome(path: string, remedy: string): string {
  let home = "";
  try {
    home = homedir();
  } catch {
    // The same as an empty HOME.
  }
  if (!home) throw new UserError(`this user has no home folder. ${remedy}`);
  return join(home, path);
}
