// The Wi-Fi hardware, as the network manager sees it. Network names and passwords are bytes, because a name need not
// be UTF-8. Addresses are dotted IPv4.

import { WIFI } from "../limits";
import type { Security, Trouble } from "../protocol/setup";

export type { Security, Trouble };

/**
 * What to report of a failed handshake, given the router's signal in dBm. A weak one fails as a wrong password does.
 */
export function handshakeTrouble(signal: number): Trouble {
  return signal < WIFI.weakSignal ? "weak" : "password";
}

export interface ScannedNetwork {
  ssid: Uint8Array;
  /** dBm. */
  rssi: number;
  security: Security;
}

/** Never called from inside a method of the radio. No method throws. */
export interface RadioListener {
  /** The station has an address. Called again if the address changes. */
  joined(address: string): void;
  /** `join` failed or the link was lost. The radio does not retry, and reports nothing of a link that was left. */
  dropped(trouble: Trouble): void;
  /** Strongest first, at most `WIFI.scanResults`; empty if the scan failed. May hold repeats and empty names. */
  scanned(scanResults: readonly ScannedNetwork[]): void;
  /** A datagram for UDP port 53, from the access point's side only. Returns the reply to its sender. */
  dns(packet: Uint8Array): Uint8Array | undefined;
  /**
   * A datagram for UDP port 5353, from `port`, on the interface whose own address is `address`. The reply goes to the
   * group 224.0.0.251 on that interface if `port` is 5353, and otherwise to its sender.
   */
  mdns(packet: Uint8Array, address: string, port: number): Uint8Array | undefined;
}

/** A station and an access point that can be up together. No method throws. */
export interface Radio {
  /** Four upper-case hex digits that tell this board from others. */
  readonly id: string;
  /**
   * Whether power was just applied, as opposed to a crash or a restart by the flasher. A deep brown-out looks the
   * same.
   */
  readonly poweredUp: boolean;
  /** Stations connected to the access point. */
  readonly guests: number;
  /** The router's signal in dBm, while the station is connected. */
  readonly signal: number | undefined;
  /** Called once, before anything else. Leaves a network interface in place, so that sockets can be made. */
  start(listener: RadioListener): void;
  /**
   * Sets the name that the next DHCP request gives, and the country whose channels are used. With none, channels 12 and
   * 13 are only listened to. Returns false if the driver refuses.
   */
  configure(hostname: string, country: string | undefined): boolean;
  /** One attempt, in place of any link or earlier attempt. An empty password means an open network. */
  join(ssid: Uint8Array, password: Uint8Array): void;
  /** Ends the link or the attempt, if there is one. */
  leave(): void;
  /** Never called during an attempt or a scan. A `join` cancels it, and then `scanned` may never come. */
  scan(): void;
  /**
   * Opens the access point, or changes the open one. Its DHCP names `ACCESS_POINT_ADDRESS` as router and DNS server.
   */
  openAccessPoint(ssid: string, password: string): void;
  closeAccessPoint(): void;
  /** Sends a datagram from port 5353 to the mDNS group, on the interface whose own address is `address`. */
  sendMulticast(packet: Uint8Array, address: string): void;
}
