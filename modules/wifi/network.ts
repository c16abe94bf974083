import type { Request, Response, Route } from "../http/types";
import { WIFI } from "../limits";
import type { Alarm } from "../ports";
import type { NetworkChange } from "../protocol/messages";
import type { Invitation, Trouble, WifiMode } from "../protocol/setup";
import { answerDns } from "./dns";
import { type GameHooks, Manager, type NetworkPorts } from "./manager";
import { announcement, answerMdns, MDNS_PORT } from "./mdns";
import { isProbe, portalPage } from "./portal";
import type { RadioListener, ScannedNetwork } from "./radio";
import { DEFAULT_PASSWORD } from "./settings";
import { Setup } from "./setup";

export type { GameHooks, NetworkPorts };

/** The board's Wi-Fi as a whole: hands the radio's events and the web's requests to the parts that they concern. */
export class Network implements RadioListener {
  readonly #ports: NetworkPorts;
  readonly #manager: Manager;
  readonly #setup: Setup;
  readonly #encore: Alarm;
  #multicastAt = -Infinity;
  #multicastFrom = "";

  /** The setup API, and phones' probes under the board's own name. */
  readonly route: Route = (request) => this.#setup.answer(request) ?? this.greet(request, isProbe(request));

  /** For requests under a foreign name, which the captive DNS has sent here. */
  readonly portal: Route = (request) => this.greet(request, isProbe(request) || request.path === "/");

  constructor(ports: NetworkPorts, game: GameHooks) {
    this.#ports = ports;
    this.#manager = new Manager(ports, game);
    this.#setup = new Setup(this.#manager, game, ports.clock);
    this.#encore = ports.clock.alarm(() => this.announce());
  }

  get mode(): WifiMode {
    return this.#manager.mode;
  }

  get change(): NetworkChange | undefined {
    return this.#manager.underWay;
  }

  /** Dotted IPv4; empty until the board has had an address. */
  get address(): string {
    return this.#manager.address;
  }

  get invitation(): Invitation["network"] {
    const { accessPoint, settingsStore } = this.#manager;
    const shown = settingsStore.settings.accessPointPassword === DEFAULT_PASSWORD;
    return accessPoint.address ? { ssid: accessPoint.ssid, password: shown ? DEFAULT_PASSWORD : null } : null;
  }

  start(): void {
    this.#ports.radio.start(this);
    this.#manager.boot();
  }

  joined(address: string): void {
    this.#manager.station.joined(address);
    // Twice, as RFC 6762 asks, so that caches drop an earlier address.
    this.announce();
    this.#encore.set(WIFI.multicastMs);
  }

  dropped(trouble: Trouble): void {
    this.#manager.station.dropped(trouble);
  }

  scanned(sightings: readonly ScannedNetwork[]): void {
    this.#manager.scanner.finish(sightings);
  }

  dns(packet: Uint8Array): Uint8Array | undefined {
    const { address } = this.#manager.accessPoint;
    return address ? answerDns(packet, address) : undefined;
  }

  mdns(packet: Uint8Array, address: string, port: number): Uint8Array | undefined {
    if (port !== MDNS_PORT) return answerMdns(packet, address, port);
    const now = this.#ports.clock.now();
    if (address === this.#multicastFrom && now - this.#multicastAt < WIFI.multicastMs) return undefined;
    const reply = answerMdns(packet, address, port);
    if (reply) {
      this.#multicastAt = now;
      this.#multicastFrom = address;
    }
    return reply;
  }

  private announce(): void {
    const { address } = this.#manager.station;
    if (address) this.#ports.radio.announce(announcement(address), address);
  }

  private greet(request: Request, wanted: boolean): Response | undefined {
    const { address } = this.#manager.accessPoint;
    return wanted && address ? portalPage(request, address) : undefined;
  }
}
