// A folder of the computer's, to which anything may happen. It behaves as host/storage.ts does on Node.
import type { FileStore } from "../../modules/ports";
import type { RecordFolder } from "../../modules/wifi/simulated/records";

const list = native<(path: string, visit: (name: string) => void) => void>("xs_folder_list");
const size = native<(path: string) => number | undefined>("xs_folder_size");
const read = native<(path: string, offset: number, target: Uint8Array) => number>("xs_folder_read");
const create = native<(path: string, ...parts: Uint8Array[]) => boolean>("xs_folder_create");
const rename = native<(path: string, to: string) => void>("xs_folder_rename");
const remove = native<(path: string) => void>("xs_folder_remove");
const processId = native<() => number>("xs_folder_process");

export class Folder implements FileStore, RecordFolder {
  readonly #path: string;

  constructor(path: string) {
    this.#path = `${path}/`;
  }

  list(visit: (name: string) => void): void {
    list(this.#path, visit);
  }

  size(name: string): number | undefined {
    return size(this.#path + name);
  }

  read(name: string, offset: number, length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    return bytes.subarray(0, read(this.#path + name, offset, bytes));
  }

  create(name: string, parts: readonly Uint8Array[]): boolean {
    return create(this.#path + name, ...parts);
  }

  replace(name: string, bytes: Uint8Array): void {
    const draft = `${name}.${processId()}.draft`;
    if (this.size(draft) !== undefined) this.remove(draft);
    if (!this.create(draft, [bytes])) throw new Error(`${draft} is in the way`);
    try {
      rename(this.#path + draft, this.#path + name);
    } finally {
      this.remove(draft);
    }
  }

  remove(name: string): void {
    remove(this.#path + name);
  }
}
