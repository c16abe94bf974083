import { LIMITS } from "../limits";
import type { Result } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import type { Connection } from "./connection";

/**
 * How a player's last match ended, kept with their session until they are sure to know. A connection can be dead for
 * seconds before that is noticed, so having sent the result proves nothing.
 */
export class OwedResult {
  /** The `Result` as JSON, which takes half the RAM of its objects on XS. Both players' share one string. */
  readonly #text: string;
  readonly #slot: Slot;
  #sentAt: number;

  constructor(text: string, slot: Slot, now: number) {
    this.#text = text;
    this.#slot = slot;
    this.#sentAt = now;
  }

  /** What is heard just after the result was sent may have crossed it on the way. */
  reached({ behind, heardAt, peer }: Connection): boolean {
    return !behind && peer.backlog === 0 && heardAt - this.#sentAt >= LIMITS.pingMs;
  }

  resend(now: number): Result {
    this.#sentAt = now;
    return { ...(JSON.parse(this.#text) as Result), slot: this.#slot };
  }
}
