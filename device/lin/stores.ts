import { File, Iterator } from "file";
import type { FileStore, RecordStore } from "../../modules/ports";

function using<Result>(file: File, work: (file: File) => Result): Result {
  try {
    return work(file);
  } finally {
    file.close();
  }
}

/** A folder that stands in for LittleFS. */
export class Folder implements FileStore {
  readonly #path: string;

  constructor(path: string) {
    this.#path = `${path}/`;
  }

  list(): string[] {
    const names: string[] = [];
    for (const { name, length } of new Iterator(this.#path)) {
      if (length !== undefined && !name.startsWith(".")) names.push(name);
    }
    return names;
  }

  size(name: string): number | undefined {
    const path = this.#path + name;
    return File.exists(path) ? using(new File(path), (file) => file.length) : undefined;
  }

  read(name: string, offset: number, length: number): Uint8Array {
    return using(new File(this.#path + name), (file) => {
      const count = Math.min(length, file.length - offset);
      if (count <= 0) return new Uint8Array(0);
      file.position = offset;
      return new Uint8Array(file.read(ArrayBuffer, count));
    });
  }

  /** Replaces the file whole or not at all. */
  write(name: string, parts: readonly Uint8Array[]): void {
    const draft = `${this.#path}.draft`;
    File.delete(draft);
    using(new File(draft, true), (file) => {
      for (const part of parts) {
        // The SDK writes only whole buffers here, and a copy of a long part would not fit in XS.
        for (let at = 0; at < part.length; at += 512) file.write(part.slice(at, at + 512).buffer);
      }
    });
    if (!File.rename(draft, this.#path + name)) throw new Error(`cannot write ${name}`);
  }

  remove(name: string): void {
    File.delete(this.#path + name);
  }
}

/** One file for each record, standing in for NVS. */
export class Records implements RecordStore {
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
