// Where the water is in a player's square.
import type { View } from "../../../modules/protocol/messages";
import { STEPS } from "../../../modules/shared/geometry";
import { groundAt } from "../../play/square";

export const isWater = (ground?: string) => ground === "w" || ground === "d";

/** A cell of water next to the player, for a dolphin to wait in. */
export const waterBeside = (square: View) =>
  [STEPS.e, STEPS.w, STEPS.n, STEPS.s].find(({ dx, dy }) => isWater(groundAt(square, dx, dy)));
