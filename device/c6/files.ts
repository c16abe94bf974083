import { Iterator, System } from "file";
import { Folder } from "../folder";

/** The root folder of LittleFS, in the `storage` partition. The SDK formats a partition that does not mount. */
export class FlashFiles extends Folder {
  /** Never read. The SDK unmounts when its last handle closes, and would mount again for every piece of a replay. */
  readonly mount: object | undefined;

  constructor() {
    super("");
    try {
      this.mount = new Iterator("/");
    } catch {
      // The game must start even so. Each use will try again, and report its own failure.
    }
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
