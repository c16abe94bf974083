import type { Rescue } from "../access/rescue";
import { percentEncode, withoutOuterSpaces } from "../bytes/fields";
import { WIFI } from "../limits";
import type { Timer, Clock, Log, Random } from "../ports";
import type { NetworkChange } from "../protocol/messages";
import type { Failure, JoinAttempt, WifiMode } from "../protocol/setup";
import { type Credentials, isSsid, type Settings } from "../settings/settings";
import type { SettingsStore } from "../settings/store";
import { ACCESS_POINT_ADDRESS, DEFAULT_NAME } from "../shared/board";
import { AccessPoint } from "./access-point";
import type { Radio } from "./radio";
import { Scanner } from "./scanner";
import { Station, type StationListener } from "./station";

export interface NetworkPorts {
  radio: Radio;
  /** Loaded already. */
  settingsStore: SettingsStore;
  /** Started already. */
  rescue: Rescue;
  clock: Clock;
  random: Random;
  log: Log;
}

export interface GameHooks {
  /** From the countdown to the result. */
  playing(): boolean;
  /** Ends any match, and tells everyone that the network is about to change. */
  interrupt(): void;
  /** That change is over, whether or not it worked; or the mode or the board's address has changed by itself. */
  changed(): void;
}

/** The settings that an attempt from the setup page saves if it succeeds. */
type Candidate = Partial<Settings> & { network: Credentials };

/**
 * steady ──a change that drops links──▶ pending ──a tick later──▶ steady
 *                                          └──if it is a join──▶ trying ──joined or failed──▶ steady
 */
type State =
  /** Keeps to the saved settings: it is on the saved network, or looks for it now and then. */
  | { readonly name: "steady" }
  /** Waits for the reply to the owner's request to get out, before `apply` changes the radio. */
  | { readonly name: "pending"; readonly change: NetworkChange; readonly apply: () => void }
  | { readonly name: "trying"; readonly candidate: Candidate };

/** The latest period without the saved network. */
interface Outage {
  /** When the latest attempt failed. */
  triedAt: number;
  /** Why, from the first attempt that fails until one succeeds. */
  trouble?: Failure;
  /** The router was lost during the present match, so its players are on the router's network, not the access point. */
  duringMatch?: boolean;
}

/**
 * Decides which network the board is on. At every moment it is on a router's, on its way there for a bounded time,
 * or has its own access point open; so an owner can always reach it.
 */
export class Manager implements StationListener {
  readonly station: Station;
  readonly accessPoint: AccessPoint;
  readonly scanner: Scanner;
  readonly #ports: NetworkPorts;
  readonly #game: GameHooks;
  readonly #tickTimer: Timer;
  #state: State = { name: "steady" };
  #outage: Outage = { triedAt: 0 };
  #attempt: JoinAttempt | null = null;
  /** The state that was last reported to the game. */
  #reported: { mode: WifiMode; address: string; changing: boolean } = { mode: "joining", address: "", changing: false };

  constructor(ports: NetworkPorts, game: GameHooks) {
    const { radio, rescue, settingsStore, clock, log } = ports;
    this.#ports = ports;
    this.#game = game;
    this.#tickTimer = clock.timer(() => this.tick());
    this.station = new Station(radio, clock, this);
    this.accessPoint = new AccessPoint(radio, rescue, settingsStore, log);
    this.scanner = new Scanner(radio, clock);
  }

  get mode(): WifiMode {
    if (this.station.address) return this.accessPoint.isOpen ? "both" : "station";
    return this.accessPoint.isOpen ? "access_point" : "joining";
  }

  /** The latest address that the board has had; empty before the first. */
  get address(): string {
    return this.#reported.address;
  }

  /** The latest attempt from the setup page to join a network. The setup API calls it `trial`. */
  get attempt(): JoinAttempt | null {
    return this.#attempt;
  }

  /** Why the saved network was last not joined. */
  get trouble(): Failure | undefined {
    return this.#outage.trouble;
  }

  get changing(): boolean {
    return this.#state.name !== "steady";
  }

  /** The change for which the game was interrupted, until it is complete. */
  get pendingChange(): NetworkChange | undefined {
    const state = this.#state;
    return state.name === "pending" ? state.change : state.name === "trying" ? "join" : undefined;
  }

  boot(): void {
    this.configureRadio();
    if (this.#ports.rescue.active) this.openAccessPoint();
    this.rejoin(WIFI.tries);
  }

  /** A scan waits for a running attempt to end. The setup page scans automatically, which must not abort a join. */
  scan(): void {
    if (!this.scanner.ready) return;
    this.scanner.wanted = true;
    this.scanIfFree();
  }

  tryNetwork(candidate: Candidate): void {
    this.#attempt = { id: this.#ports.random(), ssid: percentEncode(candidate.network.ssid), state: "trying" };
    this.#ports.log(`wifi: trying ${this.#attempt.ssid}`);
    this.afterReply("join", () => this.beginAttempt(candidate));
  }

  /** How these changes would drop links, if they would. */
  disruption(changes: Partial<Settings>): "radio" | "password" | undefined {
    const before = this.settings;
    const { name, country } = { ...before, ...changes };
    if (name !== before.name || country !== before.country) return "radio";
    const password = changes.accessPointPassword;
    return password && this.accessPoint.wouldRestartFor(password) ? "password" : undefined;
  }

  /** Saves changes to anything but the network. */
  change(changes: Partial<Settings>): boolean {
    const { settingsStore, rescue, log } = this.#ports;
    const disruption = this.disruption(changes);
    if (!settingsStore.update(changes)) return false;
    log("wifi: settings saved");
    if (changes.accessPointPassword) rescue.end();
    if (disruption === "password") this.afterReply(disruption, () => this.openAccessPoint());
    else if (disruption) this.afterReply(disruption, () => this.restartRadio());
    // A big screen may have a password to show, or to hide.
    else this.#game.changed();
    return true;
  }

  /** Leaves the saved network for good. `changes` are saved in the same write. */
  forgetNetwork(changes: Partial<Settings>): boolean {
    if (!this.#ports.settingsStore.update({ ...changes, network: undefined })) return false;
    this.#ports.log("wifi: the saved network is forgotten");
    this.forgetAttempts();
    if (this.station.address) this.afterReply("forget", () => this.fallBack());
    else this.fallBack();
    return true;
  }

  /** Called after the settings were erased. */
  restartWithDefaults(): void {
    this.#ports.rescue.end();
    this.forgetAttempts();
    this.afterReply("reset", () => this.restartRadio());
  }

  connected(): void {
    const state = this.#state;
    if (state.name === "trying") {
      if (!this.#ports.settingsStore.update(state.candidate)) return this.failed("storage");
      this.endAttempt(undefined);
    }
    this.#outage.trouble = undefined;
    this.#ports.log(`wifi: joined ${this.networkName()} as ${this.station.address}`);
    this.afterStep();
  }

  failed(failure: Failure): void {
    const state = this.#state;
    const outage = this.#outage;
    // The same failure again and again would push all else out of the log.
    if (state.name === "trying" || failure !== outage.trouble) {
      this.#ports.log(`wifi: could not join ${this.networkName()} (${failure})`);
    }
    if (state.name === "trying") return this.attemptFailed(state.candidate, failure);
    // A router that has refused the password often answers the next try with something vaguer.
    if (failure !== "other" || outage.trouble !== "password") outage.trouble = failure;
    this.fallBack();
  }

  lost(): void {
    this.#ports.log(`wifi: lost ${this.networkName()}`);
    this.#outage.duringMatch = this.#game.playing() && !this.accessPoint.occupied;
    this.rejoin(WIFI.tries);
  }

  private get settings(): Settings {
    return this.#ports.settingsStore.settings;
  }

  /** For the log. */
  private networkName(): string {
    const { network } = this.#state.name === "trying" ? this.#state.candidate : this.settings;
    return network ? percentEncode(network.ssid) : "the network";
  }

  private beginAttempt(candidate: Candidate): void {
    this.#state = { name: "trying", candidate };
    // Wherever the owner asked from, the outcome can be read on the access point.
    this.openAccessPoint();
    this.join(candidate.network, WIFI.tries);
  }

  private attemptFailed(candidate: Candidate, failure: Failure): void {
    // A phone's keyboard adds a space after a word. A real name may end in one too, so that was tried first.
    const { ssid, password } = candidate.network;
    const trimmed = withoutOuterSpaces(ssid);
    if (failure === "absent" && trimmed.length < ssid.length && isSsid(trimmed)) {
      return this.beginAttempt({ ...candidate, network: { ssid: trimmed, password } });
    }
    this.endAttempt(failure);
    this.rejoin(WIFI.tries);
  }

  private endAttempt(failure: Failure | undefined): void {
    this.#state = { name: "steady" };
    this.#attempt &&= { ...this.#attempt, state: failure ? "failed" : "joined", failure };
    this.accessPoint.keepOpen(this.#ports.clock.now());
  }

  private forgetAttempts(): void {
    this.#attempt = null;
    this.#outage = { triedAt: 0 };
  }

  private configureRadio(): void {
    const { name = DEFAULT_NAME, country } = this.settings;
    const taken = this.#ports.radio.configure(name, country);
    this.#ports.log(`wifi: name ${name}, country ${country ?? "unset"}${taken ? "" : ", which the radio refused"}`);
  }

  /** A router learns a name only with a request for a lease, so the board joins it again. */
  private restartRadio(): void {
    this.station.leave();
    this.configureRadio();
    if (this.accessPoint.isOpen) this.openAccessPoint();
    this.rejoin(WIFI.tries);
  }

  private scanIfFree(): void {
    const { scanner } = this;
    if (!scanner.wanted || this.station.attempting || this.changing) return;
    if (this.#game.playing()) scanner.wanted = false;
    else scanner.start();
  }

  private afterReply(change: NetworkChange, apply: () => void): void {
    this.#state = { name: "pending", change, apply };
    this.#reported.changing = true;
    this.#game.interrupt();
    this.#tickTimer.set(WIFI.tickMs);
  }

  private rejoin(tries: number): void {
    const { network } = this.settings;
    if (network && !this.matchOnAccessPoint()) this.join(network, tries);
    else this.fallBack();
  }

  private join(network: Credentials, tries: number): void {
    this.scanner.postpone();
    this.station.join(network, tries);
    this.afterStep();
  }

  private fallBack(): void {
    this.station.leave();
    this.#outage.triedAt = this.#ports.clock.now();
    this.openAccessPoint();
    this.afterStep();
  }

  private openAccessPoint(): void {
    this.accessPoint.open(this.settings);
  }

  /** There is one radio: while it searches other channels for a router, the access point is off the air. */
  private matchOnAccessPoint(): boolean {
    const { accessPoint } = this;
    return accessPoint.isOpen && this.#game.playing() && (accessPoint.occupied || !this.#outage.duringMatch);
  }

  private tick(): void {
    const state = this.#state;
    if (state.name === "pending") {
      // A match may have begun since the request.
      if (this.#game.playing()) this.#game.interrupt();
      this.#state = { name: "steady" };
      state.apply();
    } else if (state.name === "steady") this.maintain();
    this.afterStep();
  }

  private maintain(): void {
    const now = this.#ports.clock.now();
    const { station, accessPoint } = this;
    if (!this.#game.playing()) this.#outage.duringMatch = false;
    if (accessPoint.occupied || this.matchOnAccessPoint()) accessPoint.keepOpen(now);
    this.endRescueIfDue();

    if (station.address) return accessPoint.closeIfUnneeded(now);
    if (this.matchOnAccessPoint()) return station.attempting ? this.fallBack() : undefined;
    const interval = accessPoint.occupied ? WIFI.occupiedRetryMs : WIFI.retryMs;
    if (!station.attempting && !this.scanner.busy && now - this.#outage.triedAt >= interval) this.rejoin(1);
  }

  /** Going back to the owner's password disconnects the access point's clients, so wait for their match to end. */
  private endRescueIfDue(): void {
    const { rescue, log } = this.#ports;
    if (!rescue.active || rescue.msLeft > 0 || (this.#game.playing() && this.accessPoint.occupied)) return;
    rescue.end();
    log("wifi: the access point takes its saved password again");
    this.openAccessPoint();
    this.#game.changed();
  }

  /**
   * Called after every step. The tick runs only while there is a router to look for, an access point to close or a
   * rescue.
   */
  private afterStep(): void {
    const { station, accessPoint, mode, changing } = this;
    if ((accessPoint.isOpen && this.settings.network) || this.#ports.rescue.active) this.#tickTimer.set(WIFI.tickMs);
    this.scanIfFree();
    const reported = this.#reported;
    const address = station.address || (accessPoint.isOpen ? ACCESS_POINT_ADDRESS : reported.address);
    this.#reported = { mode, address, changing };
    if (mode !== reported.mode || address !== reported.address || changing !== reported.changing) this.#game.changed();
  }
}
