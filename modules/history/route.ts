import { content, text, wrongMethod } from "../http/responses";
import type { Route, Source } from "../http/types";
import { HISTORY_LIMITS } from "../limits";
import type { FileStore } from "../ports";
import { FORMAT } from "../shared/history";
import { fileOf, idOf, storedIds } from "./files";

const PREFIX = "/history/";
const CARD = FORMAT.cardBytes;

/** Serves stored bytes as they are. The page checks and decodes them, so the board does no work for a replay. */
export function historyRoute(store: FileStore): Route {
  const ids = idLister(store);
  return ({ method, path }) => {
    if (!path.startsWith(PREFIX)) return undefined;
    if (method !== "GET") return wrongMethod("GET, HEAD");
    const name = path.slice(PREFIX.length);
    if (name === "cards") return content("text/plain; charset=utf-8", cards(store, ids()));

    const id = idOf(name);
    const size = id ? store.size(fileOf(id)) : undefined;
    if (size === undefined) return text("The history holds no such match.\n", 404);
    const length = Math.min(size, HISTORY_LIMITS.fileBytes);
    return content("application/octet-stream", {
      length,
      read: (offset, count) => fill(new Uint8Array(Math.min(count, length - offset)), store, id, offset),
    });
  };
}

/** An open history asks for the list every few seconds, so the listing is cached until the store changes. */
function idLister(store: FileStore): () => Int32Array {
  let ids: Int32Array | undefined;
  let listedAt: number | undefined;
  return () => {
    if (!ids || store.changes === undefined || store.changes !== listedAt) ids = storedIds(store);
    listedAt = store.changes;
    return ids;
  };
}

/** The first line of each file. Cards are of one length, so any byte of the list is found without reading another. */
function cards(store: FileStore, ids: Int32Array): Source {
  const length = ids.length * CARD;
  return {
    length,
    read(offset, count) {
      const piece = new Uint8Array(Math.min(count, length - offset));
      for (let done = 0; done < piece.length;) {
        const within = (offset + done) % CARD;
        const part = piece.subarray(done, done + CARD - within);
        fill(part, store, ids[(offset + done - within) / CARD] ?? 0, within);
        done += part.length;
      }
      return piece;
    },
  };
}

/** A file that is short, unreadable or gone since the response began reads as line ends, and fails its checksum. */
function fill(target: Uint8Array, store: FileStore, id: number, offset: number): Uint8Array {
  let filled = 0;
  try {
    const bytes = store.read(fileOf(id), offset, target.length);
    target.set(bytes);
    filled = bytes.length;
  } catch {
    // The length is promised already, and the other matches in the list are still good.
  }
  return target.fill(0x0a, filled);
}
