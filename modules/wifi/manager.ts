import { WIFI } from "../limits";
import type { Alarm, Clock, Log, Random, RecordStore } from "../ports";
import type { NetworkChange } from "../protocol/messages";
import type { Failure, JoinAttempt, WifiMode } from "../protocol/setup";
import { AccessPoint } from "./access-point";
import { percentEncode } from "./bytes";
import { SettingsStore } from "./settings-store";
import type { Radio } from "./radio";
import { Scanner } from "./scanner";
import type { Credentials, WifiSettings } from "./settings";
import { Station, type StationOwner } from "./station";

export interface NetworkPorts {
  radio: Radio;
  records: RecordStore;
  clock: Clock;
  random: Random;
  log: Log;
}

export interface GameHooks {
  /** From the countdown to the result. */
  playing(): boolean;
  /** Ends any match, and tells everyone that the network is about to change. */
  interrupt(): void;
  /** That change is over, whether or not it worked. */
  settled(): void;
  /** The board's numeric address has changed. */
  moved(address: string): void;
}

/**
 * Decides which network the board is on. At every moment it is on a router's, on its way there for a bounded time,
 * or has its own access point open; so an owner can always reach it.
 */
export class Manager implements StationOwner {
  readonly settingsStore: SettingsStore;
  readonly station: Station;
  readonly accessPoint: AccessPoint;
  readonly scanner: Scanner;
  readonly #ports: NetworkPorts;
  readonly #game: GameHooks;
  readonly #pulse: Alarm;
  #trial: JoinAttempt | null = null;
  /** The settings that will be saved if the attempt succeeds. */
  #candidate: WifiSettings | undefined;
  /** A change of radio that waits for the reply to its request to get out. */
  #change: (() => void) | undefined;
  #underWay: NetworkChange | undefined;
  /** The router vanished under the present match, so its players wait there and not on the access point. */
  #stranded = false;
  #triedAt = 0;
  #address = "";

  constructor(ports: NetworkPorts, game: GameHooks) {
    const { radio, records, clock, log } = ports;
    this.#ports = ports;
    this.#game = game;
    this.#pulse = clock.alarm(() => this.tick());
    this.settingsStore = new SettingsStore(records, log);
    this.station = new Station(radio, clock, this);
    this.accessPoint = new AccessPoint(radio, log);
    this.scanner = new Scanner(radio, clock);
  }

  get mode(): WifiMode {
    if (this.station.address) return this.accessPoint.address ? "both" : "station";
    return this.accessPoint.address ? "access_point" : "joining";
  }

  /** The latest address that the board has had; empty before the first. */
  get address(): string {
    return this.#address;
  }

  get trial(): JoinAttempt | null {
    return this.#trial;
  }

  get changing(): boolean {
    return this.#change !== undefined || this.#trial?.state === "trying";
  }

  /** What the game was last interrupted for, until it is over. */
  get underWay(): NetworkChange | undefined {
    return this.#underWay;
  }

  boot(): void {
    const { radio, clock } = this.#ports;
    if (radio.poweredUp) this.settingsStore.countPowerUp();
    clock.alarm(() => this.settingsStore.forgetPowerUps()).set(WIFI.shortRunMs);
    this.settingsStore.load();
    this.rejoin(WIFI.tries);
  }

  /** Somebody is choosing a network, which matters more than one more look for the old one. */
  scan(): void {
    if (!this.scanner.ready) return;
    if (!this.station.address) this.fallBack();
    this.scanner.start();
  }

  tryNetwork(network: Credentials, pin: string): void {
    this.#trial = { id: this.#ports.random(), ssid: percentEncode(network.ssid), state: "trying" };
    this.afterReply("join", () => {
      this.#candidate = { ...this.settingsStore.settings, network, pin };
      // Wherever the owner asked from, the outcome can be read on the access point.
      this.openAccessPoint();
      this.join(network, WIFI.tries);
    });
  }

  setAccessPointPassword(accessPointPassword: string, pin: string): boolean {
    if (!this.settingsStore.save({ ...this.settingsStore.settings, accessPointPassword, pin })) return false;
    if (this.accessPoint.address) this.afterReply("password", () => this.openAccessPoint());
    return true;
  }

  reset(): boolean {
    if (!this.settingsStore.erase()) return false;
    this.#ports.log("wifi: settings reset from the setup page");
    this.#trial = null;
    this.afterReply("reset", () => this.fallBack());
    return true;
  }

  linked(): void {
    const candidate = this.#candidate;
    if (candidate && !this.settingsStore.save(candidate)) return this.failed("storage");
    if (candidate) this.endAttempt(undefined);
    this.#ports.log(`wifi: joined a network as ${this.station.address}`);
    this.settle();
  }

  failed(failure: Failure): void {
    this.#ports.log(`wifi: could not join (${failure})`);
    if (!this.#candidate) return this.fallBack();
    this.endAttempt(failure);
    this.rejoin(WIFI.tries);
  }

  lost(): void {
    this.#ports.log("wifi: lost the network");
    this.#stranded = this.#game.playing() && !this.accessPoint.occupied;
    this.rejoin(WIFI.tries);
  }

  private endAttempt(failure: Failure | undefined): void {
    this.#candidate = undefined;
    this.#trial &&= { ...this.#trial, state: failure ? "failed" : "joined", failure };
    this.accessPoint.keep(this.#ports.clock.now());
  }

  private afterReply(kind: NetworkChange, change: () => void): void {
    this.#underWay = kind;
    this.#game.interrupt();
    this.#change = change;
    this.#pulse.set(WIFI.tickMs);
  }

  private rejoin(tries: number): void {
    const { network } = this.settingsStore.settings;
    if (network && !this.matchOnAccessPoint()) this.join(network, tries);
    else this.fallBack();
  }

  private join(network: Credentials, tries: number): void {
    this.scanner.cancel();
    this.station.join(network, tries);
    this.settle();
  }

  private fallBack(): void {
    this.station.leave();
    this.#triedAt = this.#ports.clock.now();
    this.openAccessPoint();
    this.settle();
  }

  private openAccessPoint(): void {
    this.accessPoint.open(this.settingsStore.settings.accessPointPassword);
  }

  /** There is one radio: while it searches other channels for a router, the access point is off the air. */
  private matchOnAccessPoint(): boolean {
    return this.accessPoint.address !== "" && this.#game.playing() && (this.accessPoint.occupied || !this.#stranded);
  }

  private tick(): void {
    const change = this.#change;
    this.#change = undefined;
    if (change) {
      // A match may have begun since the request.
      if (this.#game.playing()) this.#game.interrupt();
      change();
    } else if (!this.#candidate) this.tend();
    this.settle();
  }

  private tend(): void {
    const now = this.#ports.clock.now();
    const { station, accessPoint } = this;
    if (!this.#game.playing()) this.#stranded = false;
    if (accessPoint.occupied || this.matchOnAccessPoint()) accessPoint.keep(now);

    if (station.address) return accessPoint.closeIfUnneeded(now);
    if (this.matchOnAccessPoint()) return station.attempting ? this.fallBack() : undefined;
    const rest = accessPoint.occupied ? WIFI.politeRetryMs : WIFI.retryMs;
    if (!station.attempting && !this.scanner.busy && now - this.#triedAt >= rest) this.rejoin(1);
  }

  /** Follows every step. The pulse runs only while there is a router to look for or an access point to close. */
  private settle(): void {
    if (this.accessPoint.address && this.settingsStore.settings.network) this.#pulse.set(WIFI.tickMs);
    if (this.#underWay && !this.changing) {
      this.#underWay = undefined;
      this.#game.settled();
    }
    const address = this.station.address || this.accessPoint.address;
    if (!address || address === this.#address) return;
    this.#address = address;
    this.#game.moved(address);
  }
}
