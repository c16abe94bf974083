import { SIGHT } from "../shared/sight";
import type { MazeOrder } from "./types";

/** A size that is not a 32-bit count would wrap round to one that is; 0 gets it refused. */
const count = (value: number): number => (value >>> 0 === value ? value : 0);

/** Lays out a `MazeOrder` of maze.h. */
export function packOrder({ seed, width, height, plan }: MazeOrder): ArrayBuffer {
  const parameters = plan.extension?.parameters;
  return Uint32Array.of(
    seed,
    count(width),
    count(height),
    plan.straightness,
    plan.barrier,
    plan.braiding,
    plan.street?.block ?? 0,
    plan.street?.winding ?? 0,
    plan.street?.lure ?? 0,
    plan.keyNearest,
    plan.keyFarthest,
    plan.exitNearest,
    plan.exitFarthest,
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
