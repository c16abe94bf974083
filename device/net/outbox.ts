import { NET_LIMITS } from "../../modules/limits";
import type { Source } from "../../modules/http/types";

export interface Wire {
  /** Returns the room left, or undefined if the connection has failed. */
  write(bytes: ArrayBuffer | Uint8Array): number | undefined;
}

export interface Queue {
  /** Copies bytes in, or a string as one text frame. Returns how many bytes that made; throws if memory is short. */
  push(bytes: ArrayBuffer | Uint8Array | string): number;
  take(count: number): ArrayBuffer;
  clear(): void;
}

/** The backlogs of all connections together, kept up to date so that nobody has to add them up. */
export interface Total {
  queued: number;
}

/** What one connection has yet to send. Whatever has to wait leaves in whole segments, and few at a time. */
export class Outbox {
  /** Queued bytes, not counting a stream. */
  backlog = 0;
  /** True once a write has failed; nothing more is sent. */
  broken = false;
  /** What may be written now. It stays 0 while anything is queued. */
  #room = 0;
  #writes = 0;
  readonly #wire: Wire;
  /** The socket's room when nothing is in flight. */
  #capacity = 0;
  readonly #queue: Queue;
  readonly #total: Total;
  #stream: Source | undefined;
  #streamed = 0;

  constructor(wire: Wire, queue: Queue, total: Total) {
    this.#total = total;
    this.#wire = wire;
    this.#queue = queue;
  }

  /** Whether the far end has acknowledged everything. */
  get delivered(): boolean {
    return this.backlog === 0 && !this.#stream && this.#writes === 0;
  }

  /** Returns false if the bytes have to wait, or the connection has failed. */
  send(bytes: ArrayBuffer | Uint8Array, length = bytes.byteLength): boolean {
    if (length > this.#room) return this.enqueue(bytes);
    try {
      const room = this.#wire.write(bytes);
      if (room !== undefined) {
        this.#room = ++this.#writes < NET_LIMITS.writesInFlight ? room : 0;
        return true;
      }
    } catch {
      // The socket has failed, and its error is still on the way to us.
    }
    this.abandon();
    return false;
  }

  /** Sends by way of the queue. A string goes as one text frame. */
  enqueue(bytes: ArrayBuffer | Uint8Array | string): false {
    if (this.broken) return false;
    try {
      this.count(this.#queue.push(bytes));
      this.flush();
    } catch {
      // The system heap is full.
      this.abandon();
    }
    return false;
  }

  /** Sends this after all that is queued, reading it only as the socket has room. Nothing may follow it. */
  stream(source: Source): void {
    this.#stream = source;
    this.flush();
  }

  /** Takes the socket's report of its room. Returns true if anything was waiting for it. */
  writable(room: number): boolean {
    if (this.broken) return false;
    if (room >= this.#capacity) {
      this.#capacity = this.#room = room;
      this.#writes = 0;
    } else if (this.#writes < NET_LIMITS.writesInFlight) this.#room = room;
    if (this.backlog === 0 && !this.#stream) return false;
    this.flush();
    return true;
  }

  /** Forgets all that is unsent. */
  abandon(): void {
    this.broken = true;
    this.#room = 0;
    this.count(-this.backlog);
    this.#stream = undefined;
    this.#queue.clear();
  }

  private count(bytes: number): void {
    this.backlog += bytes;
    this.#total.queued += bytes;
  }

  private flush(): void {
    while (this.#room > 0 && this.backlog > 0) {
      const length = Math.min(this.#room, NET_LIMITS.pieceBytes, this.backlog);
      this.count(-length);
      this.send(this.#queue.take(length));
    }
    while (this.#room > 0 && this.#stream) {
      const stream = this.#stream;
      const length = Math.min(this.#room, NET_LIMITS.pieceBytes, stream.length - this.#streamed);
      const bytes = stream.read(this.#streamed, length);
      if (bytes.length === 0) throw new RangeError("a body ended before its length");
      this.#streamed += bytes.length;
      if (this.#streamed >= stream.length) this.#stream = undefined;
      this.send(bytes);
    }
  }
}
