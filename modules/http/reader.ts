import { consistsOf, DIGITS, VISIBLE } from "../bytes/characters";
import { decodeLatin1, indexOfByte } from "../bytes/engine";
import { LIMITS, NET_LIMITS } from "../limits";
import { frozen } from "../shared/frozen";
import { refusesGzip } from "./encoding";
import type { Cause } from "./refusals";
import { readTarget } from "./target";
import type { Request } from "./types";

/** The request headers whose values something reads. */
export const KEPT_HEADERS = frozen<readonly string[]>([
  "host",
  "origin",
  "x-forwarded-host",
  "connection",
  "upgrade",
  "sec-websocket-key",
  "sec-websocket-protocol",
  "sec-websocket-version",
  "if-none-match",
  "x-pin",
  "x-visit",
  "content-length",
  "transfer-encoding",
]);
/** The headers that proxies and tunnels add, besides any `x-forwarded-…`. */
const PROXY_HEADERS = frozen<readonly string[]>(["forwarded", "via", "x-real-ip", "cf-connecting-ip"]);
/** The headers that are reduced to a flag. Any other header is skipped. */
const NOTED_HEADERS = frozen<readonly string[]>(["accept", "accept-encoding", "expect"]);

type Use = "kept" | "noted" | "proxy";
/** A `Map`, because XS would keep for ever any name that was looked up in an object. */
const USES = frozen(
  new Map<string, Use>([
    ...KEPT_HEADERS.map((name) => [name, "kept"] as const),
    ...NOTED_HEADERS.map((name) => [name, "noted"] as const),
    ...PROXY_HEADERS.map((name) => [name, "proxy"] as const),
  ]),
);

/** Stands for a name that is empty, or has a character that none may. */
const MALFORMED_NAME = ":";
const COLON = 0x3a;
const LINE_FEED = 10;
const TLS_HANDSHAKE = 0x16;
/** How much is kept of the start of the request line, of a header's name, or of its value. */
const LINE_START = NET_LIMITS.fieldBytes + 32;
/** How much of a line's end is kept, since the request line's version follows a query of any length. */
const LINE_END = " HTTP/1.1\r".length;

export interface Arrival {
  request: Request;
  /** What followed the request in the last piece. */
  rest: Uint8Array;
}

/** Reads one HTTP request for either shell, in pieces of any size. */
export class RequestReader {
  /** Empty until the request line has come. A refusal's form depends on this and on `acceptsHtml`. */
  method = "";
  /** Whether the client would show a page. Undefined until it has said. */
  acceptsHtml: boolean | undefined;

  #refusesGzip: true | undefined;
  #expectsContinue = false;
  #headBytes = 0;
  #headLimit: number = LIMITS.requestHeadBytes;
  #keptBytes = 0;
  /** The present header's name, once its colon has come. The next three then concern its value. */
  #name = "";
  #lineStart = "";
  #lineStartBytes = 0;
  #lineEnd = "";
  #skipping = false;
  /** A limit that the head exceeded. The rest is still read, to learn whether the refusal should be an HTML page. */
  #exceededLimit: Cause | undefined;
  #path = "";
  #authority: string | undefined;
  #isHttp10 = false;
  #relayed = false;
  readonly #headers: Record<string, string | undefined> = {};
  #body: Uint8Array | undefined;
  #bodyBytes = 0;

  /** Bytes held in memory. */
  get held(): number {
    return this.#keptBytes + this.#lineStartBytes + (this.#body?.length ?? 0);
  }

  /** True once, when the client waits for `CONTINUE` before it sends the body. */
  takeExpectation(): boolean {
    const due = this.#expectsContinue && this.#body !== undefined;
    if (due) this.#expectsContinue = false;
    return due;
  }

  /** Returns the request, or why it is refused, or undefined if more must come. It is not fed after either. */
  feed(bytes: Uint8Array): Arrival | Cause | undefined {
    let at = 0;
    // A browser that tries https first sends no line end, and falls back only once it is refused.
    if (this.#headBytes === 0 && bytes[0] === TLS_HANDSHAKE) return "malformed";
    while (!this.#body) {
      const lineFeed = indexOfByte(bytes, LINE_FEED, at);
      const next = lineFeed < 0 ? bytes.length : lineFeed + 1;
      if (!this.#skipping) this.extendLine(bytes, at, lineFeed < 0 ? next : lineFeed);
      this.#headBytes += next - at;
      if (this.#headBytes > LIMITS.requestHeadBytes) this.#exceededLimit ??= "head";
      if (this.#headBytes > this.#headLimit) return this.#exceededLimit;
      if (lineFeed < 0) return undefined;
      const fault = this.takeLine();
      if (fault) return this.#exceededLimit ?? fault;
      at = next;
    }

    const body = this.#body;
    const part = bytes.subarray(at, at + body.length - this.#bodyBytes);
    body.set(part, this.#bodyBytes);
    this.#bodyBytes += part.length;
    if (this.#bodyBytes < body.length) return undefined;
    const { method, acceptsHtml } = this;
    const request: Request = {
      method,
      path: this.#path,
      headers: this.#headers,
      body,
      acceptsHtml,
      refusesGzip: this.#refusesGzip,
    };
    // No browser speaks HTTP/1.0, and nginx does unless it is told otherwise.
    if (this.#relayed || this.#isHttp10) request.relayed = true;
    return { request, rest: bytes.subarray(at + part.length) };
  }

  /** Keeps the two ends of a line, and nothing of a header from the moment that its name shows that nobody reads it. */
  private extendLine(bytes: Uint8Array, start: number, end: number): void {
    const room = LINE_START - this.#lineStartBytes;
    const cut = end - start < room ? end : start + room;
    const colon = this.method && !this.#name ? indexOfByte(bytes, COLON, start) : -1;
    if (colon >= 0 && colon < cut) {
      this.takeName(this.#lineStart + decodeLatin1(bytes, start, colon));
      if (!this.#skipping) this.extendLine(bytes, colon + 1, end);
      return;
    }
    this.#lineStart += decodeLatin1(bytes, start, cut);
    this.#lineStartBytes += cut - start;
    if (cut === end) return;
    this.#lineEnd = (this.#lineEnd + decodeLatin1(bytes, Math.max(cut, end - LINE_END), end)).slice(-LINE_END);
  }

  private takeName(written: string): void {
    const name = written.toLowerCase();
    const use = USES.get(name);
    this.#lineStart = "";
    this.#lineStartBytes = 0;
    this.#name = use || consistsOf(written, VISIBLE) ? name : MALFORMED_NAME;
    this.#skipping = use !== "kept" && use !== "noted";
    if (use === "proxy" || name.startsWith("x-forwarded-")) this.#relayed = true;
    // A browser's cookies may come before its Accept, and only a browser exceeds the limit by accident.
    if (name === "cookie" && this.acceptsHtml === undefined) this.#headLimit = NET_LIMITS.refusedHeadBytes;
  }

  private takeLine(): Cause | undefined {
    const name = this.#name;
    const skipped = this.#skipping;
    const whole = this.#lineEnd === "";
    const ended = this.#lineStart + this.#lineEnd;
    this.#skipping = false;
    this.#name = this.#lineStart = this.#lineEnd = "";
    this.#lineStartBytes = 0;
    if (skipped) return name === MALFORMED_NAME ? "malformed" : undefined;
    if (name) return this.takeHeader(name, ended.trim(), whole);
    const line = ended.endsWith("\r") ? ended.slice(0, -1) : ended;
    if (!this.method) return line ? this.takeRequestLine(line) : undefined;
    // A name may be too long for its colon to have been seen.
    if (!whole) return void (this.#exceededLimit ??= "field");
    return line ? "malformed" : this.beginBody();
  }

  private takeRequestLine(line: string): Cause | undefined {
    const [method = "", target = "", version, extra] = line.split(" ", 4);
    if (!consistsOf(method, "A-Z-") || extra !== undefined) return "malformed";
    if (version !== "HTTP/1.1" && version !== "HTTP/1.0") return "malformed";
    const [address = ""] = target.split("?", 1);
    const place = readTarget(address);
    if (!place) return "malformed";
    if (address.length > NET_LIMITS.fieldBytes) this.#exceededLimit = "path";
    this.method = method;
    this.#path = place.path;
    this.#authority = place.authority;
    this.#isHttp10 = version === "HTTP/1.0";
    this.#keptBytes += method.length + address.length;
    return undefined;
  }

  /**
   * Only the names in `KEPT_HEADERS` are ever used as properties: XS would keep any other for ever, even if only read.
   */
  private takeHeader(name: string, value: string, whole: boolean): Cause | undefined {
    if (USES.get(name) === "noted") return void this.note(name, value.toLowerCase());
    const earlier = this.#headers[name];
    if (earlier !== undefined && (name === "host" || name === "content-length")) return "malformed";
    const joined = earlier === undefined ? value : `${earlier}, ${value}`;
    if (joined.length > NET_LIMITS.fieldBytes || !whole) return void (this.#exceededLimit ??= "field");
    this.#headers[name] = joined;
    this.#keptBytes += joined.length - (earlier?.length ?? 0);
    return undefined;
  }

  private note(name: string, value: string): void {
    if (name === "accept") this.acceptsHtml ||= value.includes("text/html");
    else if (name === "expect") this.#expectsContinue = value === "100-continue" && !this.#isHttp10;
    else this.#refusesGzip = refusesGzip(value) || undefined;
  }

  private beginBody(): Cause | undefined {
    if (this.#exceededLimit) return this.#exceededLimit;
    if (this.#headers["transfer-encoding"] !== undefined) return "chunked";
    const length = this.#headers["content-length"] ?? "0";
    if (!consistsOf(length, DIGITS)) return "malformed";
    if (Number(length) > NET_LIMITS.requestBodyBytes) return "body";
    // A whole URL in the request line outranks Host (RFC 9112, section 3.2.2).
    if (this.#authority) this.#headers.host = this.#authority;
    this.#body = new Uint8Array(Number(length));
    return undefined;
  }
}
