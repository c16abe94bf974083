// Where a listening server can be reached, as the computer's networks come and go.
import { isIPv6, type AddressInfo } from "node:net";
import { ownAddresses, readInterfaces, type Interfaces } from "./interfaces";

/** What the system says that a server listens on: always numeric, and in its usual spelling. */
export type Binding = Pick<AddressInfo, "address" | "port">;

export interface Reach {
  /** The address for this computer's own browser. */
  here: string;
  /** The address for the lobby. With an obstacle it is a loopback one, to which the page invites nobody. */
  invitation: string;
  /** Why others cannot join, as a sentence for the terminal. */
  obstacle?: string;
  /** Further addresses, such as a VPN's, each with the name of its interface. */
  others: { name: string; url: string }[];
}

const LOOPBACK = /^(127\.|::1$)/;
const POLL_MS = 2000;

export function reachOf(binding: Binding, interfaces = readInterfaces()): Reach {
  const url = (address: string): string => `http://${isIPv6(address) ? `[${address}]` : address}:${binding.port}`;
  const host = binding.address.replace(/^::ffff:/, "");
  const loopback = url("127.0.0.1");

  if (host !== "0.0.0.0" && host !== "::") {
    const obstacle = obstacleAt(host, interfaces);
    return { here: url(host), invitation: obstacle ? loopback : url(host), obstacle, others: [] };
  }
  if (interfaces instanceof Error) {
    const obstacle = `This computer's addresses cannot be listed (${interfaces.message}). Name one with --host.`;
    return { here: loopback, invitation: loopback, obstacle, others: [] };
  }
  const served = ownAddresses(interfaces).filter(({ family }) => family === "IPv4" || host === "::");
  const best = served.find(({ home }) => home);
  return {
    here: loopback,
    invitation: best ? url(best.address) : loopback,
    obstacle: best ? undefined : "This computer is on no home network, so phones cannot join yet.",
    others: served
      .filter((own) => own !== best && own.family === "IPv4")
      .map(({ name, address }) => ({ name, url: url(address) })),
  };
}

/** For a server that listens on this one address. */
function obstacleAt(host: string, interfaces: Interfaces | Error): string | undefined {
  const remedy = "Leave out --host to let others join.";
  if (LOOPBACK.test(host)) return `Only this computer can open it. ${remedy}`;
  if (host.startsWith("fe80:")) return `Browsers cannot open a link-local IPv6 address. ${remedy}`;
  if (interfaces instanceof Error || ownAddresses(interfaces).some(({ address }) => address === host)) return undefined;
  return `This computer is not on the network of ${host}, so nobody can join until it is. ${remedy}`;
}

/** Calls `moved` whenever the invitation or the obstacle has changed. Node has no event for that, so this polls. */
export function followReach(binding: Binding, known: Reach, moved: (reach: Reach) => void): void {
  setTimeout(() => {
    const interfaces = readInterfaces();
    // A failure, as with too many open files, says nothing about the network.
    const reach = interfaces instanceof Error ? known : reachOf(binding, interfaces);
    if (reach.invitation !== known.invitation || reach.obstacle !== known.obstacle) moved(reach);
    followReach(binding, reach, moved);
  }, POLL_MS).unref();
}
