import { frozen } from "../shared/frozen";
import { latin1 } from "./latin1";
import { wrongMethod } from "./responses";
import type { Route, Site, Source } from "./types";

interface Entry {
  path: string;
  type: string;
  etag: string;
  offset: number;
  length: number;
  /** The length of an uncompressed copy, which follows. Only the document has one. */
  plain?: number;
}

const INDEX_START = 4;
/** Screens that the page tells apart by address. */
const SCREENS = frozen(["/index.html", "/setup", "/history", "/watch"]);

/** Reads the index anew for each request: requests are rare, and on the board the pack costs no RAM in between. */
function find(pack: Source, path: string): Entry | undefined {
  const indexLength = pack.read(0, INDEX_START).reduceRight((sum, byte) => sum * 256 + byte, 0);
  const index = JSON.parse(latin1(pack.read(INDEX_START, indexLength))) as Entry[];
  const entry = index.find((file) => file.path === path);
  return entry && { ...entry, offset: INDEX_START + indexLength + entry.offset };
}

/** Serves the files of a page pack: the index's length in four bytes, the index as JSON, then the bodies. */
export function pageRoute(pack: Source, site: Site): Route {
  return ({ method, path, headers, refusesGzip }) => {
    const file = find(pack, SCREENS.includes(path) ? "/" : path);
    if (!file) return undefined;
    if (method !== "GET") return wrongMethod("GET, HEAD");

    // A client that names no encoding takes any (RFC 9110, section 12.5.3), and every browser takes gzip.
    const plain = refusesGzip ? file.plain : undefined;
    const start = plain ? file.offset + file.length : file.offset;
    const etag = plain ? `"plain-${file.etag.slice(1)}` : file.etag;
    const validators: Record<string, string> = { ETag: etag, "Cache-Control": "no-cache", Vary: "Accept-Encoding" };
    // The document is fixed gzip data, and a cookie is the one header that its script can read.
    if (file.path === "/")
      validators["Set-Cookie"] = `maze32.language=${site.settings.language ?? ""}; Path=/; SameSite=Lax`;
    const known = headers["if-none-match"];
    if (known === "*" || known?.includes(etag)) return { status: 304, headers: validators, body: "" };
    return {
      status: 200,
      headers: {
        ...validators,
        "Content-Type": file.type,
        ...(plain ? undefined : { "Content-Encoding": "gzip" }),
        "X-Content-Type-Options": "nosniff",
        "X-Frame-Options": "DENY",
      },
      body: { length: plain ?? file.length, read: (offset, length) => pack.read(start + offset, length) },
    };
  };
}
