import Timer from "timer";
import type { Alarm, Clock, Log } from "../modules/ports";

/**
 * The SDK frees a one-shot timer when it fires. To be reusable, ours have this period, and are stopped before it
 * passes.
 */
const NEVER_MS = 3_600_000;

class TimerAlarm implements Alarm {
  readonly #timer: object;

  constructor(ring: () => void, log: Log) {
    this.#timer = Timer.set(
      () => {
        this.clear();
        // An exception that reached the SDK would restart the chip.
        try {
          ring();
        } catch (error) {
          log(`fault in an alarm: ${String(error)}`);
        }
      },
      NEVER_MS,
      NEVER_MS,
    );
    this.clear();
  }

  set(delay: number): void {
    Timer.schedule(this.#timer, delay > 0 ? delay : 0, NEVER_MS);
  }

  clear(): void {
    Timer.schedule(this.#timer);
  }
}

export function makeClock(now: () => number, log: Log): Clock {
  return { now, alarm: (ring) => new TimerAlarm(ring, log) };
}
