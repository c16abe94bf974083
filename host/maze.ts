import { createRequire } from "node:module";
import { resolve } from "node:path";
import type { MazeCore } from "../modules/maze/core";
import { mazeMaker } from "../modules/maze/maker";
import type { MazeMaker } from "../modules/maze/types";
import { UserError } from "./command";
import { ADDON_FILE } from "./paths";

/** Loads an addon that `buildAddon` has made. */
export function loadMazeCore(addonFile = ADDON_FILE): MazeCore {
  try {
    return createRequire(import.meta.url)(resolve(addonFile)) as MazeCore;
  } catch (error) {
    // As on a disk that is mounted `noexec`, or after a compiler for another processor.
    throw new UserError(`cannot load the maze generator ${addonFile}: ${(error as Error).message.split("\n")[0]}`);
  }
}

export function loadMazeMaker(addonFile?: string): MazeMaker {
  return mazeMaker(loadMazeCore(addonFile));
}
