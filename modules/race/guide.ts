/** With hints on, how long a player searches for the key, and then for the exit, before a guide appears. */
export interface GuideTimes {
  readonly keyGuideMs: number;
  readonly exitGuideMs: number;
}

/** Decides when one player has searched long enough to be shown the way. */
export class Guide {
  toStand = false;
  toExit = false;
  #standAt: number;
  #exitAt = Infinity;
  readonly #exitMs: number;

  /** Without `times`, hints are off and it never shows anything. */
  constructor(times: GuideTimes | undefined) {
    this.#standAt = times?.keyGuideMs ?? Infinity;
    this.#exitMs = times?.exitGuideMs ?? Infinity;
  }

  get due(): number {
    return Math.min(this.#standAt, this.#exitAt);
  }

  /** The search for the exit begins when the player first holds their own key. */
  keyFound(time: number): void {
    this.#exitAt = time + this.#exitMs;
  }

  advance(time: number): void {
    if (time >= this.#standAt) {
      this.toStand = true;
      this.#standAt = Infinity;
    }
    if (time >= this.#exitAt) {
      this.toExit = true;
      this.#exitAt = Infinity;
    }
  }
}
