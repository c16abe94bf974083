import { NET_LIMITS } from "../../modules/http/limits";
import type { Source } from "../../modules/http/types";
import { join } from "./bytes";

export interface Wire {
  /** Returns the room left, or undefined if the connection has failed. */
  write(bytes: Uint8Array): number | undefined;
}

/**
 * What one connection has yet to send. Small pieces that must wait are joined, so that they cost few XS slots and few
 * lwIP segments. Large ones are kept as they are, so that four observers share one copy of a map.
 */
export class Outbox {
  /** Queued bytes, not counting a stream. */
  backlog = 0;
  /** True once a write has failed; nothing more is sent. */
  broken = false;
  readonly #wire: Wire;
  #queue: Uint8Array[] | undefined;
  #stream: Source | undefined;
  #streamed = 0;
  #room = 0;
  /** The room when nothing is in flight. */
  #capacity = 0;
  #writes = 0;

  constructor(wire: Wire) {
    this.#wire = wire;
  }

  /** Whether the far end has acknowledged everything. */
  get delivered(): boolean {
    return !this.#queue && !this.#stream && this.#writes === 0;
  }

  /** The buffers that this outbox keeps alive. */
  get buffers(): ArrayBufferLike[] {
    return this.#queue?.map((bytes) => bytes.buffer) ?? [];
  }

  /** `bytes` may be shared with other outboxes, and must not change. Returns false if some of it has to wait. */
  send(bytes: Uint8Array): boolean {
    if (!this.#queue && bytes.length <= this.#room) return this.#write(bytes);
    if (this.broken) return false;
    const queue = (this.#queue ??= []);
    const last = queue.at(-1);
    if (last && last.length + bytes.length <= NET_LIMITS.pieceBytes) queue[queue.length - 1] = join(last, bytes);
    else queue.push(bytes);
    this.backlog += bytes.length;
    this.#flush();
    return false;
  }

  /** Sends this after all that is queued, reading it only as the socket has room. Nothing may follow it. */
  stream(source: Source): void {
    if (source.length > 0) this.#stream = source;
    this.#flush();
  }

  /** Takes the socket's report of its room. Returns true if anything was waiting for it. */
  writable(room: number): boolean {
    if (room >= this.#capacity) {
      this.#capacity = room;
      this.#writes = 0;
    }
    if (this.#writes < NET_LIMITS.writesInFlight && !this.broken) this.#room = room;
    if (!this.#queue && !this.#stream) return false;
    this.#flush();
    return true;
  }

  /** Forgets all that is unsent. */
  abandon(): void {
    this.broken = true;
    this.backlog = this.#room = 0;
    this.#queue = this.#stream = undefined;
  }

  #flush(): void {
    while (this.#room > 0) {
      const piece = this.#takeQueued() ?? this.#takeStreamed();
      if (!piece) return;
      this.#write(piece);
    }
  }

  #takeQueued(): Uint8Array | undefined {
    let bytes = this.#queue?.shift();
    if (!bytes) return undefined;
    if (bytes.length > this.#room) {
      this.#queue?.unshift(bytes.subarray(this.#room));
      bytes = bytes.subarray(0, this.#room);
    }
    this.backlog -= bytes.length;
    if (this.#queue?.length === 0) this.#queue = undefined;
    return bytes;
  }

  #takeStreamed(): Uint8Array | undefined {
    const stream = this.#stream;
    if (!stream) return undefined;
    const length = Math.min(this.#room, NET_LIMITS.pieceBytes, stream.length - this.#streamed);
    const bytes = stream.read(this.#streamed, length);
    if (bytes.length === 0) throw new RangeError("a body ended before its length");
    this.#streamed += bytes.length;
    if (this.#streamed >= stream.length) this.#stream = undefined;
    return bytes;
  }

  #write(bytes: Uint8Array): boolean {
    let room: number | undefined;
    try {
      room = this.#wire.write(bytes);
    } catch {
      // The socket has failed, and its error is still on the way to us.
    }
    if (room === undefined) {
      this.abandon();
      return false;
    }
    this.#room = ++this.#writes < NET_LIMITS.writesInFlight ? room : 0;
    return true;
  }
}
