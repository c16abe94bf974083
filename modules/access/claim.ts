import { decodeLatin1, encodeLatin1 } from "../bytes/engine";
import { ACCESS } from "../limits";
import type { Timer, Clock, Log, RecordStore } from "../ports";
import type { ClaimStage, ClaimStatus, SetupError } from "../protocol/setup";
import { isPin } from "../settings/settings";
import { tryTo } from "../settings/store";

/** One byte for the stage, and then the PIN's digits. */
const KEY = "claim";
const UNPLUG = 1;
const CONFIRM = 2;

/**
 * A request for a new PIN without the old one. Whoever makes it proves that they hold the board:
 *
 * 1. `unplug`: the request is stored for a minute. A power-on that finds it there puts its PIN in force.
 * 2. `confirm`: that PIN must then be used within five minutes, or the earlier one is back.
 *
 * The second stage exists because a board cannot tell how long it was off. Without it, a guest's request in the last
 * minute of a party would take effect at the next power-on, days later.
 */
export class Claim {
  readonly #records: RecordStore;
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #timer: Timer;
  #current: { stage: ClaimStage; pin: string; endsAt: number } | undefined;
  /** Requests since boot. They are limited, or a guest could keep one pending until an accidental power cycle. */
  #requests = 0;

  constructor({ records, clock, log }: { records: RecordStore; clock: Clock; log: Log }) {
    this.#records = records;
    this.#clock = clock;
    this.#log = log;
    this.#timer = clock.timer(() => this.expire());
  }

  get status(): ClaimStatus | null {
    const current = this.#current;
    return current ? { stage: current.stage, left: Math.max(0, current.endsAt - this.#clock.now()) } : null;
  }

  /** The PIN that a power cycle has put in force, until it is confirmed or expires. */
  get grantedPin(): string | undefined {
    return this.#current?.stage === "confirm" ? this.#current.pin : undefined;
  }

  /** Called once, at boot. Only a power-on grants a request: a guest may be able to cause a crash. */
  start(poweredUp: boolean): void {
    tryTo("read the request for a new PIN", this.#log, () => {
      const record = this.#records.read(KEY);
      if (!record) return;
      const granted = record[0] === CONFIRM || (record[0] === UNPLUG && poweredUp);
      if (!granted || !isPin(record.subarray(1))) return this.drop();
      if (!this.enter("confirm", decodeLatin1(record, 1))) return this.drop();
      this.#log("access: a power cycle has put a new PIN in force, until it is used or lapses");
    });
  }

  /** A later request never replaces an earlier one, or a guest could slip theirs in just before the owner unplugs. */
  request(pin: string): SetupError | undefined {
    if (this.#current) return "claim_pending";
    if (this.#requests === ACCESS.claims) return "claim_limit";
    if (!this.enter("unplug", pin)) return "storage";
    this.#requests++;
    this.#log("access: a new PIN was asked for, and waits for a power cycle");
    return undefined;
  }

  drop(): void {
    this.#current = undefined;
    // A record that stayed would be granted at the next power-on, so its removal is tried until it works.
    if (tryTo("remove the request for a new PIN", this.#log, () => this.#records.remove(KEY))) this.#timer.clear();
    else this.#timer.set(ACCESS.unplugMs);
  }

  private enter(stage: ClaimStage, pin: string): boolean {
    const record = Uint8Array.of(stage === "unplug" ? UNPLUG : CONFIRM, ...encodeLatin1(pin));
    if (!tryTo("save the request for a new PIN", this.#log, () => this.#records.write(KEY, record))) return false;
    const ms = stage === "unplug" ? ACCESS.unplugMs : ACCESS.confirmMs;
    this.#current = { stage, pin, endsAt: this.#clock.now() + ms };
    this.#timer.set(ms);
    return true;
  }

  private expire(): void {
    if (this.#current) this.#log("access: the request for a new PIN has lapsed");
    this.drop();
  }
}
