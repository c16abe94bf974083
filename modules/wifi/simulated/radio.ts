import type { Route } from "../../http/types";
import type { Timer, Clock, RecordStore } from "../../ports";
import type { Trouble } from "../../protocol/setup";
import { ACCESS_POINT_ADDRESS, DEFAULT_PASSWORD } from "../../shared/board";
import { channelsIn } from "../../shared/countries";
import { sameBytes } from "../../bytes/fields";
import { MDNS_PORT } from "../mdns";
import { handshakeTrouble, type Radio, type RadioListener } from "../radio";
import type { Credentials } from "../../settings/settings";
import { control } from "./control";
import { decoded, loadWorld, NEIGHBOURS, type SimulatedRouter, saveWorld, type World } from "./world";

/** With no country, higher channels are only listened to. */
const WORLDWIDE_CHANNELS = 11;

/**
 * Behaves as ESP-IDF documents its driver: one try for each `join`, no event when DHCP is silent, no scan during a
 * try, and a lost router noticed late. It opens no socket, and its addresses are make-believe.
 */
export class SimulatedRadio implements Radio {
  readonly id = "C6A5";
  poweredUp = true;
  readonly route: Route = (request) => control(request, this);
  readonly #records: RecordStore | undefined;
  readonly #stationTimer: Timer;
  readonly #scanTimer: Timer;
  #world: World;
  #listener: RadioListener | undefined;
  #target: Credentials | undefined;
  #state: "idle" | "searching" | "handshaking" | "waiting" | "linked" = "idle";
  #hostname = "";
  #leasedTo: string | undefined;
  #country: string | undefined;
  #accessPoint: { ssid: string; address: string; defaultPassword: boolean } | null = null;

  /** With `records`, changes to the world are kept there. */
  constructor(clock: Clock, records?: RecordStore) {
    this.#records = records;
    this.#world = loadWorld(records);
    this.#stationTimer = clock.timer(() => this.step());
    this.#scanTimer = clock.timer(() => this.report());
  }

  get world(): World {
    return this.#world;
  }

  get guests(): number {
    return this.#accessPoint ? this.#world.guests : 0;
  }

  get signal(): number | undefined {
    return this.#state === "linked" ? this.#world.signal : undefined;
  }

  get seen(): object {
    return { leasedTo: this.#leasedTo ?? null, country: this.#country ?? null, accessPoint: this.#accessPoint };
  }

  change(changes: Partial<World>): void {
    this.#world = { ...this.#world, ...changes };
    saveWorld(this.#records, this.#world);
    if (this.#state === "linked") this.#stationTimer.set(2 * this.#world.delay);
  }

  /** A datagram from a phone, which is on the home network if the board is. */
  hear(service: "dns" | "mdns", packet: Uint8Array): Uint8Array | undefined {
    if (service === "dns") return this.#listener?.dns(packet);
    const address = this.#state === "linked" ? this.#world.lease : this.#accessPoint?.address;
    return address ? this.#listener?.mdns(packet, address, MDNS_PORT) : undefined;
  }

  start(listener: RadioListener): void {
    this.#listener = listener;
  }

  configure(hostname: string, country: string | undefined): boolean {
    this.#hostname = hostname;
    this.#country = country;
    return true;
  }

  join(ssid: Uint8Array, password: Uint8Array): void {
    this.#target = { ssid, password };
    this.#state = "searching";
    this.#scanTimer.clear();
    this.#stationTimer.set(this.#world.delay);
  }

  leave(): void {
    this.#state = "idle";
    this.#stationTimer.clear();
  }

  scan(): void {
    this.#scanTimer.set(this.#world.delay);
  }

  openAccessPoint(ssid: string, password: string): void {
    this.#accessPoint = { ssid, address: ACCESS_POINT_ADDRESS, defaultPassword: password === DEFAULT_PASSWORD };
  }

  closeAccessPoint(): void {
    this.#accessPoint = null;
  }

  sendMulticast(_packet: Uint8Array, _address: string): void {
    // Nobody is listening.
  }

  private routers(): readonly SimulatedRouter[] {
    const { router, ssid, password, hidden, channel, signal } = this.#world;
    // A hidden network is found only by an active probe.
    const highest = this.#country ? channelsIn(this.#country) : hidden ? WORLDWIDE_CHANNELS : undefined;
    if (router === "off" || channel > (highest ?? channel)) return NEIGHBOURS;
    return [{ ssid, password, hidden, rssi: signal, security: password ? "password" : "open" }, ...NEIGHBOURS];
  }

  private report(): void {
    const heard = this.#state === "idle" || this.#state === "linked" ? this.routers() : [];
    const listed = heard.filter(({ hidden }) => !hidden);
    this.#listener?.scanned(listed.map(({ ssid, rssi, security }) => ({ ssid: decoded(ssid), rssi, security })));
  }

  private step(): void {
    const outcome = this.#target ? this.outcome(this.#target) : "absent";
    if (this.#state === "linked") return outcome === "joined" || outcome === "mute" ? undefined : this.drop("other");
    if (this.#state === "handshaking") return this.drop(handshakeTrouble(this.routerFor(this.#target)?.rssi ?? 0));
    if (outcome === "password") {
      this.#state = "handshaking";
      this.#stationTimer.set(this.#world.delay);
    } else if (outcome === "mute") this.#state = "waiting";
    else if (outcome === "joined") {
      this.#state = "linked";
      this.#leasedTo = this.#hostname;
      this.#listener?.joined(this.#world.lease);
    } else this.drop(outcome);
  }

  private routerFor(target: Credentials | undefined): SimulatedRouter | undefined {
    return target && this.routers().find(({ ssid }) => sameBytes(decoded(ssid), target.ssid));
  }

  private outcome(target: Credentials): Trouble | "mute" | "joined" {
    const { password } = target;
    const router = this.routerFor(target);
    if (!router) return "absent";
    if (router.security !== (password.length > 0 ? "password" : "open")) return "security";
    const state = NEIGHBOURS.includes(router) ? "on" : this.#world.router;
    if (state === "refusing" || !sameBytes(decoded(router.password), password)) return "password";
    return state === "mute" ? "mute" : "joined";
  }

  private drop(trouble: Trouble): void {
    this.#state = "idle";
    this.#listener?.dropped(trouble);
  }
}
