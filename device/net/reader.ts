import { KEPT_HEADERS } from "../../modules/http/fields";
import { latin1 } from "../../modules/http/latin1";
import { LIMITS, NET_LIMITS } from "../../modules/limits";
import type { Cause } from "../../modules/http/refusals";
import type { Request } from "../../modules/http/types";

const LINE_FEED = 10;
const TLS_HANDSHAKE = 0x16;
/** How much of a line's start is kept: a method or a header's name, then a field. */
const LINE_START = NET_LIMITS.fieldBytes + 32;
/** How much of a line's end is kept, since the request line's version follows a query of any length. */
const LINE_END = " HTTP/1.1\r".length;

export interface Arrival {
  request: Request;
  /** What followed the request in the last piece. */
  rest: Uint8Array;
}

/** Reads one HTTP request, in pieces of any size. It skips the middle of long lines and headers that nothing reads. */
export class RequestReader {
  #headBytes = 0;
  #keptBytes = 0;
  #lineStart = "";
  #lineEnd = "";
  #method = "";
  #path = "";
  readonly #headers: Record<string, string | undefined> = {};
  #body: Uint8Array | undefined;
  #bodyBytes = 0;

  get started(): boolean {
    return this.#headBytes > 0;
  }

  /** Bytes held in memory. */
  get held(): number {
    return this.#keptBytes + this.#lineStart.length + (this.#body?.length ?? 0);
  }

  /** Returns the request, or why it is refused, or undefined if more must come. It is not fed after either. */
  feed(bytes: Uint8Array): Arrival | Cause | undefined {
    let at = 0;
    // A browser that tries https first sends no line end, and falls back only once it is refused.
    if (!this.started && bytes[0] === TLS_HANDSHAKE) return "malformed";
    while (!this.#body) {
      const lineFeed = bytes.indexOf(LINE_FEED, at);
      const next = lineFeed < 0 ? bytes.length : lineFeed + 1;
      this.#headBytes += next - at;
      if (this.#headBytes > LIMITS.requestHeadBytes) return "head";
      this.extendLine(bytes, at, lineFeed < 0 ? next : lineFeed);
      if (lineFeed < 0) return undefined;
      const fault = this.takeLine();
      if (fault) return fault;
      at = next;
    }

    const body = this.#body;
    const part = bytes.subarray(at, at + body.length - this.#bodyBytes);
    body.set(part, this.#bodyBytes);
    this.#bodyBytes += part.length;
    if (this.#bodyBytes < body.length) return undefined;
    const request = { method: this.#method, path: this.#path, headers: this.#headers, body };
    return { request, rest: bytes.subarray(at + part.length) };
  }

  private extendLine(bytes: Uint8Array, start: number, end: number): void {
    const cut = Math.min(end, start + LINE_START - this.#lineStart.length);
    this.#lineStart += latin1(bytes, start, cut);
    if (cut < end) this.#lineEnd = (this.#lineEnd + latin1(bytes, Math.max(cut, end - LINE_END), end)).slice(-LINE_END);
  }

  private takeLine(): Cause | undefined {
    const ended = this.#lineStart + this.#lineEnd;
    this.#lineStart = this.#lineEnd = "";
    if (!ended.endsWith("\r")) return "malformed";
    const line = ended.slice(0, -1);
    if (this.#method) return line ? this.takeHeader(line) : this.beginBody();
    return line ? this.takeRequestLine(line) : undefined;
  }

  private takeRequestLine(line: string): Cause | undefined {
    const [method = "", target = "", version, extra] = line.split(" ", 4);
    if (!method || /[^A-Z-]/.test(method) || !target.startsWith("/") || extra !== undefined) return "malformed";
    if (version !== "HTTP/1.1" && version !== "HTTP/1.0") return "malformed";
    const [path = ""] = target.split("?", 1);
    if (path.length > NET_LIMITS.fieldBytes) return "path";
    this.#method = method;
    this.#path = path;
    this.#keptBytes += method.length + path.length;
    return undefined;
  }

  private takeHeader(line: string): Cause | undefined {
    const colon = line.indexOf(":");
    const name = line.slice(0, colon).toLowerCase();
    if (colon < 1 || name.includes(" ") || name.includes("\t")) return "malformed";
    // Only these names ever become properties: XS would keep any other for ever.
    if (!KEPT_HEADERS.includes(name)) return undefined;

    const earlier = this.#headers[name];
    if (earlier !== undefined && (name === "host" || name === "content-length")) return "malformed";
    const value = line.slice(colon + 1).trim();
    const joined = earlier === undefined ? value : `${earlier}, ${value}`;
    if (joined.length > NET_LIMITS.fieldBytes || line.length > LINE_START) return "field";
    this.#headers[name] = joined;
    this.#keptBytes += joined.length - (earlier?.length ?? 0);
    return undefined;
  }

  private beginBody(): Cause | undefined {
    if (this.#headers["transfer-encoding"] !== undefined) return "chunked";
    const length = this.#headers["content-length"] ?? "0";
    if (!length || /\D/.test(length)) return "malformed";
    if (Number(length) > NET_LIMITS.requestBodyBytes) return "body";
    this.#body = new Uint8Array(Number(length));
    return undefined;
  }
}
