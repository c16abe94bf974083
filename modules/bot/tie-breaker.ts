/** A bot's random generator. Sixteen bits are enough to break ties, and keep the arithmetic in XS's small integers. */
export class TieBreaker {
  #state: number;

  constructor(seed: number) {
    this.#state = (seed ^ (seed >>> 16)) & 0xffff;
  }

  /** From 0 to 7. */
  roll(): number {
    this.#state = (this.#state * 25173 + 13849) & 0xffff;
    return this.#state >> 13;
  }
}
