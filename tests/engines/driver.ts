import { once } from "node:events";
import { connect, createServer, type AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { PLAIN_HOST } from "../support/chromium";

/** The little that a match needs from a browser. `act` takes one WebDriver input source. */
export interface Driver {
  name: string;
  visit(url: string): Promise<unknown>;
  /** The value of an expression, which must survive JSON. */
  evaluate(expression: string): Promise<unknown>;
  act(source: object): Promise<unknown>;
  /** A PNG, in base64. */
  screenshot(): Promise<string>;
  quit(): Promise<void>;
}

export const WATCH_FOR_ERRORS = `(window.errors = [], ["error", "unhandledrejection"].forEach((type) =>
  window.addEventListener(type, (event) => window.errors.push(String(event.message ?? event.reason)))))`;

/** The first truthy result of `attempt`, which may throw meanwhile. */
export async function until<T>(what: string, attempt: () => T | Promise<T>): Promise<T> {
  let cause;
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(200)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** An HTTP proxy that knows one host. It gives any browser the plain-http origin, and no way to anywhere else. */
export async function proxyTo({ port }) {
  const host = `${PLAIN_HOST}:${port}`;
  const proxy = createServer((near) => {
    const far = connect(port, "127.0.0.1").on("error", () => near.destroy());
    far.pipe(near);
    near.on("error", () => near.destroy()).on("close", () => far.destroy());
    // Firefox tunnels a WebSocket, while WebKit asks for one as it would for a file.
    near.on("data", (bytes) => {
      const text = bytes.toString("latin1");
      const [, method, target] = /^(CONNECT|GET|POST) (?:\w+:\/\/)?([^/ ]+)/.exec(text) ?? [];
      if (method && target !== host) near.destroy();
      else if (method === "CONNECT") near.write("HTTP/1.1 200 OK\r\n\r\n");
      else far.write(text.replace(/^GET \w+:\/\/[^/]+/, "GET "), "latin1");
    });
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return (proxy.address() as AddressInfo).port;
}
