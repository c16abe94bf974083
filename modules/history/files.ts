// Finds, stores and removes match files. The file names are the only index. The folder may also hold any number
// of other files, and another server may be writing to it.
import { consistsOf, DIGITS } from "../bytes/characters";
import { decodeLatin1 } from "../bytes/engine";
import { HISTORY_LIMITS } from "../limits";
import type { FileStore } from "../ports";
import { versionOf } from "../shared/history";

const PREFIX = "match-";
const SUFFIX = ".m32";
/** What the first release called a match that it had yet to finish writing, alone or after the match's own name. */
const DRAFT = ".draft";
const LAST_ID = 2 ** 31 - 1;
const KEPT = HISTORY_LIMITS.matches;
/** Ids that one listing returns. The one past those that are kept shows whether older matches remain. */
const LISTED = KEPT + 1;

export function fileOf(id: number): string {
  return `${PREFIX}${id}${SUFFIX}`;
}

/** The id that this text spells, or 0 if it spells none. */
export function idOf(text: string): number {
  // Comparing with `String(id)` would be shorter, but costs XS as much as the rest of a listing.
  const id = consistsOf(text, DIGITS) && text >= "1" ? Number(text) : 0;
  return id <= LAST_ID ? id | 0 : 0;
}

/** The newest stored matches, as many as are kept, newest first. */
export function storedIds(store: FileStore): Int32Array {
  return newestIds(store).subarray(0, KEPT);
}

/** The same, and one more if there is one. */
function newestIds(store: FileStore): Int32Array {
  const ids = highestIds(store, LAST_ID);
  if (!ids[0] || startsWithOwnId(store, ids[0])) return ids;
  // The file with the highest id is not a valid match. If its id is close to the newest valid one's, it is damaged.
  // If it is far above, ignore it: it must neither use up the ids nor push real matches out.
  let newest = 0;
  eachId(store, (id) => {
    if (id > newest && startsWithOwnId(store, id)) newest = id;
  });
  return highestIds(store, newest + KEPT);
}

/**
 * Stores a match under the first free id past the newest and past `lastGiven`. Only then do the oldest go, so that a
 * power cut loses no other.
 */
export function storeMatch(store: FileStore, lastGiven: number, parts: (id: number) => Uint8Array[]): number {
  const ids = newestIds(store);
  let id = Math.max(ids[0] ?? 0, lastGiven);
  do {
    if (++id > LAST_ID) throw new Error(`no id is left after ${fileOf(LAST_ID)}`);
  } while (store.size(fileOf(id)) !== undefined || !store.create(fileOf(id), parts(id)));
  prune(store, ids);
  return id;
}

/** Throws unless the file is gone afterwards. */
export function removeFile(store: FileStore, name: string): void {
  store.remove(name);
  if (store.size(name) !== undefined) throw new Error(`${name} is still there`);
}

/**
 * Removes every match, whole or not, and nothing else: not a copy under another name, nor a file whose id is far past the
 * newest match. If a removal fails the others still go ahead, and the first error is thrown at the end.
 */
export function removeAll(store: FileStore): void {
  const failures: unknown[] = [];
  const remove = (name: string): void => {
    try {
      removeFile(store, name);
    } catch (error) {
      failures[0] ??= error;
    }
  };
  eachFrom(store, newestIds(store), 0, (id) => remove(fileOf(id)));
  const drafts: string[] = [];
  store.list((name) => name.endsWith(DRAFT) && isDraft(name) && drafts.push(name));
  for (const name of drafts) remove(name);
  if (failures.length > 0) throw failures[0];
}

/** Whether there is a stored match, whole or not. A store that cannot be listed may hold one. */
export function mayHoldMatches(store: FileStore): boolean {
  let found = false;
  try {
    store.list((name) => (found ||= idIn(name) > 0));
    return found;
  } catch {
    return true;
  }
}

/** The size of all the files; 0 if they cannot be listed, which the history reports itself. */
export function storedBytes(store: FileStore): number {
  let bytes = 0;
  try {
    store.list((name) => (bytes += store.size(name) ?? 0));
    return bytes;
  } catch {
    return 0;
  }
}

/** Removes what a new match has pushed out, given the ids as they were before it. */
function prune(store: FileStore, newest: Int32Array): void {
  try {
    eachFrom(store, newest, KEPT - 1, (id) => store.remove(fileOf(id)));
  } catch {
    // The new match is stored all the same. The old ones stay, unlisted, and a later match clears them away.
  }
}

/** The id in a name such as `match-7.m32`, or 0 if the name is not of that form. */
function idIn(name: string): number {
  const digits = name.slice(PREFIX.length, -SUFFIX.length);
  return name === PREFIX + digits + SUFFIX ? idOf(digits) : 0;
}

function isDraft(name: string): boolean {
  return name === DRAFT || idIn(name.slice(0, -DRAFT.length)) > 0;
}

function eachId(store: FileStore, visit: (id: number) => void): void {
  store.list((name) => {
    const id = idIn(name);
    if (id) visit(id);
  });
}

/**
 * Visits the `newest` ids from the one at `start` on, and then every older id. It never does so during a listing, which
 * could skip a name if a file were removed.
 */
function eachFrom(store: FileStore, newest: Int32Array, start: number, visit: (id: number) => void): void {
  for (const id of newest.subarray(start)) visit(id);
  for (let ids = newest; ids.length === LISTED;) {
    ids = highestIds(store, (ids.at(-1) ?? 0) - 1);
    for (const id of ids) visit(id);
  }
}

/** The highest ids up to `ceiling`, in descending order. It never holds more than twice as many as it returns. */
function highestIds(store: FileStore, ceiling: number): Int32Array {
  const ids = new Int32Array(2 * LISTED);
  let count = 0;
  eachId(store, (id) => {
    if (id > ceiling) return;
    if (count === 2 * LISTED) {
      ids.sort().reverse();
      count = LISTED;
    }
    ids[count++] = id;
  });
  // The unused zeros are sorted too, because on the chip the sorting of an empty typed array never returns.
  return ids.sort().reverse().subarray(0, Math.min(count, LISTED));
}

/** Whether the file begins as that of this match would. */
function startsWithOwnId(store: FileStore, id: number): boolean {
  try {
    const start = decodeLatin1(store.read(fileOf(id), 0, 48));
    return versionOf(start) !== undefined && start.includes(`"id":${id},`);
  } catch {
    return false;
  }
}
