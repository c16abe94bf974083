import type { Caller } from "../access/gate";
import type { Route } from "../http/types";
import { WIFI } from "../limits";
import type { Timer } from "../ports";
import type { NetworkChange } from "../protocol/messages";
import type { Invitation, Report, SetupStatus, Trouble, WifiMode } from "../protocol/setup";
import { ACCESS_POINT_ADDRESS, DEFAULT_NAME, DEFAULT_PASSWORD } from "../shared/board";
import { answerDns } from "./dns";
import { type GameHooks, Manager, type NetworkPorts } from "./manager";
import { announcement, answerMdns, MDNS_PORT } from "./mdns";
import type { RadioListener, ScannedNetwork } from "./radio";
import { Setup, type SetupPorts } from "./setup";

export type { GameHooks, NetworkPorts };

/** The board's Wi-Fi as a whole: hands the radio's events and the web's requests to the parts that they concern. */
export class Network implements RadioListener {
  readonly #ports: NetworkPorts;
  readonly #manager: Manager;
  readonly #setup: Setup;
  readonly #repeatTimer: Timer;
  #multicastAt = -Infinity;
  #multicastFrom = "";

  /** The setup API, and phones' probes under the board's own name. */
  readonly route: Route = (request) =>
    this.#setup.answer(request) ?? this.#manager.accessPoint.portal?.answer(request, false);

  /** For requests under a foreign name, which the captive DNS has sent here. */
  readonly portal: Route = (request) => this.#manager.accessPoint.portal?.answer(request, true);

  constructor(ports: NetworkPorts & SetupPorts, game: GameHooks) {
    this.#ports = ports;
    this.#manager = new Manager(ports, game);
    this.#setup = new Setup(ports, this.#manager, game);
    this.#repeatTimer = ports.clock.timer(() => this.advertiseName());
  }

  get mode(): WifiMode {
    return this.#manager.mode;
  }

  get change(): NetworkChange | undefined {
    return this.#manager.pendingChange;
  }

  /** Dotted IPv4; empty until the board has had an address. */
  get address(): string {
    return this.#manager.address;
  }

  get changing(): boolean {
    return this.#manager.changing;
  }

  get invitation(): Invitation["network"] {
    const { accessPoint } = this.#manager;
    const { settings } = this.#ports.settingsStore;
    if (!accessPoint.isOpen) return null;
    const password = accessPoint.passwordFor(settings);
    return {
      ssid: accessPoint.ssidFor(settings),
      password: settings.passwordShown || password === DEFAULT_PASSWORD ? password : null,
    };
  }

  get radioStatus(): Report["radio"] {
    const { station, accessPoint } = this.#manager;
    return { signal: station.address ? (this.#ports.radio.signal ?? null) : null, guests: accessPoint.guests };
  }

  status(caller: Caller): SetupStatus {
    return this.#setup.status(caller);
  }

  /** Called after the settings were erased. */
  restartWithDefaults(): void {
    this.#manager.restartWithDefaults();
  }

  start(): void {
    this.#ports.radio.start(this);
    this.#manager.boot();
  }

  joined(address: string): void {
    this.#manager.station.joined(address);
    // Twice, as RFC 6762 asks, so that caches drop an earlier address.
    this.advertiseName();
    this.#repeatTimer.set(WIFI.multicastMs);
  }

  dropped(trouble: Trouble): void {
    this.#manager.station.dropped(trouble);
  }

  scanned(scanResults: readonly ScannedNetwork[]): void {
    this.#manager.scanner.finish(scanResults);
  }

  dns(packet: Uint8Array): Uint8Array | undefined {
    return this.#manager.accessPoint.isOpen ? answerDns(packet, ACCESS_POINT_ADDRESS) : undefined;
  }

  mdns(packet: Uint8Array, address: string, port: number): Uint8Array | undefined {
    if (port !== MDNS_PORT) return answerMdns(packet, this.name, address, port);
    const now = this.#ports.clock.now();
    if (address === this.#multicastFrom && now - this.#multicastAt < WIFI.multicastMs) return undefined;
    const reply = answerMdns(packet, this.name, address, port);
    if (reply) {
      this.#multicastAt = now;
      this.#multicastFrom = address;
    }
    return reply;
  }

  private get name(): string {
    return this.#ports.settingsStore.settings.name ?? DEFAULT_NAME;
  }

  private advertiseName(): void {
    const { address } = this.#manager.station;
    if (address) this.#ports.radio.sendMulticast(announcement(this.name, address), address);
  }
}
