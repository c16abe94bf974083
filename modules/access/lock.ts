import { mayHoldMatches } from "../history/files";
import { ACCESS } from "../limits";
import type { Clock, FileStore, Log, Random, RecordStore } from "../ports";
import type { SetupError } from "../protocol/setup";
import type { SettingsStore } from "../settings/store";
import { newToken } from "../token";
import { Claim } from "./claim";
import { Rescue } from "./rescue";

interface Ports {
  records: RecordStore;
  files: FileStore;
  clock: Clock;
  random: Random;
  log: Log;
}

/**
 * A board's PIN: which one is in force, who has shown it, and the two ways back in for an owner who holds the board.
 */
export class Lock {
  readonly claim: Claim;
  readonly rescue: Rescue;
  readonly #store: SettingsStore;
  readonly #ports: Ports;
  /** The wait after the latest wrong PIN. All clients share it, since a guesser can change its address. */
  #backoffMs = 0;
  #nextGuessAt = 0;
  /** The key that stands for the PIN while a setup page is open. It holds only as long as that PIN does. */
  #visit: { key: string; pin: string; endsAt: number } | undefined;

  constructor(store: SettingsStore, ports: Ports) {
    this.#store = store;
    this.#ports = ports;
    this.claim = new Claim(ports);
    this.rescue = new Rescue(ports);
  }

  /** Empty if the board has none. */
  get pin(): string {
    return this.claim.grantedPin ?? this.#store.settings.pin;
  }

  /**
   * Whether the board has no PIN and no stored match, so that anybody may choose the PIN. A record that cannot be read
   * may hold one.
   */
  get blank(): boolean {
    return !this.pin && !this.#store.damaged && !mayHoldMatches(this.#ports.files);
  }

  /** Milliseconds until the next guess is accepted. */
  get wait(): number {
    return Math.max(0, this.#nextGuessAt - this.#ports.clock.now());
  }

  start(poweredUp: boolean): void {
    this.claim.start(poweredUp);
    this.rescue.start(poweredUp);
  }

  /** Checks a guess at the PIN in force. The first use of a granted PIN saves it. */
  check(guess: string): SetupError | undefined {
    if (this.wait > 0) return "pin_wait";
    const right = guess === this.pin;
    this.#backoffMs = right ? 0 : Math.min(this.#backoffMs * 2 || ACCESS.pinWaitMs, ACCESS.pinWaitMaxMs);
    this.#nextGuessAt = this.#ports.clock.now() + this.#backoffMs;
    if (!right) return "pin_wrong";
    return this.claim.grantedPin ? this.setPin(guess) : undefined;
  }

  setPin(pin: string): SetupError | undefined {
    if (!this.#store.update({ pin })) return "storage";
    this.claim.drop();
    this.#ports.log("access: a new PIN is saved");
    return undefined;
  }

  /** Asks for a new PIN without the old one. */
  requestPin(pin: string): SetupError | undefined {
    const error = this.claim.request(pin);
    if (!error) this.rescue.extendOverPowerCycle(ACCESS.unplugMs);
    return error;
  }

  isVisitKey(key: string | undefined): boolean {
    const visit = this.#visit;
    return !!visit && visit.key === key && visit.pin === this.pin && this.#ports.clock.now() < visit.endsAt;
  }

  /** For a caller who has been admitted. Each use makes the key last longer. */
  visitKey(): string {
    const { clock, random } = this.#ports;
    const old = this.#visit?.key;
    const key = old && this.isVisitKey(old) ? old : newToken(random);
    this.#visit = { key, pin: this.pin, endsAt: clock.now() + ACCESS.visitMs };
    return key;
  }
}
