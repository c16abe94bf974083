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
 * unevenly. If the early ones were refused, a player who keeps moving would lose a fifth of their speed.
 */
export class HeldMoves {
  /** When the first one is due. */
  due = Infinity;
  /** In the order in which they are due. */
  readonly #moves: HeldMove[] = [];

  /** Returns false if the player already has a move waiting. */
  hold(move: HeldMove): boolean {
    const moves = this.#moves;
    if (moves.some(({ slot }) => slot === move.slot)) return false;
    moves.splice(moves.findLastIndex(({ at }) => at <= move.at) + 1, 0, move);
    this.due = Math.min(this.due, move.at);
    return true;
  }

  /** Removes and returns this player's move or, with no slot, the first one. */
  take(slot?: Slot): HeldMove | undefined {
    const moves = this.#moves;
    const index = slot ? moves.findIndex((held) => held.slot === slot) : 0;
    const move = index < 0 ? undefined : moves.splice(index, 1)[0];
    this.due = moves[0]?.at ?? Infinity;
    return move;
  }
}
