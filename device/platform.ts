// What the firmware asks of the machine under it. `c6/main.ts` and `lin/main.ts` each pass one to `boot`.
import type { Route } from "../modules/http/types";
import type { Clock, FileStore, Log, Random, RecordStore } from "../modules/ports";
import type { GameOptions } from "../modules/room/state";
import type { Radio } from "../modules/wifi/radio";
import type { HeapBudget } from "./net/heap-budget";

export interface Options extends GameOptions {
  port: number;
}

/** Its functions are called with no `this`. */
export interface Platform {
  options: Options;
  /** Whole milliseconds, monotonic; never wraps. */
  now(): number;
  random: Random;
  log: Log;
  records: RecordStore;
  /** Called once. */
  files(clock: Clock, log: Log): FileStore;
  /** Called once. The radio's timers and callbacks must not throw. */
  radio(clock: Clock): { radio: Radio; routes: readonly Route[] };
  /** Bytes of the flash file system. */
  storage(): { used: number; total: number };
  /** Bytes of the system heap. The chip knows what is free, the least ever free and the largest block. */
  heap(): { free: number; lowWater: number; largestBlock: number } | { allocated: number };
  /** Free bytes of the system heap, cheaply. Infinity where it has no fixed size. */
  freeHeap(): number;
  /** Called once, after the radio has started and before anything listens. */
  prepareSockets?(budget: HeapBudget): void;
  /** Why the machine last started. */
  resetReason: string;
  /** Why XS aborted, if that is what ended the last run. */
  abort?: string;
  /** The board that the firmware was built for. */
  board?: string;
  /** The numeric address to show in place of the radio's, where that is simulated. */
  host?: string;
}
