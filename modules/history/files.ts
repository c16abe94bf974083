import { HISTORY_LIMITS } from "../limits";
import type { FileStore } from "../ports";

const PREFIX = "match-";
const SUFFIX = ".m32";

export function fileOf(id: number): string {
  return `${PREFIX}${id}${SUFFIX}`;
}

/** The id that this text spells, or 0 if it spells none. */
export function idOf(text: string): number {
  const id = Number(text) | 0;
  return id > 0 && id < 1e9 && String(id) === text ? id : 0;
}

/** Every stored match, newest first. There is no index to damage: the file names are the index. */
export function storedIds(store: FileStore): number[] {
  const ids: number[] = [];
  for (const name of store.list()) {
    const id = idOf(name.slice(PREFIX.length, -SUFFIX.length));
    if (id && name === fileOf(id)) ids.push(id);
  }
  return ids.sort((a, b) => b - a);
}

/** Stores a match under the next id, and only then lets the oldest go, so that a power cut loses no other. */
export function shelve(store: FileStore, parts: (id: number) => Uint8Array[]): number {
  const ids = storedIds(store);
  const id = (ids[0] ?? 0) + 1;
  const file = parts(id);
  try {
    store.write(fileOf(id), file);
  } catch (error) {
    discard(store, id);
    throw error;
  }
  for (const old of ids.slice(HISTORY_LIMITS.matches - 1)) discard(store, old);
  return id;
}

function discard(store: FileStore, id: number): void {
  try {
    store.remove(fileOf(id));
  } catch {
    // The file stays, unlisted or seen as damaged, and a later match clears it away.
  }
}
