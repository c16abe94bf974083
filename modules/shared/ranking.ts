import type { Ending, NamedPlayer } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { hasWon } from "./slots";

/** Only such a match is in the evening's table, or in the history's table of people. */
export function betweenPeople(players: readonly Pick<NamedPlayer, "bot">[]): boolean {
  return !players.some(({ bot }) => bot);
}

/**
 * What a match counts as for one player, in the evening's table and in the history alike. It counts as nothing if the
 * owner stopped it, or if it was drawn because somebody else left.
 */
export function countsAs(ending: Ending, slot: Slot): "win" | "draw" | "loss" | undefined {
  const { winner, winners, reason, cause, left } = ending;
  if (reason === "network" || cause === "owner") return undefined;
  if (left) return left.includes(slot) ? "loss" : undefined;
  if (hasWon(ending, slot)) return "win";
  return winner || winners ? "loss" : "draw";
}
