// Builds a file only when what it is made from has changed. A stamp beside the file says what that was.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { UserError } from "./command";
import { ROOT } from "./paths";

/** A hash of these files and folders of the project. */
export function fingerprint(sources: string[]): string {
  const hash = createHash("sha256");
  const visit = (path: string): void => {
    if (!statSync(path).isDirectory()) hash.update(`${relative(ROOT, path)}\0`).update(readFileSync(path));
    else for (const entry of readdirSync(path).sort()) visit(join(path, entry));
  };
  for (const source of sources) visit(resolve(ROOT, source));
  return hash.digest("hex");
}

/**
 * The stamp's first line sums up the machine, every input and the file itself, which a power cut may have left half
 * written. The others name the inputs that the build found.
 */
function stampOf(file: string, sourcesPrint: string, imports: string[]): string {
  const present = imports.map((path) => relative(ROOT, resolve(ROOT, path))).filter((it) => existsSync(join(ROOT, it)));
  const summary = `${sourcesPrint} ${fingerprint([...present, file])} ${process.platform} ${process.arch}`;
  return [summary, ...present].join("\n");
}

export function isCurrent(file: string, sources: string[]): boolean {
  if (!existsSync(file) || !existsSync(`${file}.stamp`)) return false;
  const stamp = readFileSync(`${file}.stamp`, "utf8");
  return stamp === stampOf(file, fingerprint(sources), stamp.split("\n").slice(1));
}

/**
 * Brings `file` up to date with `sources`, and returns it. `build` writes the draft that it is given, and returns any
 * other files that it has read.
 */
export async function fresh(
  file: string,
  sources: string[],
  build: (draft: string) => Promise<string[]>,
): Promise<string> {
  if (isCurrent(file, sources)) return file;
  console.error(`Building ${basename(file)}…`);
  // Built aside and renamed, so that a server starting meanwhile never reads half a file.
  const draft = `${file}.${process.pid}`;
  // Taken first, so that an edit during the build is seen next time.
  const sourcesPrint = fingerprint(sources);
  try {
    mkdirSync(dirname(file), { recursive: true });
    const imports = await build(draft);
    renameSync(draft, file);
    writeFileSync(`${file}.stamp`, stampOf(file, sourcesPrint, imports));
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new UserError((error as Error).message);
  }
  return file;
}
