import { WIFI } from "../limits";
import type { Timer, Clock } from "../ports";
import type { Failure, Trouble } from "../protocol/setup";
import type { Radio } from "./radio";
import type { Credentials } from "../settings/settings";

export interface StationListener {
  connected(): void;
  failed(failure: Failure): void;
  lost(): void;
}

/** The link to a router. An attempt to join is up to `tries` calls of the radio, and reports exactly one outcome. */
export class Station {
  readonly #radio: Radio;
  readonly #listener: StationListener;
  readonly #deadline: Timer;
  #target: Credentials | undefined;
  #triesLeft = 0;
  /** How the router has refused a handshake in this attempt, if it has. */
  #refusal: Trouble | undefined;
  #address = "";

  constructor(radio: Radio, clock: Clock, listener: StationListener) {
    this.#radio = radio;
    this.#listener = listener;
    this.#deadline = clock.timer(() => this.giveUp("timeout"));
  }

  /** Empty while there is no link. */
  get address(): string {
    return this.#address;
  }

  get attempting(): boolean {
    return this.#target !== undefined;
  }

  join(target: Credentials, tries: number): void {
    this.#target = target;
    this.#triesLeft = tries;
    this.#refusal = undefined;
    this.#address = "";
    this.#deadline.set(WIFI.attemptMs);
    this.#radio.join(target.ssid, target.password);
  }

  leave(): void {
    this.#target = undefined;
    this.#address = "";
    this.#deadline.clear();
    this.#radio.leave();
  }

  joined(address: string): void {
    if (!this.#target && !this.#address) return;
    this.#target = undefined;
    this.#address = address;
    this.#deadline.clear();
    this.#listener.connected();
  }

  dropped(trouble: Trouble): void {
    if (this.#address) {
      this.#address = "";
      return this.#listener.lost();
    }
    if (!this.#target) return;
    // Handshakes fail slowly, so give up after two. After one, a router often answers with something vaguer.
    const refused = trouble === "password" || trouble === "weak";
    const twice = refused && this.#refusal !== undefined;
    if (refused) this.#refusal = trouble;
    if (--this.#triesLeft > 0 && !twice) this.#radio.join(this.#target.ssid, this.#target.password);
    else this.giveUp(this.#refusal ?? trouble);
  }

  private giveUp(failure: Failure): void {
    this.leave();
    this.#listener.failed(failure);
  }
}
