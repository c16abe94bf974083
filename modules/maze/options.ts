import { SIGHT } from "../shared/sight";
import type { MazeOptions } from "./types";

/** Turns anything but a 32-bit unsigned integer into 0, which C refuses. It could otherwise wrap to a legal size. */
const count = (value: number): number => (value >>> 0 === value ? value : 0);

/** Packs the `MazeOptions` struct of maze.h. */
export function packOptions({ seed, width, height, plan }: MazeOptions): ArrayBuffer {
  const parameters = plan.extension?.parameters;
  const race = "keyNearest" in plan ? plan : undefined;
  return Uint32Array.of(
    seed,
    count(width),
    count(height),
    plan.straightness,
    plan.barrier,
    race?.braiding ?? 0,
    race?.street?.block ?? 0,
    race?.street?.winding ?? 0,
    race?.street?.lure ?? 0,
    race?.keyNearest ?? 0,
    race?.keyFarthest ?? 0,
    race?.exitNearest ?? 0,
    race?.exitFarthest ?? 0,
    plan.plot,
    plan.pickups.length,
    SIGHT.radius,
    plan.extension?.id ?? 0,
    parameters?.[0] ?? 0,
    parameters?.[1] ?? 0,
    parameters?.[2] ?? 0,
    parameters?.[3] ?? 0,
  ).buffer;
}
