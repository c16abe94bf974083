import { Racer } from "./racer";

/** A thumb is busier than a route needs: it steers about two and a half times a second. */
const STEER_MS = 400;

/** A mode's own bot in a person's seat, which also repeats its last steer until it has sent as many as a person. */
export class Steerer {
  readonly #racer: Racer;
  #last;
  /** The time by which a person would have sent as many steers. */
  #aheadUntil;

  constructor(mode, slot, time) {
    this.#racer = new Racer(mode, slot);
    this.#aheadUntil = time;
  }

  /** As `Racer.next`. */
  next(messages, time) {
    const play = this.#racer.next(messages, time) ?? (time >= this.#aheadUntil ? this.#last : undefined);
    if (play) this.#aheadUntil += STEER_MS;
    this.#last = play ?? this.#last;
    return play;
  }
}
