import WebSocket from "embedded:network/websocket/client";
import { FINAL, LONG, PING, TEXT } from "./guard";

/** The room that the SDK's class is told of. The outbox behind it does the real accounting. */
const AMPLE = 0x10000;
const AS_TEXT = Object.freeze({ opcode: TEXT });

interface Takeover {
  from: Handover;
  onReadable: (count: number) => void;
  onWritable: (room: number) => void;
}

/**
 * Stands in for the TCP socket under the SDK's WebSocket class. That class trusts its input, loses its place in a
 * frame that is split, and does not unmask control frames, so it is shown only whole, checked, unmasked frames.
 */
class Handover {
  format = "buffer";
  events!: Takeover;
  /** What the class is to read a byte at a time: a message's header, or the whole of a control frame. */
  bytes: ArrayLike<number> = [];
  at = 0;
  /** What it is to read in one piece. */
  payload: ArrayBuffer | undefined;
  written!: Uint8Array;

  /** The class takes a socket over by constructing another `from` it. */
  constructor(takeover?: Takeover) {
    if (!takeover) return;
    takeover.from.events = takeover;
    return takeover.from;
  }

  read(count?: number): ArrayBuffer | number | undefined {
    return count ? this.payload : this.bytes[this.at++];
  }

  write(frame: Uint8Array): number {
    this.written = frame;
    return AMPLE;
  }

  close(): void {
    this.payload = undefined;
  }
}

/**
 * The SDK's WebSocket class, which reads every command, and writes every frame but long ones and those that clients share.
 * Between whole frames it remembers nothing but a closing handshake, so one serves every connection, and a close frame
 * gets one of its own.
 */
export class Framer {
  readonly #handover = new Handover();
  readonly #socket = new WebSocket({
    attach: this.#handover,
    onReadable: (count) => (this.#message = this.#socket.read(count)),
  });
  #message: ArrayBuffer | undefined;
  #ping: Uint8Array | undefined;

  constructor() {
    this.#handover.events.onWritable(AMPLE);
  }

  /** The message in a text frame. It is returned, so that the game does not run on top of the class's stack. */
  readText(payload: ArrayBuffer, length: number): ArrayBuffer {
    const handover = this.#handover;
    const short = length < LONG;
    handover.bytes = short ? [FINAL | TEXT, length] : [FINAL | TEXT, LONG, length >> 8, length & 0xff];
    handover.at = 0;
    handover.payload = payload;
    handover.events.onReadable((short ? 2 : 4) + length);
    return this.#message ?? new ArrayBuffer(0);
  }

  /** The frame that answers a ping or a close. */
  answer(opcode: number, payload: ArrayBuffer): Uint8Array {
    const handover = this.#handover;
    const frame = new Uint8Array(2 + payload.byteLength);
    frame.set([FINAL | opcode, payload.byteLength]);
    frame.set(new Uint8Array(payload), 2);
    handover.bytes = frame;
    handover.at = 0;
    handover.events.onReadable(frame.length);
    // The class would leave its reply to a timer, unless it is told of room.
    handover.events.onWritable(AMPLE);
    return handover.written;
  }

  writeText(payload: ArrayBuffer): Uint8Array {
    this.#socket.write(payload, AS_TEXT);
    return this.#handover.written;
  }

  /** Everyone who waits or watches is pinged every two seconds, and always with the same bytes. */
  ping(): Uint8Array {
    return (this.#ping ??= this.write(PING, new Uint8Array(0)));
  }

  write(opcode: number, payload: Uint8Array): Uint8Array {
    this.#socket.write(payload, { opcode });
    return this.#handover.written;
  }

  /** Stops the timer that answering a close has set. */
  close(): void {
    this.#socket.close();
  }
}
