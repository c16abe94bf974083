import SdkTimer from "timer";
import type { Timer, Clock, Log } from "../modules/ports";

/**
 * The SDK frees a one-shot timer when it fires. To be reusable, ours have this period, and are stopped before it
 * passes.
 */
const NEVER_MS = 3_600_000;

class ClockTimer implements Timer {
  readonly #timer: object;

  constructor(callback: () => void, log: Log) {
    this.#timer = SdkTimer.set(
      () => {
        this.clear();
        // An exception that reached the SDK would restart the chip.
        try {
          callback();
        } catch (error) {
          log(`fault in a timer: ${String(error)}`);
        }
      },
      NEVER_MS,
      NEVER_MS,
    );
    this.clear();
  }

  set(delay: number): void {
    SdkTimer.schedule(this.#timer, delay > 0 ? delay : 0, NEVER_MS);
  }

  clear(): void {
    SdkTimer.schedule(this.#timer);
  }
}

export function makeClock(now: () => number, log: Log): Clock {
  return { now, timer: (callback) => new ClockTimer(callback, log) };
}
