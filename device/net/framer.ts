import WebSocket from "embedded:network/websocket/client";
import { PING, TEXT, type FrameGuard } from "./guard";

/** The room that the SDK's class is told of. The outbox behind it does the real accounting. */
const UNLIMITED_ROOM = 0x10000;
const AS_TEXT = Object.freeze({ opcode: TEXT });

interface SocketOptions {
  from: SocketAdapter;
  onReadable: (count: number) => void;
  onWritable: (room: number) => void;
}

/**
 * Stands in for the TCP socket under the SDK's WebSocket class. That class trusts its input, loses its place in a
 * frame that is split, and does not unmask control frames, so it is shown only whole, checked, unmasked frames.
 */
class SocketAdapter {
  format = "buffer";
  callbacks!: SocketOptions;
  written!: Uint8Array;

  /** The class takes a socket over by constructing another `from` it. */
  constructor(options?: SocketOptions) {
    if (!options) return;
    options.from.callbacks = options;
    return options.from;
  }

  /** Puts the guard's present frame up for reading. Returns its length. */
  load(guard: FrameGuard): number {
    return native("xs_adapter_load").call(this, guard);
  }

  /** The next byte of that frame, or the next `count` bytes. */
  read(count?: number): ArrayBuffer | number {
    return native("xs_adapter_read").call(this, count);
  }

  write(frame: Uint8Array): number {
    this.written = frame;
    return UNLIMITED_ROOM;
  }

  close(): void {
    // There is nothing to free.
  }
}

/**
 * The SDK's WebSocket class, which reads every command, and writes every frame but long ones and those that go out in bulk.
 * Between whole frames its only state is the closing handshake. So all connections share one instance, and each close
 * frame gets a new one.
 */
export class Framer {
  readonly #adapter = new SocketAdapter();
  readonly #socket = new WebSocket({
    attach: this.#adapter,
    onReadable: (count) => (this.#message = this.#socket.read(count)),
  });
  #message: ArrayBuffer | undefined;
  #ping: Uint8Array | undefined;

  constructor() {
    this.#adapter.callbacks.onWritable(UNLIMITED_ROOM);
  }

  /** The guard's text message. It is returned, so that the game does not run on top of the class's stack. */
  readText(guard: FrameGuard): ArrayBuffer {
    const adapter = this.#adapter;
    adapter.callbacks.onReadable(adapter.load(guard));
    return this.#message ?? new ArrayBuffer(0);
  }

  /** The frame that answers the guard's ping or close. */
  answer(guard: FrameGuard): Uint8Array {
    const adapter = this.#adapter;
    adapter.callbacks.onReadable(adapter.load(guard));
    // Reporting room makes the class reply now. Otherwise it would reply from a timer.
    adapter.callbacks.onWritable(UNLIMITED_ROOM);
    return adapter.written;
  }

  writeText(payload: ArrayBuffer): Uint8Array {
    this.#socket.write(payload, AS_TEXT);
    return this.#adapter.written;
  }

  /** Made once, because every quiet client is pinged every two seconds. */
  ping(): Uint8Array {
    return (this.#ping ??= this.write(PING, new Uint8Array(0)));
  }

  write(opcode: number, payload: Uint8Array): Uint8Array {
    this.#socket.write(payload, { opcode });
    return this.#adapter.written;
  }

  /** Stops the timer that answering a close has set. */
  close(): void {
    this.#socket.close();
  }
}
