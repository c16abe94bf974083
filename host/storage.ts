import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { FileStore, RecordStore } from "../modules/ports";

const DRAFT = ".draft";

export function folderStore(folder: string): FileStore {
  mkdirSync(folder, { recursive: true });
  return {
    list: () => readdirSync(folder).filter((name) => !name.endsWith(DRAFT)),
    size: (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size,
    read(name, offset, length) {
      const file = openSync(join(folder, name), "r");
      try {
        const bytes = new Uint8Array(length);
        return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
      } finally {
        closeSync(file);
      }
    },
    write: (name, parts) => replace(join(folder, name), Buffer.concat(parts)),
    remove: (name) => rmSync(join(folder, name), { force: true }),
  };
}

export function recordStore(folder: string): RecordStore {
  const files = folderStore(folder);
  return {
    read: (key) => (files.size(key) === undefined ? undefined : new Uint8Array(readFileSync(join(folder, key)))),
    write: (key, value) => files.write(key, [value]),
    remove: (key) => files.remove(key),
  };
}

/** Written aside and renamed, so that a crash leaves the old contents or the new. */
function replace(path: string, bytes: Uint8Array): void {
  writeFileSync(path + DRAFT, bytes, { flush: true, mode: 0o600 });
  renameSync(path + DRAFT, path);
}
