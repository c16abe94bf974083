import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { renderANSI } from "uqr";

const EVERYWHERE = [undefined, "0.0.0.0", "::"];
/** Bridges and tunnels, which a phone cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|tun|tap|utun|wg|tailscale|zt)/;

function url(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The address that others should open: the one that was asked for, or this computer's on its network. */
export function publicAddress(port: number, host?: string): string {
  if (host !== undefined && !EVERYWHERE.includes(host)) return url(host, port);
  const [best] = Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return url(best?.address ?? "127.0.0.1", port);
}

/** What a server prints once it listens. */
export function greeting(port: number, host?: string): string {
  const address = publicAddress(port, host);
  return [
    `maze32 is at ${EVERYWHERE.includes(host) ? url("127.0.0.1", port) : address}`,
    `Players on the same network open ${address}`,
    "",
    renderANSI(address, { border: 2 }),
  ].join("\n");
}
