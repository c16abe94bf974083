// This computer's addresses, and which of them a phone is likeliest to reach.
import { networkInterfaces, type NetworkInterfaceInfo } from "node:os";

export type Interfaces = ReturnType<typeof networkInterfaces>;

export interface OwnAddress {
  /** The interface's. */
  name: string;
  address: string;
  family: "IPv4" | "IPv6";
  /** Whether a phone on the same Wi-Fi can be expected to reach it. */
  home: boolean;
}

/** Bridges and tunnels, by the names that their makers give them. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|podman|cni|u?tun|tap|wg|tailscale|zt|feth|ppp|ipsec|ham)/;
/** What a computer gives itself when the network gives it none: link-local, or RFC 7335's stand-in for IPv4. */
const SELF_ASSIGNED = /^(169\.254\.|fe80:|192\.0\.0\.)/;
/** From the likeliest at home to the least. Any other address comes after these. */
const HOME_RANGES = [/^192\.168\./, /^(10|172\.(1[6-9]|2\d|3[01]))\./];

/** A tunnel may have any name, but it has no hardware address, or no neighbours. */
function isVirtual(name: string, { mac, netmask }: NetworkInterfaceInfo): boolean {
  return VIRTUAL.test(name) || mac === "00:00:00:00:00:00" || netmask === "255.255.255.255";
}

function rank({ name, address, family, home }: OwnAddress): string {
  const merits = [home, family === "IPv4", /^(en|eth|wl)/.test(name), ...HOME_RANGES.map((it) => it.test(address))];
  return merits.map(Number).join("");
}

/** Some systems refuse to list them, as Android and sandboxes do. */
export function readInterfaces(): Interfaces | Error {
  try {
    return networkInterfaces();
  } catch (error) {
    return error as Error;
  }
}

/** All but loopback, the likeliest first. */
export function ownAddresses(interfaces: Interfaces): OwnAddress[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((info) => ({ name, ...info })))
    .filter(({ internal }) => !internal)
    .map((own) => ({ ...own, home: !isVirtual(own.name, own) && !SELF_ASSIGNED.test(own.address) }))
    .sort((a, b) => rank(b).localeCompare(rank(a)));
}
