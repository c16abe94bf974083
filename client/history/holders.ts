import type { NamedPlayer } from "../../modules/protocol/messages";
import type { Lineup } from "../../modules/shared/ranking";

/** Who held each slot after this many milliseconds of play. A slot that nobody has taken yet gives its first holder. */
export function holdersAt({ players, former = [] }: Lineup, time: number): NamedPlayer[] {
  return players.map((last, index) => former.find(({ slot, until }) => slot === index + 1 && time < until) ?? last);
}
