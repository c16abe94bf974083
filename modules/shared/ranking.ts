import type { Ending, FormerPlayer, NamedPlayer, RankedPlayer } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { hasWon } from "./slots";

/** Only a match with two people or more is in the evening's table, or in the history's table of people. */
export function betweenPeople(players: readonly Pick<NamedPlayer, "bot">[]): boolean {
  return players.filter(({ bot }) => !bot).length >= 2;
}

/** Who played a match. */
export interface Lineup {
  /** By slot, as the match ended. */
  players: readonly NamedPlayer[];
  /** By slot, in a mode that is won on points. */
  points?: readonly number[];
  /** In the order in which they were replaced. */
  former?: readonly FormerPlayer[];
}

/** The best first, or undefined if the match had no points. A person keeps their line after leaving, and a bot does not. */
export function rankingOf({ players, points, former = [] }: Lineup): RankedPlayer[] | undefined {
  if (!points) return undefined;
  const stayed = players.map((player, index): RankedPlayer => ({
    ...player,
    points: points[index] ?? 0,
    slot: index + 1,
  }));
  const left = former.filter(({ bot }) => !bot).map(({ name, hero, points }): RankedPlayer => ({ name, hero, points }));
  // XS's sort is not stable.
  const lines = stayed.concat(left);
  return lines.slice().sort((a, b) => b.points - a.points || lines.indexOf(a) - lines.indexOf(b));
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
