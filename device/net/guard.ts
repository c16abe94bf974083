import { NET_LIMITS } from "../../modules/http/limits";
import { LIMITS } from "../../modules/limits";
import { join } from "./bytes";

export const CONTINUATION = 0;
export const TEXT = 1;
export const BINARY = 2;
export const CLOSE = 8;
export const PING = 9;
export const PONG = 10;
export const FINAL = 0x80;
/** A length byte of this value says that the length follows in two bytes; one more, in eight. */
export const LONG = 126;

const MASKED = 0x80;
const RESERVED = 0x70;

/** Close codes for a stream that cannot be read on. */
export const PROTOCOL_ERROR = 1002;
export const UNSUPPORTED = 1003;
export const INVALID_TEXT = 1007;
export const POLICY = 1008;
export const TOO_BIG = 1009;

export interface FrameSink {
  /** A copy of the payload that begins at `start`, just after its mask. */
  unmask(frame: ArrayBufferLike, start: number, length: number): ArrayBuffer;
  /** A whole text message or a control frame, unmasked. Returns false to hear no more. */
  frame(opcode: number, payload: ArrayBuffer): boolean;
  /** A fragment that does not end its message. Returns false to hear no more. */
  fragment(): boolean;
}

/** Turns a client's bytes, cut anywhere, into whole frames that obey RFC 6455 and our bounds. */
export class FrameGuard {
  readonly #sink: FrameSink;
  /** The start of a frame whose end has not come. */
  #partial: Uint8Array | undefined;
  /** The fragments so far of a message whose last has not come. */
  #message: Uint8Array | undefined;
  #fragments = 0;

  constructor(sink: FrameSink) {
    this.#sink = sink;
  }

  /** Bytes held in memory. */
  get held(): number {
    return (this.#partial?.length ?? 0) + (this.#message?.length ?? 0);
  }

  /** Returns a close code if the stream is at fault, and then is not fed again. `piece` is a whole buffer. */
  feed(piece: Uint8Array): number | undefined {
    const bytes = this.#partial ? join(this.#partial, piece) : piece;
    const end = bytes.length;
    this.#partial = undefined;
    let at = 0;
    while (at + 2 <= end) {
      const first = bytes[at] ?? 0;
      const second = bytes[at + 1] ?? 0;
      const opcode = first & 0x0f;
      let length = second & ~MASKED;
      let start = at + 6;

      if (first & RESERVED || !(second & MASKED)) return PROTOCOL_ERROR;
      if (opcode >= CLOSE) {
        if (opcode > PONG || !(first & FINAL) || length >= LONG) return PROTOCOL_ERROR;
      } else if (opcode > BINARY || (opcode === CONTINUATION) !== (this.#message !== undefined)) return PROTOCOL_ERROR;

      if (length >= LONG) {
        start += length === LONG ? 2 : 8;
        if (start - 4 > end) break;
        length = 0;
        for (let digit = at + 2; digit < start - 4; digit++) length = length * 256 + (bytes[digit] ?? 0);
      }
      // Judged by the header alone, so that an oversized payload is never waited for.
      if (opcode < CLOSE && length + (this.#message?.length ?? 0) > LIMITS.messageBytes) return TOO_BIG;
      if (opcode === BINARY) return UNSUPPORTED;
      if (start + length > end) break;

      at = start + length;
      const payload = this.#sink.unmask(bytes.buffer, start, length);
      if (first & FINAL && opcode !== CONTINUATION) {
        if (!this.#sink.frame(opcode, payload)) return undefined;
      } else {
        if (++this.#fragments > NET_LIMITS.fragments) return POLICY;
        if (!this.#gather(payload, first)) return undefined;
      }
    }
    if (at < end) this.#partial = bytes.slice(at);
    return undefined;
  }

  #gather(payload: ArrayBuffer, first: number): boolean {
    const message = join(this.#message ?? new Uint8Array(0), new Uint8Array(payload));
    this.#message = message;
    if (!(first & FINAL)) return this.#sink.fragment();
    this.#message = undefined;
    this.#fragments = 0;
    return this.#sink.frame(TEXT, message.buffer);
  }
}

/** Whether an endpoint may put this code in a close frame (RFC 6455, 7.4, and the IANA registry). */
export function isCloseCode(code: number): boolean {
  return (code >= 1000 && code <= 1003) || (code >= 1007 && code <= 1014) || (code >= 3000 && code <= 4999);
}
