import type { RecordStore } from "../../modules/ports";
import { Folder } from "../folder";

/** One file for each record, standing in for NVS. */
export class FileRecords implements RecordStore {
  readonly #folder: Folder;

  constructor(path: string) {
    this.#folder = new Folder(path);
  }

  read(key: string): Uint8Array | undefined {
    const size = this.#folder.size(key);
    // NVS could not hold a longer record, and neither could XS.
    return size === undefined ? undefined : this.#folder.read(key, 0, Math.min(size, 4000));
  }

  write(key: string, value: Uint8Array): void {
    this.#folder.write(key, [value]);
  }

  remove(key: string): void {
    this.#folder.remove(key);
  }
}
