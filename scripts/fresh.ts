// Builds the page and the addon when their sources have changed. This happens at start, and not only at install,
// because npm may be told not to run install scripts.
import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Complaint } from "../host/options";
import { buildAddon } from "./addon";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Returns the path of an up-to-date page pack. */
export function freshPage(): Promise<string> {
  return fresh("page.pack", fingerprint(["client", "scripts/page.ts", "package.json"]), async (file) => {
    // Vite takes a while to load, and most starts do not need it.
    const { buildPage } = await import("./page");
    await buildPage(file);
  });
}

/** Returns the path of an up-to-date maze addon. */
export function freshAddon(): Promise<string> {
  const print = fingerprint(["modules/maze", "scripts/addon.ts"]);
  return fresh("maze.node", `${print} ${process.platform} ${process.arch}`, buildAddon);
}

async function fresh(name: string, print: string, build: (file: string) => unknown): Promise<string> {
  const isCurrent = (file: string): boolean =>
    existsSync(file) && existsSync(`${file}.stamp`) && readFileSync(`${file}.stamp`, "utf8") === print;
  const own = join(ROOT, "build", name);
  const file = isCurrent(own) || isWritable(ROOT) ? own : join(cacheFolder(), name);
  if (isCurrent(file)) return file;

  console.error(`Building ${name}…`);
  try {
    await build(file);
  } catch (error) {
    throw new Complaint((error as Error).message);
  }
  writeFileSync(`${file}.stamp`, print);
  return file;
}

/** A hash of these files and folders of the project. */
export function fingerprint(sources: string[]): string {
  const hash = createHash("sha256");
  const visit = (path: string): void => {
    const full = join(ROOT, path);
    if (!statSync(full).isDirectory()) hash.update(`${path}\0`).update(readFileSync(full));
    else for (const entry of readdirSync(full).sort()) visit(`${path}/${entry}`);
  };
  sources.forEach(visit);
  return hash.digest("hex");
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** For an install that belongs to another user. */
function cacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "maze32");
}
