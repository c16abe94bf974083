const GOLDEN_RATIO = 0x9e3779b9 | 0;

/** A seeded random generator. It uses only 32-bit integers, so that every engine gives the same numbers. */
export class SeededRandom {
  #state: number;

  /** Each `stream` of one seed gives other numbers. */
  constructor(seed: number, stream = 0) {
    this.#state = scramble(scramble(seed | 0) + stream);
  }

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    this.#state = (this.#state + GOLDEN_RATIO) | 0;
    return (scramble(this.#state) >>> 1) % limit;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order: T[] = [];
    for (const item of items) order.splice(this.below(order.length + 1), 0, item);
    return order;
  }
}

/** MurmurHash3's finaliser. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
