import type { Timer, Clock } from "../../modules/ports";
import { CHIP, WIFI } from "../../modules/limits";
import { ACCESS_POINT_ADDRESS } from "../../modules/shared/board";
import { channelsIn } from "../../modules/shared/countries";
import { handshakeTrouble, type Radio, type RadioListener, type Trouble } from "../../modules/wifi/radio";
import type { Datagrams } from "./datagrams";
import type { Wifi, WifiEvents } from "./wifi";

const DNS_PORT = 53;
const MDNS_PORT = 5353;
const MDNS_GROUP = "224.0.0.251";

/** The `wifi_err_reason_t` that the driver gives when the board itself has left. */
const ASSOC_LEAVE = 8;

/** What a failed attempt's `wifi_err_reason_t` means to the person who typed the password. */
function troubleOf(reason: number, signal: number): Trouble {
  switch (reason) {
    case 201: // NO_AP_FOUND
    case 212: // NO_AP_FOUND_IN_RSSI_THRESHOLD
      return "absent";
    case 14: // MIC_FAILURE
    case 15: // 4WAY_HANDSHAKE_TIMEOUT: a WPA2 router goes silent on a wrong password
    case 202: // AUTH_FAIL: a WPA3 router says so
    case 204: // HANDSHAKE_TIMEOUT
      return handshakeTrouble(signal);
    case 210: // NO_AP_FOUND_W_COMPATIBLE_SECURITY
    case 211: // NO_AP_FOUND_IN_AUTHMODE_THRESHOLD
      return "security";
    default:
      return "other";
  }
}

/** The `Radio` port over ESP-IDF's driver, whose events come late and do not say which attempt they are about. */
export class ChipRadio implements Radio, WifiEvents {
  readonly id: string;
  readonly poweredUp: boolean;
  readonly #wifi: Wifi;
  readonly #datagrams: Datagrams;
  #listener: RadioListener | undefined;

  /** Station events are ignored while `idle`, and while `leaving`, when they still concern the previous network. */
  #station: "idle" | "leaving" | "joining" | "joined" | "refused" = "idle";
  /** The network to join once `leaving` is over. */
  #next: { ssid: Uint8Array; password: Uint8Array } | undefined;
  readonly #stationTimer: Timer;

  #scanning = false;
  readonly #scanTimer: Timer;

  #accessPoint: { ssid: string; password: string } | undefined;
  readonly #accessPointTimer: Timer;

  constructor(wifi: Wifi, datagrams: Datagrams, clock: Clock, poweredUp: boolean) {
    this.id = wifi.serial().toString(16).toUpperCase().padStart(4, "0");
    this.poweredUp = poweredUp;
    this.#wifi = wifi;
    this.#datagrams = datagrams;
    this.#stationTimer = clock.timer(() => (this.#station === "refused" ? this.drop("other") : this.connect()));
    this.#scanTimer = clock.timer(() => this.scanDone());
    this.#accessPointTimer = clock.timer(() => this.applyAccessPoint());
  }

  get guests(): number {
    return this.#wifi.guests();
  }

  get signal(): number | undefined {
    return this.#station === "joined" ? this.#wifi.signal() : undefined;
  }

  start(listener: RadioListener): void {
    this.#listener = listener;
    this.#wifi.start(this, ACCESS_POINT_ADDRESS);
    this.#datagrams.start(this.answer.bind(this), WIFI.datagramBytes, CHIP.waitingDatagrams, CHIP.waitingDatagramBytes);
    this.#datagrams.listen(DNS_PORT);
    this.#datagrams.listen(MDNS_PORT);
  }

  configure(hostname: string, country = ""): boolean {
    const named = this.#wifi.setHostname(hostname);
    return this.#wifi.setCountry(country, channelsIn(country) ?? 0) && named;
  }

  join(ssid: Uint8Array, password: Uint8Array): void {
    if (this.#scanning) {
      this.#scanning = false;
      this.#wifi.stopScan();
    }
    this.leave();
    this.#next = { ssid, password };
    if (this.#station === "idle") this.connect();
  }

  leave(): void {
    this.#next = undefined;
    if (this.#station === "idle" || this.#station === "leaving") return;
    this.#station = "leaving";
    this.#wifi.disconnect();
    this.#stationTimer.set(CHIP.leaveMs);
  }

  scan(): void {
    this.#scanning = true;
    if (!this.#wifi.startScan()) this.#scanTimer.set(0);
  }

  openAccessPoint(ssid: string, password: string): void {
    const open = this.#accessPoint;
    // Setting the same values again would still drop every guest.
    if (open?.ssid !== ssid || open.password !== password) {
      this.#accessPoint = { ssid, password };
      this.applyAccessPoint();
    }
  }

  closeAccessPoint(): void {
    this.#accessPoint = undefined;
    this.#wifi.closeAccessPoint();
  }

  sendMulticast(packet: Uint8Array, address: string): void {
    this.#datagrams.send(packet, address, MDNS_PORT, MDNS_GROUP, MDNS_PORT);
  }

  disconnected(reason: number, signal: number): void {
    if (this.#station === "joined") this.drop("other");
    else if (this.#station === "joining" && reason !== ASSOC_LEAVE) this.drop(troubleOf(reason, signal));
  }

  gotAddress(address: string): void {
    if (this.#station !== "joining" && this.#station !== "joined") return;
    this.#station = "joined";
    this.#datagrams.joinGroup(MDNS_GROUP);
    this.#listener?.joined(address);
  }

  lostAddress(): void {
    if (this.#station !== "joined") return;
    this.leave();
    this.#listener?.dropped("other");
  }

  scanDone(): void {
    // Taken even when nobody waits, because the driver holds the records until then.
    const records = this.#wifi.takeScan(this.#scanning ? WIFI.scanResults : 0);
    if (!this.#scanning) return;
    this.#scanning = false;
    this.#listener?.scanned(records.map((record) => ({ ...record, ssid: new Uint8Array(record.ssid) })));
  }

  accessPointStarted(): void {
    this.#datagrams.joinGroup(MDNS_GROUP);
  }

  private connect(): void {
    const next = this.#next;
    this.#next = undefined;
    if (!next) this.#station = "idle";
    else if (this.#wifi.connect(next.ssid, next.password)) this.#station = "joining";
    else {
      // The listener may not be called from inside `join`.
      this.#station = "refused";
      this.#stationTimer.set(0);
    }
  }

  private drop(trouble: Trouble): void {
    this.#station = "idle";
    this.#listener?.dropped(trouble);
  }

  /**
   * The driver may refuse new settings while the station is connecting, so retry: the access point may be the only way
   * in.
   */
  private applyAccessPoint(): void {
    this.#accessPointTimer.clear();
    if (!this.#accessPoint) return;
    const { ssid, password } = this.#accessPoint;
    if (this.#wifi.openAccessPoint(ssid, password, WIFI.stations, CHIP.silentStationMs / 1000)) return;
    this.#accessPointTimer.set(CHIP.accessPointRetryMs);
  }

  private answer(buffer: ArrayBuffer, address: string, port: number, from: string, fromPort: number): void {
    const packet = new Uint8Array(buffer);
    if (port === MDNS_PORT) {
      const reply = this.#listener?.mdns(packet, address, fromPort);
      if (reply) this.#datagrams.send(reply, address, port, fromPort === MDNS_PORT ? MDNS_GROUP : from, fromPort);
    } else if (address === ACCESS_POINT_ADDRESS) {
      const reply = this.#listener?.dns(packet);
      if (reply) this.#datagrams.send(reply, address, port, from, fromPort);
    }
  }
}
