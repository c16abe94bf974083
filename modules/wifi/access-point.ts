import { WIFI } from "../limits";
import type { Log } from "../ports";
import type { Radio } from "./radio";

/** The board's own network, and whether anybody still needs it. */
export class AccessPoint {
  readonly #radio: Radio;
  readonly #log: Log;
  #address = "";
  #password = "";
  #neededUntil = 0;

  constructor(radio: Radio, log: Log) {
    this.#radio = radio;
    this.#log = log;
  }

  get ssid(): string {
    return `maze32-${this.#radio.id}`;
  }

  /** Empty while it is closed. */
  get address(): string {
    return this.#address;
  }

  get occupied(): boolean {
    return this.#address !== "" && this.#radio.guests > 0;
  }

  /** Opening it again would throw everybody off, so that is done only for a new password. */
  open(password: string): void {
    if (this.#address && password === this.#password) return;
    this.#password = password;
    this.#address = this.#radio.openAccessPoint(this.ssid, password, WIFI.stations);
    this.#log(`wifi: access point ${this.ssid} is open at ${this.#address}`);
  }

  keep(now: number): void {
    this.#neededUntil = now + WIFI.lingerMs;
  }

  closeIfUnneeded(now: number): void {
    if (!this.#address || now < this.#neededUntil) return;
    this.#address = "";
    this.#radio.closeAccessPoint();
    this.#log("wifi: access point closed");
  }
}
