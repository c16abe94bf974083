import { OWNER_LIMITS } from "./limits";
import type { Log } from "./ports";

/** A kind of log line that a crowd could cause many times a second. Repeats are left out, so the log keeps the rest. */
export class RareLine {
  readonly #log: Log;
  #quietUntil = 0;

  constructor(log: Log) {
    this.#log = log;
  }

  say(line: string, now: number): void {
    if (now < this.#quietUntil) return;
    this.#quietUntil = now + OWNER_LIMITS.repeatMs;
    this.#log(line);
  }
}
