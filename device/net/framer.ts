import WebSocket from "embedded:network/websocket/client";
import { PING, TEXT, type FrameGuard } from "./guard";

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
  written!: Uint8Array;

  /** The class takes a socket over by constructing another `from` it. */
  constructor(takeover?: Takeover) {
    if (!takeover) return;
    takeover.from.events = takeover;
    return takeover.from;
  }

  /** Puts the guard's present frame up for reading. Returns its length. */
  load(guard: FrameGuard): number {
    return native("xs_handover_load").call(this, guard);
  }

  /** The next byte of that frame, or the next `count` bytes. */
  read(count?: number): ArrayBuffer | number {
    return native("xs_handover_read").call(this, count);
  }

  write(frame: Uint8Array): number {
    this.written = frame;
    return AMPLE;
  }

  close(): void {
    // There is nothing to free.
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

  /** The guard's text message. It is returned, so that the game does not run on top of the class's stack. */
  readText(guard: FrameGuard): ArrayBuffer {
    const handover = this.#handover;
    handover.events.onReadable(handover.load(guard));
    return this.#message ?? new ArrayBuffer(0);
  }

  /** The frame that answers the guard's ping or close. */
  answer(guard: FrameGuard): Uint8Array {
    const handover = this.#handover;
    handover.events.onReadable(handover.load(guard));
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
