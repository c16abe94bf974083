// Where a request was made. Being made on this very computer stands in for the PIN on a laptop.
import { isIP, type Socket } from "node:net";
import { splitHost } from "../modules/http/origin";
import type { Request } from "../modules/http/types";

type Ends = Pick<Socket, "remoteAddress" | "localAddress" | "localPort">;

/** Names that no other device on the network can claim. One under `.local` could be pointed here by any neighbour. */
const OWN_NAME = /^(localhost|.*\.localhost|.*\.test|0\.0\.0\.0|::)$/;

const plain = (address = ""): string => address.replace(/^::ffff:|^\[|\]$|%.*/g, "");
const isLoopback = (address: string): boolean => /^127(\.\d+){3}$/.test(address) || address === "::1";

/**
 * A proxy on this computer connects from it on behalf of anybody. It is detected by the headers that it adds, or
 * by a `Host` that is not the address and port to which it connected. `listenName` is the one that `--host` gave.
 */
export function isLocal({ headers, relayed }: Request, socket: Ends, listenName?: string): boolean {
  const [from, to] = [plain(socket.remoteAddress), plain(socket.localAddress)];
  if (relayed || !from || !(isLoopback(from) || from === to)) return false;
  const { name, port } = splitHost(headers.host ?? "");
  const asked = plain(name);
  const ours = asked === to || isLoopback(asked) || OWN_NAME.test(asked) || asked === listenName?.toLowerCase();
  return ours && Number(port || 80) === socket.localPort;
}

/** A `Peer.device`. A request to another numeric address was forwarded, as into a container, and may be anybody's. */
export function deviceOf({ headers, relayed }: Request, socket: Ends): string | undefined {
  const [from, to] = [plain(socket.remoteAddress), plain(socket.localAddress)];
  const asked = plain(splitHost(headers.host ?? "").name);
  return relayed || from === to || (isIP(asked) && asked !== to) ? undefined : from;
}
