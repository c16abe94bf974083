import { TUNING } from "../tuning";

/** Decides when one player has searched long enough to be shown the way. Both players get the same times. */
export class Guide {
  toStand = false;
  toExit = false;
  /** The player has held their own key at some time. */
  keyHeld = false;
  #standAt: number;
  #exitAt = Infinity;
  readonly #enabled: boolean;

  constructor(enabled: boolean) {
    this.#standAt = enabled ? TUNING.keyGuideMs : Infinity;
    this.#enabled = enabled;
  }

  get due(): number {
    return Math.min(this.#standAt, this.#exitAt);
  }

  /** The search for the exit begins when the player first holds their own key. */
  keyFound(time: number): void {
    if (this.keyHeld) return;
    this.keyHeld = true;
    if (this.#enabled) this.#exitAt = time + TUNING.exitGuideMs;
  }

  tick(time: number): void {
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
