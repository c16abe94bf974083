// Turns a client's bytes, cut anywhere, into whole frames that obey RFC 6455 and our bounds. guard.h describes it.
import { LIMITS, NET_LIMITS } from "../../modules/limits";

export const TEXT = 1;
export const CLOSE = 8;
export const PING = 9;
export const PONG = 10;

/** The rest of a frame has yet to come. */
export const WAITING = 0;
/** A fragment that does not end its message. */
export const FRAGMENT = 16;

/** Close codes for a stream that cannot be read on. */
export const PROTOCOL_ERROR = 1002;
export const UNSUPPORTED = 1003;
export const INVALID_TEXT = 1007;
export const POLICY = 1008;
export const TOO_BIG = 1009;
export const NO_MEMORY = 1011;

export class FrameGuard extends Native("xs_guard_destructor") {
  constructor() {
    super();
    this.open(LIMITS.messageBytes, NET_LIMITS.fragments);
  }

  /** Bytes of unfinished input, which are in the system heap. */
  get held(): number {
    return native("xs_guard_held").call(this);
  }

  /** Throws if the heap is full. */
  feed(piece: ArrayBuffer | Uint8Array): void {
    return native("xs_guard_feed").call(this, piece);
  }

  /** The opcode of the next frame, which a `Framer` can then read; or `WAITING`, `FRAGMENT` or a close code. */
  next(): number {
    return native("xs_guard_next").call(this);
  }

  clear(): void {
    return native("xs_guard_clear").call(this);
  }

  private open(messageBytes: number, fragments: number): void {
    return native("xs_guard_open").call(this, messageBytes, fragments);
  }
}
