import WebSocket from "embedded:network/websocket/client";
import { FINAL } from "./guard";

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
  events: Takeover | undefined;
  /** The frame that the class is to read, and how far it has come. */
  incoming = new Uint8Array(0);
  at = 0;
  written: Uint8Array | undefined;

  /** The class takes a socket over by constructing another `from` it. */
  constructor(takeover?: Takeover) {
    if (!takeover) return;
    takeover.from.events = takeover;
    return takeover.from;
  }

  read(): number | undefined {
    return this.incoming[this.at++];
  }

  write(frame: Uint8Array): number {
    this.written = frame;
    return AMPLE;
  }

  close(): void {
    this.events = undefined;
  }
}

/**
 * The SDK's WebSocket class, which writes and answers control frames. Between whole frames it remembers nothing but a
 * closing handshake, so one serves every connection, and a close frame gets one of its own. Text does not pass through
 * it: the guard has already unpacked a message, and the class would spend a tenth of a move's budget on doing so again.
 */
export class Framer {
  readonly #handover = new Handover();
  readonly #socket = new WebSocket({ attach: this.#handover });

  constructor() {
    this.#handover.events?.onWritable(AMPLE);
  }

  /** The frame that answers a ping or a close. */
  answer(opcode: number, payload: ArrayBuffer): Uint8Array | undefined {
    const handover = this.#handover;
    const frame = new Uint8Array(2 + payload.byteLength);
    frame.set([FINAL | opcode, payload.byteLength]);
    frame.set(new Uint8Array(payload), 2);
    handover.incoming = frame;
    handover.at = 0;
    handover.written = undefined;
    handover.events?.onReadable(frame.length);
    // The class would leave its reply to a timer, unless it is told of room.
    handover.events?.onWritable(AMPLE);
    return handover.written;
  }

  write(opcode: number, payload: Uint8Array): Uint8Array | undefined {
    this.#socket.write(payload, { opcode });
    return this.#handover.written;
  }

  /** Stops the timer that answering a close has set. */
  close(): void {
    this.#socket.close();
  }
}
