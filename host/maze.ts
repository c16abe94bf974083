import { createRequire } from "node:module";
import { resolve } from "node:path";
import type { MazeCore } from "../modules/maze/core";
import { mazeMaker } from "../modules/maze/maker";
import type { MazeMaker } from "../modules/maze/types";
import { ADDON_FILE } from "./paths";

/** Loads an addon that `buildAddon` has made. */
export function loadMazeCore(addonFile = ADDON_FILE): MazeCore {
  return createRequire(import.meta.url)(resolve(addonFile)) as MazeCore;
}

export function loadMazeMaker(addonFile?: string): MazeMaker {
  return mazeMaker(loadMazeCore(addonFile));
}
