import { frozen } from "./frozen";

/** How many cells a player sees each way: as a rule, and for `visionMoves` moves after a vision pick-up. */
export const SIGHT = frozen({ radius: 3, visionRadius: 6, visionMoves: 10 } as const);

/** The radius of a player who has this many moves of vision left. */
export function sightRadius(vision: number, usual: number = SIGHT.radius): number {
  return vision > 0 ? SIGHT.visionRadius : usual;
}
