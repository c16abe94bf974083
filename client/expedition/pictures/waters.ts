// Where the water is in a player's square.
import type { View } from "../../../modules/protocol/messages";
import { STEPS } from "../../../modules/shared/geometry";

export function groundAt({ radius, ground }: View, dx: number, dy: number): string | undefined {
  if (Math.max(Math.abs(dx), Math.abs(dy)) > radius) return undefined;
  return ground.length === 1 ? ground : ground[(dy + radius) * (2 * radius + 1) + dx + radius];
}

export const isWater = (ground?: string) => ground === "w" || ground === "d";

/** A cell of water next to the player, for a dolphin to wait in. */
export const waterBeside = (square: View) =>
  [STEPS.e, STEPS.w, STEPS.n, STEPS.s].find(({ dx, dy }) => isWater(groundAt(square, dx, dy)));
