// The data folder on Node. Anything may happen to it while the server runs; device/lin/folder.c is its twin on XS.
import { accessSync, closeSync, constants, fsyncSync, mkdirSync, openSync, readdirSync, readSync } from "node:fs";
import { existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { FileStore } from "../modules/ports";
import type { RecordFolder } from "../modules/wifi/simulated/records";
import { UserError } from "./command";

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Node's own recursive `mkdir` calls a read-only or full disk "no such file or directory". */
function makeFolder(folder: string): void {
  if (!existsSync(dirname(folder))) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (codeOf(error) !== "EEXIST" || !statSync(folder).isDirectory()) throw error;
  }
}

/** Names the two folders under `data`, makes those that this run needs, and warns of one that cannot be written. */
export function openDataFolder(data: string, firstBoot: boolean): { files: string; records: string } {
  const folders = { files: join(data, "history"), records: join(data, "settings") };
  for (const folder of firstBoot ? [folders.files, folders.records] : [folders.files]) {
    try {
      makeFolder(folder);
    } catch (error) {
      throw new UserError(`cannot keep data in ${data} (${(error as Error).message}). Choose a folder with --data.`);
    }
    try {
      accessSync(folder, constants.W_OK);
    } catch (error) {
      console.error(`maze32: the game will run, but cannot save anything (${(error as Error).message}).`);
    }
  }
  return folders;
}

export function folderStore(folder: string): FileStore & RecordFolder {
  /** Undefined if the name is taken. */
  function claim(name: string): number | undefined {
    try {
      return openSync(join(folder, name), "wx", 0o600);
    } catch (error) {
      if (codeOf(error) === "EEXIST") return undefined;
      throw error;
    }
  }

  const store: FileStore & RecordFolder = {
    list(visit) {
      let names: string[] = [];
      try {
        names = readdirSync(folder);
      } catch (error) {
        if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR") throw error;
      }
      for (const name of names) if (store.size(name) !== undefined) visit(name);
    },
    size(name) {
      try {
        const entry = statSync(join(folder, name));
        return entry.isFile() ? entry.size : undefined;
      } catch {
        return undefined;
      }
    },
    read(name, offset, length) {
      const file = openSync(join(folder, name), constants.O_RDONLY | constants.O_NONBLOCK);
      try {
        const bytes = new Uint8Array(length);
        return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
      } finally {
        closeSync(file);
      }
    },
    create(name, parts) {
      let file;
      try {
        file = claim(name);
      } catch (error) {
        if (codeOf(error) !== "ENOENT") throw error;
        makeFolder(folder);
        file = claim(name);
      }
      if (file === undefined) return false;
      try {
        writeFileSync(file, Buffer.concat(parts));
        fsyncSync(file);
        return true;
      } catch (error) {
        store.remove(name);
        throw error;
      } finally {
        closeSync(file);
      }
    },
    replace(name, bytes) {
      // Each process has a draft of its own.
      const draft = `${name}.${process.pid}.draft`;
      if (store.size(draft) !== undefined) store.remove(draft);
      if (!store.create(draft, [bytes])) throw new Error(`${draft} is in the way`);
      try {
        renameSync(join(folder, draft), join(folder, name));
      } finally {
        store.remove(draft);
      }
    },
    remove: (name) => rmSync(join(folder, name), { force: true }),
  };
  return store;
}
