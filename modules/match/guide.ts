import type { GuideTimes } from "./mode";

/** Decides when one player has searched long enough to be shown the way. Both players get the same times. */
export class Guide {
  toStand = false;
  toExit = false;
  /** The player has held their own key at some time. */
  keyHeld = false;
  #standAt = Infinity;
  #exitAt = Infinity;
  #exitMs = Infinity;

  /** With hints off, it is never started. */
  start({ keyGuideMs, exitGuideMs }: GuideTimes): void {
    this.#standAt = keyGuideMs;
    this.#exitMs = exitGuideMs;
  }

  get due(): number {
    return Math.min(this.#standAt, this.#exitAt);
  }

  /** The search for the exit begins when the player first holds their own key. */
  keyFound(time: number): void {
    if (this.keyHeld) return;
    this.keyHeld = true;
    this.#exitAt = time + this.#exitMs;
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
