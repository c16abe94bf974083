import { concat } from "../bytes/engine";
import { LIMITS } from "../limits";
import { indexOfName, rememberingKeys } from "../names/names";
import type { LeaderboardRow } from "../protocol/party";
import type { Hero } from "../protocol/things";

interface Participant {
  name: string;
  hero: Hero;
  won: boolean;
}

/**
 * The evening's wins, by name: `party.table` on the wire. Of two rows with as many wins, the one with fewer matches is higher,
 * and then the one that got there first. Rows with no win stay in the order in which they came, so that nobody overtakes
 * by losing or walking out.
 */
export class Leaderboard {
  /** Whether `json` has changed. The broadcaster clears it. */
  changed = false;
  /** Each row as JSON, the leader first. That is how they are sent, and on XS it takes less RAM than objects. */
  #rows: string[] = [];
  /** The last match, until `json` is next read: the turn of the event loop that ends a match is long enough already. */
  #uncounted: { players: readonly Participant[]; present: readonly string[] } | undefined;

  get json(): string {
    this.count();
    return concat("[", this.#rows.join(), "]");
  }

  /** Counts one match. When the board is full, the lowest row whose name is not among those `present` makes room. */
  record(players: readonly Participant[], present: readonly string[]): void {
    this.count();
    this.#uncounted = { players, present };
    this.changed = true;
  }

  clear(): void {
    this.changed ||= this.#rows.length > 0 || !!this.#uncounted;
    this.#rows = [];
    this.#uncounted = undefined;
  }

  private count(): void {
    if (!this.#uncounted) return;
    const { players, present } = this.#uncounted;
    this.#uncounted = undefined;
    const texts = this.#rows;
    const rows = JSON.parse(this.json) as LeaderboardRow[];
    const names = rows.map(({ name }) => name);
    const keyOf = rememberingKeys();
    const removeAt = (index: number): LeaderboardRow | undefined => {
      texts.splice(index, 1);
      names.splice(index, 1);
      return rows.splice(index, 1)[0];
    };
    for (const { name, hero, won } of players) {
      const known = indexOfName(names, name, keyOf);
      const before = known < 0 ? undefined : removeAt(known);
      const row = { name, hero, played: (before?.played ?? 0) + 1, wins: (before?.wins ?? 0) + Number(won) };
      if (rows.length === LIMITS.leaderboardRows)
        removeAt(rows.findLastIndex((other) => !present.includes(other.name)));
      const above = (other: LeaderboardRow): boolean => (other.wins - row.wins || row.played - other.played) >= 0;
      const rank = row.wins > 0 ? rows.findLastIndex(above) + 1 : before ? known : rows.length;
      rows.splice(rank, 0, row);
      names.splice(rank, 0, name);
      texts.splice(rank, 0, JSON.stringify(row));
    }
  }
}
