import { LIMITS } from "../limits";
import type { TableRow } from "../protocol/party";
import { indexOfName } from "../names/names";

/** A standing is one number, `wins × WIN − played`: the greater is the better, and a row takes no object. */
const WIN = 0x10000;

/** The evening's wins, by name. The leader is first, and of equals whoever got there first. */
export class Table {
  /** Grows whenever `rows` has changed. */
  changes = 0;
  #names: string[] = [];
  #standings: number[] = [];

  /** Counts one person's match. A full table loses its lowest row whose name is not among those `present`. */
  record(name: string, won: boolean, present: readonly string[]): void {
    const known = indexOfName(this.#names, name);
    const standing = (known < 0 ? 0 : this.take(known)) + (won ? WIN : 0) - 1;
    if (this.#names.length === LIMITS.tableRows) {
      this.take(this.#names.findLastIndex((listed) => !present.includes(listed)));
    }
    const place = this.#standings.findLastIndex((other) => other >= standing) + 1;
    this.#names.splice(place, 0, name);
    this.#standings.splice(place, 0, standing);
    this.changes++;
  }

  clear(): void {
    if (this.#names.length > 0) this.changes++;
    this.#names = [];
    this.#standings = [];
  }

  rows(): TableRow[] {
    return this.#names.map((name, index) => {
      const standing = this.#standings[index] ?? 0;
      const wins = Math.floor(standing / WIN) + 1;
      return { name, played: wins * WIN - standing, wins };
    });
  }

  private take(index: number): number {
    this.#names.splice(index, 1);
    return this.#standings.splice(index, 1)[0] ?? 0;
  }
}
