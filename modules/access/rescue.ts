import { ACCESS } from "../limits";
import type { Timer, Clock, Log, RecordStore } from "../ports";
import { tryTo } from "../settings/store";

/** One byte: the number of short runs in a row. */
export const BOOTS_KEY = "boots";

/**
 * The way out of a forgotten access point password: after three quick power cycles, the access point opens with the
 * default password for ten minutes. A loose plug makes the same cycles, so they erase nothing.
 */
export class Rescue {
  readonly #records: RecordStore;
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #countTimer: Timer;
  /** When it is due to end. Undefined unless it is active. */
  #endsAt: number | undefined;

  constructor({ records, clock, log }: { records: RecordStore; clock: Clock; log: Log }) {
    this.#records = records;
    this.#clock = clock;
    this.#log = log;
    this.#countTimer = clock.timer(() => this.clearCount());
  }

  /** It stays active past its time until `end` is called, so that a match on the access point can finish. */
  get active(): boolean {
    return this.#endsAt !== undefined;
  }

  get msLeft(): number {
    return Math.max(0, (this.#endsAt ?? 0) - this.#clock.now());
  }

  /** Called once, at boot. A crash or a reset by the flasher is not a power cycle. */
  start(poweredUp: boolean): void {
    this.#countTimer.set(ACCESS.shortRunMs);
    if (!poweredUp) return;
    const count = this.storedCount() + 1;
    if (count < ACCESS.powerCycles) return this.saveCount(count);
    this.clearCount();
    this.#endsAt = this.#clock.now() + ACCESS.rescueMs;
    this.#log("access: after quick power cycles, the access point takes the default password for a while");
  }

  end(): void {
    this.#endsAt = undefined;
  }

  /** If it is active, one power cycle within `ms` starts it again. An owner who has also forgotten the PIN needs that. */
  extendOverPowerCycle(ms: number): void {
    if (!this.active) return;
    this.saveCount(ACCESS.powerCycles - 1);
    this.#countTimer.set(ms);
  }

  private storedCount(): number {
    let count = 0;
    tryTo("read the count of power cycles", this.#log, () => {
      const record = this.#records.read(BOOTS_KEY);
      count = record?.length === 1 ? (record[0] ?? 0) : 0;
    });
    // A count that this code cannot have written is damage.
    return count < ACCESS.powerCycles ? count : 0;
  }

  private saveCount(count: number): void {
    tryTo("save the count of power cycles", this.#log, () => this.#records.write(BOOTS_KEY, Uint8Array.of(count)));
  }

  private clearCount(): void {
    tryTo("clear the count of power cycles", this.#log, () => {
      if (this.#records.read(BOOTS_KEY)) this.#records.remove(BOOTS_KEY);
    });
  }
}
