import { LIMITS } from "../limits";
import type { Match } from "../match/match";
import { indexOfName } from "../names/names";
import type { FormerPlayer, NamedPlayer } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import type { Lineup } from "../shared/ranking";
import { ofSlot } from "../shared/slots";
import type { Seat } from "./session";

/** Who holds each slot of a match. A player who leaves keeps theirs until a newcomer needs it. */
export class LiveLineup implements Lineup {
  readonly seats: Seat[];
  former: FormerPlayer[] | undefined;
  readonly #match: Match;

  constructor(match: Match, seats: readonly Seat[]) {
    this.#match = match;
    this.seats = seats.slice();
  }

  get players(): NamedPlayer[] {
    return this.seats.map(({ name, hero, bot }) => ({ name, hero, bot }));
  }

  get points(): number[] | undefined {
    const { walkers } = this.#match;
    return walkers[0]?.points === undefined ? undefined : walkers.map(({ points = 0 }) => points);
  }

  /** Whether every person has resigned or left. */
  get abandoned(): boolean {
    return this.seats.every(({ bot, slot }) => bot || ofSlot(this.#match.walkers, slot).out);
  }

  /** Their own from before they left, or else a bot's, a new one, or that of the leaver with the fewest points. */
  slotFor(name: string, most: number): Slot {
    const { seats } = this;
    const points = ({ slot }: Seat): number => ofSlot(this.#match.walkers, slot).points ?? 0;
    const vacant = seats.filter(({ bot, session }) => !bot && !session).sort((a, b) => points(a) - points(b));
    const reused = vacant.find((seat) => isNamed(seat, name)) ?? seats.find(({ bot }) => bot);
    return (reused ?? (seats.length < most ? undefined : vacant[0]))?.slot ?? seats.length + 1;
  }

  /** Puts a newcomer into the match. One who has left it and come back goes on with their points. */
  admit(seat: Seat): void {
    const match = this.#match;
    const { slot } = seat;
    const before = this.seats[slot - 1];
    this.seats[slot - 1] = seat;
    if (before && isNamed(before, seat.name)) return match.readmit(slot);
    if (before) {
      const { name, hero, bot } = before;
      this.noteFormer({ name, hero, bot, slot, points: ofSlot(match.walkers, slot).points ?? 0, until: match.time });
    }
    match.admit(slot);
  }

  /** When the list is full, the one with the fewest points makes room. */
  private noteFormer(player: FormerPlayer): void {
    const former = (this.former ??= []);
    if (former.push(player) <= LIMITS.formerPlayers) return;
    const least = former.reduce((worst, other) => (other.points < worst.points ? other : worst));
    former.splice(former.indexOf(least), 1);
  }
}

function isNamed(seat: Seat, name: string): boolean {
  return !seat.bot && indexOfName([seat.name], name) === 0;
}
