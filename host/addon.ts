// Compiles the maze core into a Node addon. Node-API is a stable ABI, so one compiler call does without node-gyp.
import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, mkdirSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fresh, isCurrent } from "./build-cache";
import { ADDON_FILE, inHome, ROOT } from "./paths";

export const MAZE_FOLDER = join(ROOT, "modules", "maze");

/** For tests. A player's own build goes without, so that a newer compiler's new warning cannot stop a game. */
export const C_FLAGS = ["-std=c11", "-Wall", "-Wextra", "-Wshadow", "-Werror"];

/** The C files and headers in the folders of `modules/`: the core, and each mode's extension. Those for XS are left out. */
export function addonFiles(): string[] {
  const modules = join(ROOT, "modules");
  return readdirSync(modules, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => readdirSync(join(modules, name)).map((file) => join(modules, name, file)))
    .filter((file) => /\.[ch]$/.test(file) && !file.endsWith("_xs.c"))
    .sort();
}

/** The C files of the core and its extensions, without either binding. */
export function coreSources(): string[] {
  return addonFiles().filter((file) => file.endsWith(".c") && !file.endsWith("_node.c"));
}

/** Runs `$CC`, which may hold arguments of its own, or else `cc`. */
export function compile(args: string[]): void {
  const [compiler = "", ...own] = (process.env.CC?.trim() || "cc").split(/\s+/);
  const { error, status, stderr } = spawnSync(compiler, [...own, ...args], { encoding: "utf8" });
  if (error) {
    throw new Error(
      `maze32 needs a C compiler to build its maze generator, and "${compiler}" could not be run. ` +
        "Install one (Debian, Ubuntu: sudo apt install build-essential; macOS: xcode-select --install), " +
        "or name one in CC.",
    );
  }
  if (status !== 0) throw new Error(`The C compiler "${compiler}" could not build the maze generator:\n${stderr}`);
}

export function buildAddon(outFile: string, flags = ["-std=c11"]): void {
  const headers = join(dirname(createRequire(import.meta.url).resolve("node-api-headers")), "include");
  // Node itself supplies the Node-API symbols, which the macOS linker has to be told.
  const linking = process.platform === "darwin" ? ["-bundle", "-undefined", "dynamic_lookup"] : ["-shared"];
  const sources = [...coreSources(), join(MAZE_FOLDER, "maze_node.c")];
  mkdirSync(dirname(outFile), { recursive: true });
  compile([
    ...flags,
    "-O2",
    "-fPIC",
    "-fvisibility=hidden",
    "-isystem",
    headers,
    ...linking,
    ...sources,
    "-o",
    outFile,
  ]);
}

/** Returns the path of an up-to-date addon. It is built at start, because npm may be told to run no install script. */
export function freshAddon(): Promise<string> {
  const sources = ["package.json", ...addonFiles()];
  // An install may belong to another user, and so may a `build/` that was first made under sudo.
  const file = isWritable(dirname(ADDON_FILE)) || isCurrent(ADDON_FILE, sources) ? ADDON_FILE : cachedAddon();
  return fresh(file, sources, async (draft) => {
    buildAddon(draft);
    // The compiler's flags are here. A package lacks this file, and has its version to tell them by.
    return ["host/addon.ts"];
  });
}

function cachedAddon(): string {
  const cache = process.env.XDG_CACHE_HOME || inHome(".cache", "Name a folder for the built addon in XDG_CACHE_HOME.");
  return join(cache, "maze32", "maze.node");
}

/** Whether it can be written to, or else made. */
function isWritable(folder: string): boolean {
  if (!existsSync(folder)) return isWritable(dirname(folder));
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
