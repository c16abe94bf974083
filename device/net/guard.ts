import { LIMITS, NET_LIMITS } from "../../modules/limits";

const CONTINUATION = 0;
export const TEXT = 1;
const BINARY = 2;
export const CLOSE = 8;
export const PING = 9;
const PONG = 10;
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
  frame(opcode: number, payload: ArrayBuffer, length: number): boolean;
  /** The stream cannot be read on, for the reason that this close code gives. */
  fail(code: number): void;
  /** A fragment that does not end its message. Returns false to hear no more. */
  fragment(): boolean;
}

function join(first: Uint8Array, second: Uint8Array): Uint8Array<ArrayBuffer> {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** Turns a client's bytes, cut anywhere, into whole frames that obey RFC 6455 and our bounds. */
export class FrameGuard {
  /** Bytes held in memory. */
  held = 0;
  readonly #sink: FrameSink;
  /** The start of a frame whose end has not come. */
  #partial: Uint8Array | undefined;
  /** The fragments so far of a message whose last has not come. */
  #message: Uint8Array | undefined;
  #fragments = 0;

  constructor(sink: FrameSink) {
    this.#sink = sink;
  }

  /** Is not called again once the sink has been told of a fault, or has asked to hear no more. */
  feed(piece: ArrayBuffer, pieceLength = piece.byteLength): void {
    const partial = this.#partial;
    const bytes = partial ? join(partial, new Uint8Array(piece)) : new Uint8Array(piece);
    const end = partial ? bytes.length : pieceLength;
    const buffer = partial ? bytes.buffer : piece;
    const sink = this.#sink;
    let at = 0;
    while (at + 2 <= end) {
      const first = bytes[at] ?? 0;
      const second = bytes[at + 1] ?? 0;
      const opcode = first & 0x0f;
      let length = second & ~MASKED;
      let start = at + 6;

      if (first & RESERVED || !(second & MASKED)) return sink.fail(PROTOCOL_ERROR);
      if (opcode >= CLOSE) {
        if (opcode > PONG || !(first & FINAL) || length >= LONG) return sink.fail(PROTOCOL_ERROR);
      } else if (opcode > BINARY || (opcode === CONTINUATION) !== (this.#message !== undefined))
        return sink.fail(PROTOCOL_ERROR);

      if (length >= LONG) {
        start += length === LONG ? 2 : 8;
        if (start - 4 > end) break;
        length = 0;
        for (let digit = at + 2; digit < start - 4; digit++) length = length * 256 + (bytes[digit] ?? 0);
      }
      // Judged by the header alone, so that an oversized payload is never waited for.
      if (opcode < CLOSE && length + (this.#message?.length ?? 0) > LIMITS.messageBytes) return sink.fail(TOO_BIG);
      if (opcode === BINARY) return sink.fail(UNSUPPORTED);
      if (start + length > end) break;

      at = start + length;
      const payload = sink.unmask(buffer, start, length);
      if (first & FINAL && opcode !== CONTINUATION) {
        if (!sink.frame(opcode, payload, length)) return;
      } else {
        if (++this.#fragments > NET_LIMITS.fragments) return sink.fail(POLICY);
        if (!this.gather(payload, first)) return;
      }
    }
    this.#partial = at < end ? bytes.slice(at) : undefined;
    this.held = end - at + (this.#message?.length ?? 0);
  }

  private gather(payload: ArrayBuffer, first: number): boolean {
    const message = join(this.#message ?? new Uint8Array(0), new Uint8Array(payload));
    this.#message = message;
    if (!(first & FINAL)) return this.#sink.fragment();
    this.#message = undefined;
    this.#fragments = 0;
    return this.#sink.frame(TEXT, message.buffer, message.length);
  }
}

/** Whether an endpoint may put this code in a close frame (RFC 6455, 7.4, and the IANA registry). */
export function isCloseCode(code: number): boolean {
  return (code >= 1000 && code <= 1003) || (code >= 1007 && code <= 1014) || (code >= 3000 && code <= 4999);
}
