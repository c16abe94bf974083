import { SIGHT } from "../shared/sight";
import { TUNING } from "../tuning";
import type { Recipe } from "./types";

/** The generator's numbers, which modules/tuning.ts explains. */
export type Style = Record<keyof typeof TUNING.mazes.classic, number>;

/** A size that is not a 32-bit count would wrap round to one that is; 0 gets it refused. */
const count = (value: number): number => (value >>> 0 === value ? value : 0);

/** Lays out a `MazeOrder` of maze.h. */
export function packOrder({ seed, width, height, mode }: Recipe, style: Style = TUNING.mazes[mode]): ArrayBuffer {
  return Uint32Array.of(
    seed,
    count(width),
    count(height),
    mode === "expedition" ? 1 : 0,
    style.straightness,
    style.barrier,
    style.braiding,
    style.keyNearest,
    style.keyFarthest,
    style.exitNearest,
    style.exitFarthest,
    style.lure,
    style.plot,
    style.siteSpacing,
    SIGHT.radius,
  ).buffer;
}
