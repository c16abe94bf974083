import { CHIP } from "../../modules/limits";
import type { Timer, Clock, FileStore, FlashVolume, Log } from "../../modules/ports";
import { FORMAT } from "../../modules/shared/history";
import { volume } from "./volume";

const DRAFT = ".draft";

/** The history's files, in the `storage` partition. */
export class FlashFiles implements FileStore, FlashVolume {
  changes = 0;
  readonly #log: Log;
  readonly #wipeTimer: Timer;
  /** The next block of the wipe that is under way. */
  #wipeAt: number | undefined;

  constructor(clock: Clock, log: Log) {
    this.#log = log;
    this.#wipeTimer = clock.timer(() => this.continueWipe());
    try {
      this.open();
    } catch (error) {
      // The game must start even without a file system.
      log(`storage: it cannot be opened: ${String(error)}`);
    }
  }

  get volume(): FlashVolume {
    return this;
  }

  get wiping(): boolean {
    return this.#wipeAt !== undefined;
  }

  list(visit: (name: string) => void): void {
    volume.list(visit);
  }

  size(name: string): number | undefined {
    return volume.size(name);
  }

  read(name: string, offset: number, length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    return bytes.subarray(0, volume.read(name, offset, bytes));
  }

  /** Written aside and renamed, so that a power cut leaves it whole or absent. */
  create(name: string, parts: readonly Uint8Array[]): boolean {
    if (volume.size(name) !== undefined) return false;
    this.changes++;
    volume.write(DRAFT, ...parts);
    volume.rename(DRAFT, name);
    return true;
  }

  remove(name: string): void {
    this.changes++;
    volume.remove(name);
  }

  format(): void {
    this.changes++;
    volume.format();
    this.wipe();
  }

  /** The mark stays in the file system until the wipe is over. */
  wipe(): void {
    volume.setMarked(true);
    this.wipeFrom(0);
  }

  /**
   * A partition that does not mount is formatted only if there is no match to lose: a match's file begins a block, so it
   * can be found with no file system. Otherwise it is left as it is, until the owner erases the history.
   */
  private open(): void {
    if (volume.mount()) return volume.isMarked() ? this.wipeFrom(0) : undefined;
    if (Object.values(FORMAT.signatures).some(volume.hasBlockStarting)) {
      return this.#log("storage: the file system is damaged, and is left as it is; no match will be stored");
    }
    volume.format();
    this.#log("storage: formatted, since it held no match");
  }

  private wipeFrom(block: number): void {
    this.#wipeAt = block;
    this.#wipeTimer.set(CHIP.wipePauseMs);
  }

  private continueWipe(): void {
    const block = this.#wipeAt ?? 0;
    this.#wipeAt = undefined;
    try {
      const next = volume.wipeFrom(block);
      if (next !== undefined) return this.wipeFrom(next);
      volume.setMarked(false);
      this.#log("storage: the erased matches are overwritten");
    } catch (error) {
      this.#log(`storage: the erased matches could not be overwritten: ${String(error)}`);
    }
  }
}
