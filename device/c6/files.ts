import { File, Iterator, System } from "file";
import type { FileStore } from "../../modules/ports";

/** A file is written under this name and then renamed, which LittleFS does atomically. */
const DRAFT = ".draft";

/** The root folder of LittleFS, in the `storage` partition. The SDK formats a partition that does not mount. */
export class FlashFiles implements FileStore {
  /** The SDK unmounts when its last handle closes, and would then mount again for every piece of a replay. */
  #mount: object | undefined;

  list(): string[] {
    this.#keepMounted();
    const names = [];
    for (const { name, length } of new Iterator("/")) if (length !== undefined && name !== DRAFT) names.push(name);
    return names;
  }

  size(name: string): number | undefined {
    this.#keepMounted();
    return File.exists(`/${name}`) ? this.#use(name, false, (file) => file.length) : undefined;
  }

  read(name: string, offset: number, length: number): Uint8Array {
    this.#keepMounted();
    return this.#use(name, false, (file) => {
      // The SDK throws at the end of a file.
      const count = Math.min(length, file.length - offset);
      if (count <= 0) return new Uint8Array(0);
      file.position = offset;
      return new Uint8Array(file.read(ArrayBuffer, count));
    });
  }

  write(name: string, parts: readonly Uint8Array[]): void {
    this.#keepMounted();
    // Opening does not truncate, and a power cut may have left a draft.
    this.remove(DRAFT);
    this.#use(DRAFT, true, (file) => parts.forEach((part) => file.write(part.slice().buffer)));
    // The SDK does not say when the last flush fails, which it does in `close`.
    const whole = this.size(DRAFT) === parts.reduce((sum, part) => sum + part.length, 0);
    if (!whole || !File.rename(`/${DRAFT}`, `/${name}`)) throw new Error(`cannot write ${name}`);
  }

  remove(name: string): void {
    this.#keepMounted();
    if (File.exists(`/${name}`) && !File.delete(`/${name}`)) throw new Error(`cannot remove ${name}`);
  }

  /** Bytes, in whole blocks. Both are 0 if the partition cannot be used: the game must start even so. */
  usage(): { used: number; total: number } {
    try {
      this.#keepMounted();
      return System.info();
    } catch {
      return { used: 0, total: 0 };
    }
  }

  #keepMounted(): void {
    if (!this.#mount) this.#mount = new Iterator("/");
  }

  #use<Result>(name: string, write: boolean, action: (file: File) => Result): Result {
    const file = new File(`/${name}`, write);
    try {
      return action(file);
    } finally {
      file.close();
    }
  }
}
