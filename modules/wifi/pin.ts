import { WIFI } from "../limits";

/** Slows guessing for all clients together, since a guesser can change its address at will. */
export class PinGuard {
  #penalty = 0;
  #opensAt = 0;

  /** Milliseconds until a guess will be looked at. */
  wait(now: number): number {
    return Math.max(0, this.#opensAt - now);
  }

  /** Call only when there is no wait. */
  admits(guess: string, pin: string, now: number): boolean {
    const right = guess === pin;
    this.#penalty = right ? 0 : Math.min(this.#penalty * 2 || WIFI.pinWaitMs, WIFI.pinWaitMaxMs);
    this.#opensAt = now + this.#penalty;
    return right;
  }
}
