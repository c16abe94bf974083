import { LIMITS } from "../limits";
import type { Result } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import type { Connection } from "./connection";

/**
 * The result of a player's last match, kept with their session until they have certainly seen it. A connection can be
 * dead for seconds before the server notices, so having sent the result proves nothing.
 */
export class MissedResult {
  /** The `Result` as JSON, which takes half the RAM of its objects on XS. All the players share one string. */
  readonly #text: string;
  readonly #slot: Slot;
  #sentAt: number;

  constructor(text: string, slot: Slot, now: number) {
    this.#text = text;
    this.#slot = slot;
    this.#sentAt = now;
  }

  /** A message that arrives just after the result was sent may have crossed it on the way, and does not count. */
  hasReached({ behind, heardAt, peer }: Connection): boolean {
    return !behind && peer.backlog === 0 && heardAt - this.#sentAt >= LIMITS.pingMs;
  }

  resend(now: number): Result {
    this.#sentAt = now;
    return { ...(JSON.parse(this.#text) as Result), slot: this.#slot };
  }
}
