// Best times, which can be compared only within one mode and one size of map, and best scores.
import type { Card } from "../../modules/protocol/history";
import type { NamedPlayer, RankedPlayer } from "../../modules/protocol/messages";
import { rankingOf } from "../../modules/shared/ranking";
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

export interface HighScores extends Pick<Card, "mode"> {
  /** Each player's best match, the highest first. */
  bests: RankedPlayer[];
}

/** As many as one match can have players. */
const HIGH_SCORES = 10;

/** For each mode that is won on points, in the order of their names. */
export function highScoresOf(cards: readonly Card[]): HighScores[] {
  const modes = [...new Set(cards.map(({ mode }) => mode))].sort();
  return modes.flatMap((mode) => {
    const lines = cards.flatMap((card) => (card.mode === mode && rankingOf(card)) || []);
    const bests = new Map<string, RankedPlayer>();
    for (const line of lines.filter(({ points }) => points > 0).sort((a, b) => b.points - a.points))
      if (!bests.has(identity(line))) bests.set(identity(line), line);
    return bests.size > 0 ? { mode, bests: [...bests.values()].slice(0, HIGH_SCORES) } : [];
  });
}
