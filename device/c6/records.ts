import keyValue, { type Storage } from "embedded:storage/key-value";
import type { RecordStore } from "../../modules/ports";

/**
 * Records as NVS blobs, under keys of at most 15 characters. NVS writes a new blob in full before it erases the old
 * one, so a power cut leaves one or the other. The SDK's `Preference` erases first.
 */
export class NvsRecords implements RecordStore {
  #storage: Storage | undefined;

  read(key: string): Uint8Array | undefined {
    const record = this.open().read(key);
    return record && new Uint8Array(record);
  }

  write(key: string, value: Uint8Array): void {
    this.open().write(key, value);
  }

  remove(key: string): void {
    this.open().delete(key);
  }

  /** Not at boot, because a store that cannot be opened must not stop the game. */
  private open(): Storage {
    return (this.#storage ??= keyValue.open({ path: "maze32" }));
  }
}
