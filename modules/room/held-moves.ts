import type { Command } from "../protocol/commands";
import type { Slot } from "../protocol/things";

export interface HeldMove {
  slot: Slot;
  command: Command & { t: "move" };
  /** The end of the player's cooldown, in milliseconds of play. */
  at: number;
}

/**
 * Moves that came a little early and asked to wait, at most one for each player. Wi-Fi delivers evenly sent moves
 * unevenly; were the early ones refused, a running player would lose a fifth of their speed.
 */
export class HeldMoves {
  due = Infinity;
  #moves: HeldMove[] = [];

  /** Returns false if the player already has a move waiting. */
  hold(move: HeldMove): boolean {
    const other = this.#moves[0];
    if (other?.slot === move.slot || this.#moves.length > 1) return false;
    this.keep(!other ? [move] : other.at <= move.at ? [other, move] : [move, other]);
    return true;
  }

  takeFirst(): HeldMove | undefined {
    const move = this.#moves[0];
    this.keep(this.#moves.slice(1));
    return move;
  }

  take(slot: Slot): HeldMove | undefined {
    const move = this.#moves.find((held) => held.slot === slot);
    if (move) this.keep(this.#moves.filter((held) => held !== move));
    return move;
  }

  private keep(moves: HeldMove[]): void {
    this.#moves = moves;
    this.due = moves[0]?.at ?? Infinity;
  }
}
