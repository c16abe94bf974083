import type { Rescue } from "../access/rescue";
import type { Site } from "../http/types";
import { WIFI } from "../limits";
import type { Log } from "../ports";
import type { Settings } from "../settings/settings";
import { DEFAULT_NAME, DEFAULT_PASSWORD } from "../shared/board";
import { Portal } from "./portal";
import type { Radio } from "./radio";

/** The board's own network, and whether anybody still needs it. */
export class AccessPoint {
  readonly #radio: Radio;
  readonly #rescue: Rescue;
  readonly #log: Log;
  readonly #site: Site;
  /** Undefined while it is closed. Each opening has a new portal, since DHCP then gives the addresses out afresh. */
  #current: { ssid: string; password: string; portal: Portal } | undefined;
  #neededUntil = 0;

  constructor(radio: Radio, rescue: Rescue, site: Site, log: Log) {
    this.#site = site;
    this.#radio = radio;
    this.#rescue = rescue;
    this.#log = log;
  }

  get isOpen(): boolean {
    return this.#current !== undefined;
  }

  get portal(): Portal | undefined {
    return this.#current?.portal;
  }

  get guests(): number {
    return this.isOpen ? this.#radio.guests : 0;
  }

  get occupied(): boolean {
    return this.guests > 0;
  }

  ssidFor({ name }: Settings): string {
    return name ?? `${DEFAULT_NAME}-${this.#radio.id}`;
  }

  passwordFor({ accessPointPassword }: Settings): string {
    return this.#rescue.active ? DEFAULT_PASSWORD : accessPointPassword;
  }

  /** Whether giving it this password would disconnect its clients. */
  wouldRestartFor(password: string): boolean {
    return this.#current !== undefined && this.#current.password !== password;
  }

  /** Opening it again would disconnect every client, so that is done only for a new name or password. */
  open(settings: Settings): void {
    const ssid = this.ssidFor(settings);
    const password = this.passwordFor(settings);
    if (ssid === this.#current?.ssid && password === this.#current.password) return;
    this.#current = { ssid, password, portal: new Portal(this.#site) };
    this.#radio.openAccessPoint(ssid, password);
    this.#log(`wifi: access point ${ssid} is open`);
  }

  keepOpen(now: number): void {
    this.#neededUntil = now + WIFI.lingerMs;
  }

  closeIfUnneeded(now: number): void {
    if (!this.isOpen || now < this.#neededUntil || this.#rescue.active) return;
    this.#current = undefined;
    this.#radio.closeAccessPoint();
    this.#log("wifi: access point closed");
  }
}
