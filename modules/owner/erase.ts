// Erasing the history takes many writes. So the settings record first notes that an erase has begun, and a boot that
// finds the note finishes the job: a power cut leaves all of the old state, or none.
import { fileOf, removeAll, removeFile } from "../history/files";
import type { FileStore, Log } from "../ports";
import type { SetupError } from "../protocol/setup";
import { FACTORY_SETTINGS } from "../settings/settings";
import type { SettingsStore } from "../settings/store";

/** Where the note cannot be saved, an erase goes on without it: a full disk is a common reason to erase. */
export class Eraser {
  readonly #store: SettingsStore;
  readonly #files: FileStore;
  readonly #log: Log;

  constructor(store: SettingsStore, { files, log }: { files: FileStore; log: Log }) {
    this.#store = store;
    this.#files = files;
    this.#log = log;
  }

  /** Called at boot, once the settings are loaded. */
  resume(): void {
    const { erasing } = this.#store.settings;
    if (!erasing) return;
    this.#log("owner: finishing an erase that was cut short");
    if (this.removeHistory() && erasing === "everything") this.#store.erase();
    else this.clearNote();
  }

  match(id: number): SetupError | undefined {
    const removed = this.remove(`match ${id}`, () => {
      this.#files.volume?.wipe();
      removeFile(this.#files, fileOf(id));
    });
    return removed ? undefined : "erase_failed";
  }

  history(): SetupError | undefined {
    const store = this.#store;
    store.load();
    // The note would replace an unreadable record, which may be a newer version's.
    const noted = !store.damaged && store.replace({ ...store.settings, erasing: "history" });
    const removed = this.removeHistory();
    return (!noted || this.clearNote()) && removed ? undefined : "erase_failed";
  }

  /**
   * `emptyRoom` runs before the files go, since the match that it ends is stored. If a file stays, so do the settings.
   */
  everything(emptyRoom: () => void): SetupError | undefined {
    const store = this.#store;
    store.load();
    const before = store.settings;
    const noted = store.replace({ ...FACTORY_SETTINGS, erasing: "everything" });
    emptyRoom();
    if (this.removeHistory()) return store.erase() ? undefined : "erase_failed";
    if (noted) store.replace(before);
    return "erase_failed";
  }

  /** Also after a failure, so that no later boot erases later matches. */
  private clearNote(): boolean {
    return this.#store.update({ erasing: undefined });
  }

  private removeHistory(): boolean {
    const files = this.#files;
    return this.remove("the history", () => (files.volume ? files.volume.format() : removeAll(files)));
  }

  private remove(what: string, action: () => void): boolean {
    try {
      action();
      this.#log(`owner: erased ${what}`);
      return true;
    } catch (error) {
      this.#log(`owner: ${what} could not be erased: ${String(error)}`);
      return false;
    }
  }
}
