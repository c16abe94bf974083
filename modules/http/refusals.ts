import { LIMITS, NET_LIMITS } from "../limits";
import { frozen } from "../shared/frozen";
import { text } from "./responses";
import { refusalPage } from "./small-page";
import type { Response, Site } from "./types";

const REFUSALS = frozen({
  malformed: [400, "This is not a well-formed HTTP/1 request."],
  handshake: [400, "A WebSocket handshake needs a Sec-WebSocket-Key."],
  host: [403, "Host must be an IP address, localhost, the board's name, or a name under .local or .test."],
  origin: [403, "Origin does not match Host: other web sites may not use this server."],
  slow: [408, `A request must arrive within ${LIMITS.requestHeadMs} ms.`],
  chunked: [411, "A request body needs a Content-Length."],
  body: [413, `A request body may have ${NET_LIMITS.requestBodyBytes} bytes.`],
  path: [414, `A path may have ${NET_LIMITS.fieldBytes} bytes.`],
  head: [431, `A request head may have ${LIMITS.requestHeadBytes} bytes.`],
  field: [431, `A header that the server reads may have ${NET_LIMITS.fieldBytes} bytes.`],
  fault: [500, "The server failed to answer; its log says why."],
  busy: [503, "The server has no room for this request. Try again in a moment."],
} as const);

export type Cause = keyof typeof REFUSALS;

/** Makes the error responses for both shells, and counts them by cause for `/health`. */
export class Refusals {
  readonly counts: Partial<Record<Cause | Cutoff, number>> = {};
  readonly #address: () => string;
  readonly #site: Site | undefined;

  /** `address` gives the game's numeric `http://` address, for a browser that came under a wrong name. */
  constructor(address: () => string, site?: Site) {
    this.#site = site;
    this.#address = address;
  }

  refuse(cause: Cause, acceptsHtml = false): Response {
    this.count(cause);
    const [status, why] = REFUSALS[cause];
    return this.present(text(`${why}\n`, status), acceptsHtml);
  }

  /** A script gets a refusal's line of text, and a browser a page. */
  present(response: Response, acceptsHtml = false): Response {
    return acceptsHtml ? refusalPage(response, this.#address, this.#site?.settings.language) : response;
  }

  count(cause: Cause | Cutoff): void {
    this.counts[cause] = (this.counts[cause] ?? 0) + 1;
  }
}

/** Why a shell ended a connection that it could not answer with a response. */
export type Cutoff = "frame" | "overflow" | "displaced" | "stalled";
