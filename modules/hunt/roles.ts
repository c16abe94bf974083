import type { Match } from "../match/match";
import { isMinotaur } from "../shared/hunt";
import type { Player } from "./player";
import { HUNT } from "./tuning";

/** Keeps the right number of Minotaurs in a round, as players are caught, go and come. */
export class Roles {
  /** In the order of their slots. */
  minotaurs: readonly Player[] = [];
  /** Absent Minotaurs who have no stand-in yet. */
  readonly #unreplaced: Player[] = [];
  readonly #match: Match;
  readonly #players: readonly Player[];

  constructor(match: Match, players: readonly Player[]) {
    this.#match = match;
    this.#players = players;
  }

  swap(catcher: Player, victim: Player, tick: number): void {
    catcher.take("safe", tick);
    victim.take("stunned", tick);
    this.listMinotaurs();
  }

  /** Takes a player out of the maze. They drop their load. */
  depart(player: Player, tick: number): void {
    if (isMinotaur(player.form)) this.#unreplaced.push(player);
    player.take("runner", tick);
    player.stride = player.walker.load = 0;
    player.heading = undefined;
    player.walker.absent = true;
    this.listMinotaurs();
  }

  /** Brings a player into the maze. A Minotaur takes over from his stand-in again, or a reload would free him. */
  enter(player: Player, tick: number): void {
    const standIn = this.minotaurs.find(({ standsInFor }) => standsInFor === player);
    player.walker.absent = undefined;
    if (!standIn) return player.take("safe", tick);
    standIn.take("safe", tick);
    this.appoint(player, tick);
  }

  /** Call this after `depart` and `enter`. The disconnected still count as players, so a reload does not change the number. */
  fill(tick: number): void {
    const players = this.#players;
    const present = players.filter(({ walker }) => !walker.absent);
    const wanted = players.filter(({ walker }) => !walker.out).length >= HUNT.playersForTwo ? 2 : 1;
    const needed = Math.max(0, Math.min(wanted, present.length - 1));
    this.listMinotaurs();
    while (this.minotaurs.length > needed) {
      this.minotaurs.reduce((first, other) => (other.since < first.since ? other : first)).take("safe", tick);
      this.listMinotaurs();
    }
    while (this.minotaurs.length < needed) {
      const chosen = this.nextMinotaur();
      this.appoint(chosen, tick);
      chosen.standsInFor = this.#unreplaced.pop();
    }
    this.#unreplaced.length = 0;
  }

  /** Lets off a Minotaur who has caught nobody for too long. If there are two, the second waits for the next tick. */
  relieve(tick: number): void {
    for (let index = 0, minotaur; (minotaur = this.minotaurs[index]); index++) {
      if (tick - minotaur.since < HUNT.reliefTicks) continue;
      const successor = this.nextMinotaur();
      minotaur.take("safe", tick);
      this.appoint(successor, tick);
      return;
    }
  }

  /**
   * Of the runners with the least in hand, the one with the most points. The deal of the starts settles a tie. Those who
   * are safe come last, so a newcomer is spared, and so is a Minotaur who has just been let off.
   */
  private nextMinotaur(): Player {
    const runners = this.#players.filter(({ form, walker }) => !walker.absent && !isMinotaur(form));
    const { starts } = this.#match.maze;
    const order = ({ walker: a, start: aStart }: Player, { walker: b, start: bStart }: Player): number =>
      Number(a.form === "safe") - Number(b.form === "safe") ||
      (a.load ?? 0) - (b.load ?? 0) ||
      (b.points ?? 0) - (a.points ?? 0) ||
      starts.indexOf(aStart) - starts.indexOf(bStart);
    return runners.reduce((best, other) => (order(other, best) < 0 ? other : best));
  }

  private appoint(player: Player, tick: number): void {
    player.take("stunned", tick);
    this.listMinotaurs();
    this.#match.tell(player.walker.slot, { kind: "appointed" });
  }

  /** Whoever is not on the list is at nobody's heels either. */
  private listMinotaurs(): void {
    const minotaurs = (this.minotaurs = this.#players.filter(({ form }) => isMinotaur(form)));
    for (const player of this.#players) {
      if (player.pursuer && !minotaurs.includes(player.pursuer)) player.pursuer = undefined;
    }
  }
}
