// Best times. They can be compared only within one mode and one size of map.
import type { Card } from "../../modules/protocol/history";
import type { NamedPlayer } from "../../modules/protocol/messages";
import { hasWon } from "../../modules/shared/slots";
import { identity } from "./standings";

export interface Records extends Pick<Card, "mode" | "width" | "height"> {
  /** Each winner's shortest match, the fastest first. */
  bests: { player: NamedPlayer; duration: number }[];
}

/** Only a match won at the exit sets a record. The result is in the order of the modes' names, then of the maps' sizes. */
export function recordsOf(cards: readonly Card[]): Records[] {
  const kinds = new Map<string, Records>();
  for (const card of cards.filter(({ reason }) => reason === "exit").sort((a, b) => a.duration - b.duration)) {
    const { mode, width, height, duration } = card;
    const key = [mode, width, height].join();
    const kind = kinds.get(key) ?? { mode, width, height, bests: [] };
    kinds.set(key, kind);
    for (const player of card.players.filter((_, index) => hasWon(card, index + 1)))
      if (!kind.bests.some((best) => identity(best.player) === identity(player))) kind.bests.push({ player, duration });
  }
  return [...kinds.values()].sort((a, b) => a.mode.localeCompare(b.mode) || a.width * a.height - b.width * b.height);
}
