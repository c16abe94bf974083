import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

export interface Sdk {
  root: string;
  /** The environment in which the SDK's tools run. */
  env: NodeJS.ProcessEnv;
}

export const NO_SDK =
  "No Moddable SDK with built tools was found. Set MODDABLE to its folder, or put it in ~/.local/share/moddable.";

/** The Moddable SDK at `$MODDABLE`, or else at `~/.local/share/moddable`, if its tools are built. */
export function findSdk(): Sdk | undefined {
  const system = process.platform === "darwin" ? "mac" : process.platform === "win32" ? "win" : "lin";
  for (const root of [process.env.MODDABLE, join(homedir(), ".local/share/moddable")]) {
    if (!root) continue;
    const tools = join(root, "build/bin", system, "release");
    if (!existsSync(join(tools, system === "win" ? "mcconfig.bat" : "mcconfig"))) continue;
    return { root, env: { ...process.env, MODDABLE: root, PATH: `${tools}${delimiter}${process.env.PATH ?? ""}` } };
  }
  return undefined;
}
