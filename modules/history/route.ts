import { decodeLatin1, indexOfByte } from "../bytes/engine";
import { content, text, wrongMethod } from "../http/responses";
import type { Route, Source } from "../http/types";
import { HISTORY_LIMITS } from "../limits";
import type { FileStore } from "../ports";
import { cardLength, FORMAT } from "../shared/history";
import { fileOf, idOf, storedIds } from "./files";

const PREFIX = "/history/";
const LINE_END = 0x0a;
/** A question mark. */
const MISSING = 0x3f;

/** The stored matches, newest first, and the length of each one's card. */
interface Listing {
  ids: Int32Array;
  lengths: Uint16Array;
}

/** Serves stored bytes as they are. The page checks and decodes them, so the board does no work for a replay. */
export function historyRoute(store: FileStore): Route {
  const listing = lister(store);
  return ({ method, path }) => {
    if (!path.startsWith(PREFIX)) return undefined;
    if (method !== "GET") return wrongMethod("GET, HEAD");
    const name = path.slice(PREFIX.length);
    if (name === "cards") return content("text/plain; charset=utf-8", cards(store, listing()));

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

/**
 * An open history asks for the list every few seconds, so the listing is cached until the store changes. Even then only
 * the new files are opened. A store that does not count its changes may have had any file replaced, and is read afresh.
 */
function lister(store: FileStore): () => Listing {
  let last: Listing | undefined;
  let listedAt: number | undefined;
  return () => {
    if (last && store.changes === listedAt) return last;
    const ids = storedIds(store);
    const lengths = new Uint16Array(ids.length);
    const head = new Uint8Array(FORMAT.cardHeadBytes);
    for (let index = 0, id; (id = ids[index]); index++) {
      lengths[index] = last?.lengths[last.ids.indexOf(id)] ?? cardLength(decodeLatin1(fill(head, store, id, 0)));
    }
    listedAt = store.changes;
    if (listedAt !== undefined) last = { ids, lengths };
    return { ids, lengths };
  };
}

/** The first line of each file. A damaged file gives one line too, so that it cannot spoil its neighbours. */
function cards(store: FileStore, { ids, lengths }: Listing): Source {
  const length = lengths.reduce((sum, bytes) => sum + bytes, 0);
  /** The card that the last piece ended in, and where it begins in the list. */
  let index = 0;
  let start = 0;
  return {
    length,
    read(offset, count) {
      if (offset < start) index = start = 0;
      const piece = new Uint8Array(Math.min(count, length - offset));
      for (let done = 0; done < piece.length;) {
        const end = start + (lengths[index] ?? 0);
        if (offset + done < end) {
          const part = piece.subarray(done, end - offset);
          hideLineEnds(fill(part, store, ids[index] ?? 0, offset + done - start));
          done += part.length;
          if (offset + done < end) break;
          piece[done - 1] = LINE_END;
        }
        index++;
        start = end;
      }
      return piece;
    },
  };
}

function hideLineEnds(bytes: Uint8Array): void {
  for (let at = 0; (at = indexOfByte(bytes, LINE_END, at)) >= 0;) bytes[at] = MISSING;
}

/** A file that is short, unreadable or gone since the response began reads as question marks, and fails its checksum. */
function fill(target: Uint8Array, store: FileStore, id: number, offset: number): Uint8Array {
  let filled = 0;
  try {
    const bytes = store.read(fileOf(id), offset, target.length);
    target.set(bytes);
    filled = bytes.length;
  } catch {
    // The length is promised already, and the other matches in the list are still good.
  }
  return target.fill(MISSING, filled);
}
