import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";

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

/** The blocks are the code's light parts, so a terminal is told to draw them white on black whatever its theme. */
function qrCode(text: string): string {
  const code = renderUnicodeCompact(text, { border: 2 });
  return process.stdout.isTTY ? code.replace(/^.+$/gm, "\x1b[40;97m$&\x1b[0m") : code;
}

/** What a server prints once it listens. */
export function greeting(port: number, host?: string): string {
  const address = publicAddress(port, host);
  return [
    `maze32 is at ${EVERYWHERE.includes(host) ? url("127.0.0.1", port) : address}`,
    `Players on the same network open ${address}`,
    "",
    qrCode(address),
  ].join("\n");
}
