import { consistsOf } from "../bytes/characters";
import type { Log } from "../ports";
import { frozen } from "../shared/frozen";
import { isOwnHost, isSameOrigin } from "./origin";
import type { Refusals } from "./refusals";
import { text, withHeaders, wrongMethod } from "./responses";
import type { Request, Response, Route, Site } from "./types";

export interface RouterOptions {
  /** Sees requests that name another server, as captive-portal probes do. It must change nothing. */
  foreign?: Route | undefined;
  routes: readonly Route[];
  site: Site;
  refusals: Refusals;
  log: Log;
}

/** Tells the shell to finish the WebSocket handshake and connect the socket to the game. */
const SWITCH = frozen<Response>({ status: 101, headers: {}, body: "" });

/** Gives every request a response, and never throws. Routes see HEAD as GET; the shell leaves out the body. */
export class Router {
  readonly #options: RouterOptions;

  constructor(options: RouterOptions) {
    this.#options = options;
  }

  respond(request: Request): Response {
    const { refusals, log } = this.#options;
    try {
      return refusals.present(this.route(request), request.acceptsHtml);
    } catch (error) {
      log(`http: ${JSON.stringify(request.path)} failed: ${String(error)}`);
      return refusals.refuse("fault", request.acceptsHtml);
    }
  }

  private route(request: Request): Response {
    const { foreign, routes, site, refusals } = this.#options;
    const { name } = site.settings;
    // Only a client that is not a browser can leave Host out, and it could as well have forged one.
    const host = request.headers.host || "localhost";
    if (!isOwnHost(host, name)) return foreign?.(asGet(request)) ?? refusals.refuse("host");
    if (!isFromOwnPage(request, host, name)) return refusals.refuse("origin");

    if (request.path === "/ws") return upgrade(request, refusals);
    for (const route of routes) {
      const response = route(asGet(request));
      if (response) return response;
    }
    return text("There is nothing at this address.\n", 404);
  }
}

/** A proxy that puts our address in Host may say what the browser asked for. No other site's page can add that header. */
function isFromOwnPage({ headers }: Request, host: string, name: string | undefined): boolean {
  const { origin, "x-forwarded-host": proxies = "" } = headers;
  if (origin === undefined || isSameOrigin(origin, host)) return true;
  const [asked = ""] = proxies.split(",", 1);
  return isOwnHost(asked, name) && isSameOrigin(origin, asked);
}

function asGet(request: Request): Request {
  return request.method === "HEAD" ? { ...request, method: "GET" } : request;
}

function upgrade({ method, headers }: Request, refusals: Refusals): Response {
  if (method !== "GET") return wrongMethod("GET");
  const asked = headers.upgrade?.toLowerCase() === "websocket" && headers.connection?.toLowerCase().includes("upgrade");
  if (!asked || headers["sec-websocket-version"] !== "13") {
    const advice = text("This address takes a WebSocket, version 13.\n", 426);
    return withHeaders(advice, { Upgrade: "websocket", "Sec-WebSocket-Version": "13" });
  }
  return isKey(headers["sec-websocket-key"] ?? "") ? SWITCH : refusals.refuse("handshake");
}

/** Whether this is 16 bytes in base64. */
function isKey(key: string): boolean {
  return key.slice(22) === "==" && consistsOf(key.slice(0, 22), "A-Za-z0-9+/");
}
