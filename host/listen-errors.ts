// Why a server cannot be had at a port or an address, in the user's terms.
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { UserError } from "./command";

/** The Fetch standard's "bad ports", which belong to other protocols. */
const BLOCKED_PORTS = [
  1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102, 103, 104, 109, 110,
  111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465, 512, 513, 514, 515, 526, 530, 531, 532,
  540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993, 995, 1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061,
  6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080,
];

export function refuseBlockedPort(port: number): void {
  if (!BLOCKED_PORTS.includes(port)) return;
  throw new UserError(`browsers refuse to open port ${port}. Choose another with --port.`);
}

/** What to say when a server cannot listen. */
export function listenError(error: unknown, port: number, host?: string): unknown {
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  if (code === "EADDRINUSE") {
    return new UserError(`port ${port} is already in use. Stop what is using it, or choose another with --port.`);
  }
  if (code === "EACCES") {
    return new UserError(`this user may not listen on port ${port}. Choose one above 1023 with --port.`);
  }
  if (host && (syscall === "getaddrinfo" || ["EADDRNOTAVAIL", "EAFNOSUPPORT", "EINVAL"].includes(code))) {
    return new UserError(`--host ${JSON.stringify(host)} is not an address of this computer.`);
  }
  return error;
}

/** Rejects with the reason if nothing can listen there. Otherwise gives the port, which the system chooses for 0. */
export async function probePort(port: number, host?: string): Promise<number> {
  const probe = createServer().listen({ port, host });
  await once(probe, "listening").catch((error: unknown) => {
    throw listenError(error, port, host);
  });
  const found = (probe.address() as AddressInfo).port;
  await once(probe.close(), "close");
  return found;
}
