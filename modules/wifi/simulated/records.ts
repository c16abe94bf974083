import { consistsOf, DIGITS } from "../../bytes/characters";
import type { FileStore, Log, RecordStore } from "../../ports";

/** NVS could not hold a longer record, and neither could XS. */
const RECORD_BYTES = 4000;

export interface RecordFolder extends Pick<FileStore, "list" | "size" | "read" | "remove"> {
  /** Replaces the file whole or not at all. */
  replace(name: string, bytes: Uint8Array): void;
}

/** A draft is `KEY.PROCESS.draft`. The first release called it `KEY.draft`. */
function isDraftOf(key: string, name: string): boolean {
  const process = name.slice(key.length + 1, -".draft".length);
  return name === `${key}.draft` || (name === `${key}.${process}.draft` && consistsOf(process, DIGITS));
}

/** One file for each record, standing in for NVS. */
export class FileRecords implements RecordStore {
  readonly #folder: RecordFolder;
  readonly #log: Log;

  constructor(folder: RecordFolder, log: Log) {
    this.#folder = folder;
    this.#log = log;
  }

  read(key: string): Uint8Array | undefined {
    return this.reporting(() => {
      const size = this.#folder.size(key);
      return size === undefined ? undefined : this.#folder.read(key, 0, Math.min(size, RECORD_BYTES));
    });
  }

  write(key: string, value: Uint8Array): void {
    this.reporting(() => this.#folder.replace(key, value));
  }

  /** With the drafts of any write that was cut short, which hold the same secrets. */
  remove(key: string): void {
    this.reporting(() => {
      const drafts: string[] = [];
      this.#folder.list((name) => isDraftOf(key, name) && drafts.push(name));
      for (const name of [...drafts, key]) if (this.#folder.size(name) !== undefined) this.#folder.remove(name);
    });
  }

  /**
   * Callers do not log a store's errors, which might quote a password. A folder's errors are safe, so they are logged
   * here.
   */
  private reporting<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      this.#log(`settings: ${String(error)}`);
      throw error;
    }
  }
}

/** Records that last as long as the process. */
export class MemoryRecords implements RecordStore {
  readonly #records = new Map<string, Uint8Array>();

  read(key: string): Uint8Array | undefined {
    return this.#records.get(key);
  }

  write(key: string, value: Uint8Array): void {
    this.#records.set(key, value);
  }

  remove(key: string): void {
    this.#records.delete(key);
  }
}
