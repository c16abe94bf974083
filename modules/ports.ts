// What the portable code asks of a shell. `host/` and `device/` each implement all of it.

export interface Clock {
  /** Whole milliseconds, monotonic; never wraps. */
  now(): number;
  /** Makes a one-shot timer that can be set again and again without allocating. */
  timer(callback: () => void): Timer;
}

export interface Timer {
  /** Fires after `delay` milliseconds, in place of any earlier setting. */
  set(delay: number): void;
  clear(): void;
}

/** 32 unpredictable bits, unsigned. */
export type Random = () => number;

export type Log = (line: string) => void;

/** One WebSocket, as the game sees it. No method throws, or calls back into its `PeerListener` before it returns. */
export interface Peer {
  /** Bytes handed to `send` that the network has not yet taken. */
  readonly backlog: number;
  /** The unsent bytes that the observers may have when a further map joins them. Absent where memory is ample. */
  readonly mapRoom?: number;
  /** The address of the phone or computer at the far end. Absent for a proxy, and for the server's own computer. */
  readonly device?: string;
  /** `bulk` says that this is one of many messages that go out together, so a shell should take its cheapest way. */
  send(text: string, bulk?: boolean): void;
  ping(): void;
  /** Sends what is queued if it can, then closes; frees the socket soon even if the far end is gone. */
  close(code: number, reason: string): void;
}

/** The game, as one WebSocket sees it. Every method is safe after either side has closed. */
export interface PeerListener {
  /** A whole text message, valid UTF-8, of `bytes` bytes. */
  receive(text: string, bytes: number): void;
  /** A pong, or another sign of life. */
  heard(): void;
  /** The backlog has fallen to zero. */
  drained(): void;
  closed(): void;
}

/** One small record that is replaced whole or not at all: NVS on the board. Methods throw when the medium fails. */
export interface RecordStore {
  read(key: string): Uint8Array | undefined;
  write(key: string, value: Uint8Array): void;
  /** Does nothing if there is no such record. */
  remove(key: string): void;
  /** Erases the whole medium. Present only where all of it is the game's. */
  clear?(): void;
}

/** What a file system on the board's own flash adds. Removing a file there leaves its bytes readable to a flasher. */
export interface FlashVolume {
  /** Whether a wipe is under way. */
  readonly wiping: boolean;
  /** Starts to overwrite all free space, over the following turns. After a power cut it goes on at the next boot. */
  wipe(): void;
  /** Replaces the file system, even a damaged one, with an empty one, and starts a wipe. */
  format(): void;
}

/** A flat folder: LittleFS on the board. A missing one is empty. Methods throw, naming the cause, when the medium fails. */
export interface FileStore {
  /** Grows with each `create` and `remove`. Present only where nothing else can change the folder. */
  readonly changes?: number;
  readonly volume?: FlashVolume;
  /** Names each file in turn, since there may be more than XS could hold. */
  list(visit: (name: string) => void): void;
  /** The length in bytes, or undefined if there is no such file. */
  size(name: string): number | undefined;
  /** Up to `length` bytes from `offset`. */
  read(name: string, offset: number, length: number): Uint8Array;
  /**
   * Makes a file of these parts, joined, or returns false if anything has that name already. A failure leaves no file;
   * a power cut may damage this one, and no other.
   */
  create(name: string, parts: readonly Uint8Array[]): boolean;
  remove(name: string): void;
}
