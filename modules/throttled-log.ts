import { OWNER_LIMITS } from "./limits";
import type { Log } from "./ports";

/** Writes one kind of log line at most once in `repeatMs`, so that a crowd cannot push the other lines out of the log. */
export class ThrottledLog {
  readonly #log: Log;
  #quietUntil = 0;

  constructor(log: Log) {
    this.#log = log;
  }

  write(line: string, now: number): void {
    if (now < this.#quietUntil) return;
    this.#quietUntil = now + OWNER_LIMITS.repeatMs;
    this.#log(line);
  }
}
