import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout, or the installed package: `host/` and the compiled server both lie one folder below it. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const PAGE_FILE = join(ROOT, "build", "page.pack");
export const ADDON_FILE = join(ROOT, "build", "maze.node");
