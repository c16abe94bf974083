import { decodeLatin1, indexOfByte } from "../bytes/engine";
import { frozen } from "../shared/frozen";
import { wrongMethod } from "./responses";
import type { Route, Site, Source } from "./types";

interface Entry {
  hash: string;
  offset: number;
  length: number;
  /** The length of an uncompressed copy, which follows. It is 0 but for the document. */
  plain: number;
}

const INDEX_START = 4;
const LINE_FEED = 10;
const DOCUMENT = "/";
/** Screens that the page tells apart by address. */
const SCREENS = frozen(["/index.html", "/setup", "/history", "/watch"]);

/** Searches the index anew for each request, so that on the board the pack costs no RAM in between. */
function find(pack: Source, path: string): Entry | undefined {
  const indexLength = pack.read(0, INDEX_START).reduceRight((sum, byte) => sum * 256 + byte, 0);
  const index = pack.read(INDEX_START, indexLength);
  const start = decodeLatin1(index).indexOf(`\n${path} `);
  if (start < 0) return undefined;
  const line = decodeLatin1(index, start + 1, indexOfByte(index, LINE_FEED, start + 1));
  const [, hash = "", offset, length, plain] = line.split(" ");
  return { hash, offset: INDEX_START + indexLength + Number(offset), length: Number(length), plain: Number(plain) };
}

/** Serves the files of a page pack, which scripts/page.ts writes: the document, scripts and a style sheet. */
export function pageRoute(pack: Source, site: Site): Route {
  return ({ method, path, headers, refusesGzip }) => {
    const isDocument = path === DOCUMENT || SCREENS.includes(path);
    const file = find(pack, isDocument ? DOCUMENT : path);
    if (!file) return undefined;
    if (method !== "GET") return wrongMethod("GET, HEAD");

    // A client that names no encoding takes any (RFC 9110, section 12.5.3), and every browser takes gzip.
    const plain = refusesGzip ? file.plain : 0;
    const start = plain ? file.offset + file.length : file.offset;
    const etag = plain ? `"plain-${file.hash}"` : `"${file.hash}"`;
    const validators: Record<string, string> = { ETag: etag, "Cache-Control": "no-cache", Vary: "Accept-Encoding" };
    // The document is fixed gzip data, and a cookie is the one header that its script can read.
    if (isDocument) validators["Set-Cookie"] = `maze32.language=${site.settings.language ?? ""}; Path=/; SameSite=Lax`;
    const known = headers["if-none-match"];
    if (known === "*" || known?.includes(etag)) return { status: 304, headers: validators, body: "" };
    return {
      status: 200,
      headers: {
        ...validators,
        "Content-Type": `text/${isDocument ? "html" : path.endsWith(".css") ? "css" : "javascript"}; charset=utf-8`,
        ...(plain ? undefined : { "Content-Encoding": "gzip" }),
        "X-Content-Type-Options": "nosniff",
        "X-Frame-Options": "DENY",
      },
      body: { length: plain || file.length, read: (offset, length) => pack.read(start + offset, length) },
    };
  };
}
