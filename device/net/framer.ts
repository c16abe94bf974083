import WebSocket from "embedded:network/websocket/client";
import { FINAL, LONG, TEXT } from "./guard";

/** The room that the SDK's class is told of. The outbox behind it does the real accounting. */
const AMPLE = 0x10000;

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
  /** The next byte of the frame on offer, counted from its start. */
  #at = 0;
  #payload: ArrayBuffer | undefined;
  #length = 0;
  #opcode = 0;
  #onReadable: Takeover["onReadable"] | undefined;
  #onWritable: Takeover["onWritable"] | undefined;
  #written: Uint8Array | undefined;

  /** The class takes a socket over by constructing another `from` it. */
  constructor(takeover?: Takeover) {
    if (!takeover) return;
    takeover.from.#onReadable = takeover.onReadable;
    takeover.from.#onWritable = takeover.onWritable;
    return takeover.from;
  }

  offer(opcode: number, payload: ArrayBuffer, length: number): void {
    this.#at = 0;
    this.#payload = payload;
    this.#length = length;
    this.#opcode = opcode;
    this.#onReadable?.(length + (length < LONG ? 2 : 4));
    this.#payload = undefined;
  }

  /** Lets the class write, and so send at once any reply that it would otherwise leave to a timer. */
  invite(): void {
    this.#onWritable?.(AMPLE);
  }

  /** The class asks for a text payload whole, and for all else byte by byte. */
  read(count?: number): ArrayBuffer | number | undefined {
    if (count) return this.#payload;
    const at = this.#at++;
    if (at === 0) return FINAL | this.#opcode;
    const length = this.#length;
    if (length >= LONG) return at === 1 ? LONG : at === 2 ? length >> 8 : length & 0xff;
    return at === 1 ? length : this.#payload && new Uint8Array(this.#payload)[at - 2];
  }

  write(frame: Uint8Array): number {
    this.#written = frame;
    return AMPLE;
  }

  /** The frame that the class has written, if any. */
  collect(): Uint8Array | undefined {
    const frame = this.#written;
    this.#written = undefined;
    return frame;
  }

  close(): void {
    this.#onReadable = this.#onWritable = undefined;
  }
}

/**
 * The SDK's WebSocket class, attached to a `Handover`. Between whole frames it remembers nothing but a closing
 * handshake, so one serves every connection, and a close frame gets one of its own.
 */
export class Framer {
  readonly #handover = new Handover();
  readonly #socket = new WebSocket({ attach: this.#handover, target: this, onReadable: Framer.#onMessage });
  #message: ArrayBuffer | undefined;

  constructor() {
    this.#handover.invite();
  }

  /** The message in a text frame. It is returned, not passed on, so that the game has the small stack to itself. */
  read(payload: ArrayBuffer, length: number): ArrayBuffer {
    this.#handover.offer(TEXT, payload, length);
    // The class gives nothing for an empty message.
    const message = this.#message ?? payload;
    this.#message = undefined;
    return message;
  }

  /** The frame that answers a ping or a close. */
  answer(opcode: number, payload: ArrayBuffer): Uint8Array | undefined {
    this.#handover.offer(opcode, payload, payload.byteLength);
    this.#handover.invite();
    return this.#handover.collect();
  }

  write(opcode: number, payload: Uint8Array): Uint8Array | undefined {
    this.#socket.write(payload, { opcode });
    return this.#handover.collect();
  }

  /** Stops the timer that answering a close has set. */
  close(): void {
    this.#socket.close();
  }

  static #onMessage(this: WebSocket<Framer>): void {
    this.target.#message = this.read();
  }
}
