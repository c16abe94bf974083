import { LIMITS } from "../limits";
import type { Peer } from "../ports";

/** An observer's map that has yet to be sent, and the messages that are to follow it. */
export class OwedMap {
  /** A message has gone ahead of the map, so the observer needs a new briefing to put them in order. */
  overtaken = false;
  readonly #peer: Peer;
  /** Undefined once messages no longer wait for the map. */
  #held: string[] | undefined = [];

  constructor(peer: Peer) {
    this.#peer = peer;
  }

  get holding(): boolean {
    return !!this.#held;
  }

  /** Keeps a message until the map has gone. Returns false if it is to be sent at once instead. */
  hold(text: string): boolean {
    if (this.#held?.length === LIMITS.heldMessages) this.release();
    if (this.#held) this.#held.push(text);
    else this.overtaken = true;
    return !!this.#held;
  }

  /** Sends the messages that were held, and holds no more. */
  release(): void {
    const held = this.#held;
    this.#held = undefined;
    if (!held?.length) return;
    this.overtaken = true;
    for (const text of held) this.#peer.send(text);
  }
}
