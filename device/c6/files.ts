import { File, Iterator, System } from "file";
import type { FileStore } from "../../modules/ports";

const DRAFT = ".draft";

function using<Result>(file: File, work: (file: File) => Result): Result {
  try {
    return work(file);
  } finally {
    file.close();
  }
}

/** The root folder of LittleFS, in the `storage` partition. The SDK formats a partition that does not mount. */
export class FlashFiles implements FileStore {
  changes = 0;
  /** Never read. The SDK unmounts when its last handle closes, and would mount again for every piece of a replay. */
  readonly mount: object | undefined;

  constructor() {
    try {
      this.mount = new Iterator("/");
    } catch {
      // The game must start even so. Each use will try again, and report its own failure.
    }
  }

  list(visit: (name: string) => void): void {
    for (const { name, length } of new Iterator("/")) if (length !== undefined) visit(name);
  }

  size(name: string): number | undefined {
    return File.exists(`/${name}`) ? using(new File(`/${name}`), (file) => file.length) : undefined;
  }

  read(name: string, offset: number, length: number): Uint8Array {
    return using(new File(`/${name}`), (file) => {
      const count = Math.min(length, file.length - offset);
      if (count <= 0) return new Uint8Array(0);
      file.position = offset;
      return new Uint8Array(file.read(ArrayBuffer, count));
    });
  }

  /** Written aside and renamed, so that a power cut leaves it whole or absent. */
  create(name: string, parts: readonly Uint8Array[]): boolean {
    if (File.exists(`/${name}`)) return false;
    this.changes++;
    this.remove(DRAFT);
    using(new File(`/${DRAFT}`, true), (file) => {
      for (const part of parts) {
        // The SDK writes only whole buffers here, and a copy of a long part would not fit in XS.
        for (let at = 0; at < part.length; at += 512) file.write(part.slice(at, at + 512).buffer);
      }
    });
    // The SDK does not say when the last flush fails, which it does in `close`.
    const whole = this.size(DRAFT) === parts.reduce((sum, part) => sum + part.length, 0);
    if (!whole || !File.rename(`/${DRAFT}`, `/${name}`)) throw new Error(`the flash did not take all of ${name}`);
    return true;
  }

  remove(name: string): void {
    this.changes++;
    File.delete(`/${name}`);
  }

  /** Bytes, in whole blocks. Both are 0 if the partition cannot be used. */
  usage(): { used: number; total: number } {
    try {
      return System.info();
    } catch {
      return { used: 0, total: 0 };
    }
  }
}
