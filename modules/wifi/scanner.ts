import { WIFI } from "../limits";
import type { Timer, Clock } from "../ports";
import type { Nearby } from "../protocol/setup";
import { percentEncode } from "../bytes/fields";
import type { Radio, ScannedNetwork } from "./radio";
import { isSsid } from "../settings/settings";

/** One scan at a time. Its result is dropped after a while, so that it holds no memory during a match. */
export class Scanner {
  readonly #radio: Radio;
  readonly #clock: Clock;
  readonly #timer: Timer;
  /** A scan has been asked for, and waits for the radio. */
  wanted = false;
  #busy = false;
  #nextScanAt = 0;
  #networks: Nearby[] | null = null;

  constructor(radio: Radio, clock: Clock) {
    this.#radio = radio;
    this.#clock = clock;
    this.#timer = clock.timer(() => (this.#busy ? this.finish([]) : this.forget()));
  }

  get busy(): boolean {
    return this.#busy;
  }

  get ready(): boolean {
    return !this.#busy && this.#clock.now() >= this.#nextScanAt;
  }

  get networks(): Nearby[] | null {
    return this.#networks;
  }

  start(): void {
    this.wanted = false;
    this.#busy = true;
    this.#timer.set(WIFI.scanMs);
    this.#radio.scan();
  }

  /** A join cuts a scan short, and the radio then says nothing of it. It is made again afterwards. */
  postpone(): void {
    this.wanted ||= this.#busy;
    this.#busy = false;
  }

  /** Hidden networks are left out, and of a mesh's many nodes only the strongest is kept. */
  finish(scanResults: readonly ScannedNetwork[]): void {
    if (!this.#busy) return;
    const networks: Nearby[] = [];
    for (const { ssid: name, rssi, security } of scanResults) {
      if (!isSsid(name) || networks.length === WIFI.scanResults) continue;
      const ssid = percentEncode(name);
      if (!networks.some((known) => known.ssid === ssid)) networks.push({ ssid, rssi, security });
    }
    this.#busy = false;
    this.#networks = networks;
    this.#nextScanAt = this.#clock.now() + WIFI.scanIntervalMs;
    this.#timer.set(WIFI.scanKeptMs);
  }

  private forget(): void {
    this.#networks = null;
  }
}
