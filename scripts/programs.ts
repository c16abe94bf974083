import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const ENDINGS = ["", ".exe"];

/** The path of the first of these programs that is on PATH. */
export function findProgram(names: string[], env = process.env): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const files = names.flatMap((name) => ENDINGS.map((ending) => name + ending));
  return files.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file));
}
