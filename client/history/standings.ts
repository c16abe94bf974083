import { nameKey } from "../../modules/names/key";
import type { Card } from "../../modules/protocol/history";
import { betweenPeople, countsAs } from "../../modules/shared/ranking";
import { text } from "../text/game";

export interface Standing {
  player: Card["players"][0];
  wins: number;
  draws: number;
  losses: number;
}

const COLUMNS = { win: "wins", draw: "draws", loss: "losses" } as const;

/** A bot is never the person who took its name. */
export const identity = ({ name, bot }: Standing["player"]) => (bot ? `bot ${bot}` : nameKey(name));

/** Whether this is a person whose name reads as a bot's does. */
export const posesAsBot = ({ name, bot }: Standing["player"]) =>
  !bot && Object.values(text().bots).some((it) => nameKey(text().botName(it)) === nameKey(name));

/** From the best to the worst. */
const COUNTS = ["win", "draw", "loss"] as const;

/**
 * The table of wins, best first. `cards` are newest first, so a name is spelled as it last was. Bots of one level share a
 * row, and a match counts once for it, as it went for the best of them.
 */
export function standingsOf(cards: readonly Card[]): Standing[] {
  const table = new Map<string, Standing>();
  for (const card of cards) {
    const results = card.players.map((player, index) => ({ player, counted: countsAs(card, index + 1) }));
    for (const key of new Set(card.players.map(identity))) {
      const own = results.filter(({ player }) => identity(player) === key);
      const [best] = COUNTS.flatMap((count) => own.filter(({ counted }) => counted === count));
      if (!best?.counted) continue;
      const row = table.get(key) ?? { player: best.player, wins: 0, draws: 0, losses: 0 };
      table.set(key, row);
      row[COLUMNS[best.counted]]++;
    }
  }
  return [...table.values()].sort((a, b) => b.wins - a.wins || a.losses - b.losses || b.draws - a.draws);
}

/** The matches between people make one table, with no bots in it, and the others another. */
export function tablesOf(cards: readonly Card[]): { people: Standing[]; withBots: Standing[] } {
  return {
    people: standingsOf(cards.filter(({ players }) => betweenPeople(players))).filter(({ player }) => !player.bot),
    withBots: standingsOf(cards.filter(({ players }) => !betweenPeople(players))),
  };
}

export interface Lengths extends Pick<Card, "mode" | "width" | "height"> {
  withBot: boolean;
  count: number;
  shortest: number;
  median: number;
  longest: number;
}

/** How long the matches that were played to an exit took, for each kind of match; the commonest kind first. */
export function lengthsOf(cards: readonly Card[]): Lengths[] {
  const kinds = new Map<string, { card: Card; withBot: boolean; times: number[] }>();
  for (const card of cards.filter(({ reason }) => reason === "exit" || reason === "tie")) {
    const withBot = card.players.some(({ bot }) => bot);
    const key = [card.mode, card.width, card.height, withBot].join();
    const kind = kinds.get(key) ?? { card, withBot, times: [] };
    kinds.set(key, kind);
    kind.times.push(card.duration);
  }
  return [...kinds.values()]
    .map(({ card: { mode, width, height }, withBot, times }) => {
      const at = (place: number) => [...times].sort((a, b) => a - b)[place] ?? 0;
      const count = times.length;
      const median = (at((count - 1) >> 1) + at(count >> 1)) / 2;
      return { mode, width, height, withBot, count, shortest: at(0), median, longest: at(count - 1) };
    })
    .sort((a, b) => b.count - a.count);
}
