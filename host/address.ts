import { isIPv6 } from "node:net";
import { networkInterfaces, type NetworkInterfaceInfo } from "node:os";
import { renderUnicodeCompact } from "uqr";

type Interfaces = ReturnType<typeof networkInterfaces>;

const EVERYWHERE = [undefined, "0.0.0.0", "::"];
const LOOPBACK = /^(127\.|::1$|::ffff:127\.|(.*\.)?localhost\.?$)/i;
/** Bridges and tunnels, by the names that their makers give them. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|podman|cni|u?tun|tap|wg|tailscale|zt|feth|ppp|ipsec|ham)/;
/** From the likeliest at home to the least. Any other address comes after these. */
const HOME_RANGES = [/^192\.168\./, /^(10|172\.(1[6-9]|2\d|3[01]))\./, /^(?!169\.254\.)/];

function url(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** A tunnel may have any name, but it has no hardware address, or no neighbours. */
function isVirtual(name: string, { mac, netmask }: NetworkInterfaceInfo): boolean {
  return VIRTUAL.test(name) || mac === "00:00:00:00:00:00" || netmask === "255.255.255.255";
}

/** This computer's addresses, those that a phone in the same home is likeliest to reach first. */
function ownAddresses(interfaces: Interfaces): { name: string; address: string; virtual: boolean }[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((info) => ({ name, ...info, virtual: isVirtual(name, info) })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map((own) => ({
      ...own,
      rank: [own.virtual, !/^(en|eth|wl)/.test(own.name), ...HOME_RANGES.map((range) => !range.test(own.address))]
        .map(Number)
        .join(""),
    }))
    .sort((a, b) => a.rank.localeCompare(b.rank));
}

/** The address that others should open: the one that was asked for, or this computer's on its home network. */
export function publicAddress(port: number, host?: string, interfaces = networkInterfaces()): string {
  if (host !== undefined && !EVERYWHERE.includes(host)) return url(host, port);
  return url(ownAddresses(interfaces).find(({ virtual }) => !virtual)?.address ?? "127.0.0.1", port);
}

/** The blocks are the code's light parts, so a terminal is told to draw them white on black whatever its theme. */
function qrCode(text: string): string {
  const code = renderUnicodeCompact(text, { border: 2 });
  return process.stdout.isTTY ? code.replace(/^.+$/gm, "\x1b[40;97m$&\x1b[0m") : code;
}

/** What a server prints once it listens. */
export function greeting(port: number, host?: string, interfaces = networkInterfaces()): string {
  const address = publicAddress(port, host, interfaces);
  const invitation = [`Players on the same network open ${address}`, "", qrCode(address)];
  if (host !== undefined && !EVERYWHERE.includes(host)) {
    const alone = ["Only this computer can open it. Leave out --host to let others join."];
    return [`maze32 is at ${address}`, ...(LOOPBACK.test(host) ? alone : invitation)].join("\n");
  }
  const here = url("127.0.0.1", port);
  const others = ownAddresses(interfaces).filter((own) => url(own.address, port) !== address);
  return [
    `maze32 is at ${here}`,
    ...(address === here ? ["This computer is on no home network, so phones cannot join yet."] : invitation),
    ...others.map((own) => `Also at ${url(own.address, port)} (${own.name})`),
  ].join("\n");
}
