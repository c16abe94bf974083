import type { RankedPlayer } from "../../modules/protocol/messages";

export interface PlacedPlayer extends RankedPlayer {
  place: number;
}

const STEPS = 3;

/** Equal points share a place, and the next is skipped: 1, 1, 3. */
export const placesOf = (ranking: readonly RankedPlayer[]): PlacedPlayer[] =>
  ranking.map((line) => ({ ...line, place: 1 + ranking.findIndex(({ points }) => points === line.points) }));

/** The first three who have scored, and then everybody else. */
export function splitAtPodium(ranking: readonly RankedPlayer[]): [podium: PlacedPlayer[], rest: PlacedPlayer[]] {
  const lines = placesOf(ranking);
  const podium = lines.slice(0, STEPS).filter(({ points }) => points > 0);
  return [podium, lines.slice(podium.length)];
}
