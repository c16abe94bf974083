// What the firmware asks of the machine under it. `c6/platform.ts` and `lin/platform.ts` each export an
// `openPlatform()`; the manifest builds one of them under the name `platform`.
import type { Route } from "../modules/http/types";
import type { Clock, FileStore, Log, Random, RecordStore } from "../modules/ports";
import type { Radio } from "../modules/wifi/radio";

export interface Options {
  port: number;
  seed?: number;
  size?: { width: number; height: number };
  cooldown?: number;
}

export interface Platform {
  options: Options;
  /** Whole milliseconds, monotonic; never wraps. */
  now(): number;
  random: Random;
  log: Log;
  records: RecordStore;
  files: FileStore;
  /** Called once. The radio's alarms and callbacks must not throw. */
  radio(clock: Clock): { radio: Radio; routes: readonly Route[] };
  /** Bytes of the flash file system. */
  storage(): { used: number; total: number };
  /** Bytes of the system heap: free now, the least ever free, and the largest block. */
  heap(): { free: number; lowWater: number; largestBlock: number };
  /** Why the machine last started, for the boot log. */
  resetReason: string;
  /** The address to show in place of the radio's, where that is simulated. */
  address?: string;
  /** Called about once a second from the event loop: the place to feed a watchdog. */
  pulse?(): void;
}
