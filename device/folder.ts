import { File, Iterator } from "file";
import type { FileStore } from "../modules/ports";

function using<Result>(file: File, work: (file: File) => Result): Result {
  try {
    return work(file);
  } finally {
    file.close();
  }
}

/** A flat folder of the SDK's file system: LittleFS on the chip. */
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
    // The SDK does not say when the last flush fails, which it does in `close`.
    const whole = this.size(".draft") === parts.reduce((sum, part) => sum + part.length, 0);
    if (!whole || !File.rename(draft, this.#path + name)) throw new Error(`cannot write ${name}`);
  }

  remove(name: string): void {
    File.delete(this.#path + name);
  }
}
