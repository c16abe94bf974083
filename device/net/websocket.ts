import { Digest } from "crypt";
import WebSocket from "embedded:network/websocket/client";
import { NET_LIMITS } from "../../modules/http/limits";
import type { Link, Peer } from "../../modules/ports";
import { unmask } from "../engine";
import type { Connection } from "./connection";
import { CLOSE, FINAL, FrameGuard, INVALID_TEXT, isCloseCode, LONG, PING, POLICY, PROTOCOL_ERROR, TEXT } from "./guard";
import type { FrameSink } from "./guard";
import type { Outbox } from "./outbox";
import type { Server } from "./server";

const AS_TEXT = Object.freeze({ opcode: TEXT });
/** The room that the SDK's class is told of. The outbox behind it does the real accounting. */
const AMPLE = 0x10000;

export function handshake(key: string): string {
  const digest = new Digest("SHA1").process(`${key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`);
  const accept = new Uint8Array(digest).toBase64();
  return `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`;
}

interface Takeover {
  from: Handover;
  onReadable(count: number): void;
  onWritable(room: number): void;
}

/**
 * Stands in for the TCP socket under the SDK's WebSocket class. That class trusts its input, loses its place in a
 * frame that is split, and does not unmask control frames, so it is shown only whole, checked, unmasked frames.
 */
class Handover {
  format = "buffer";
  /** The frame that the class wrote last, until it is collected. */
  written: Uint8Array | undefined;
  #events: Takeover | undefined;
  #first = 0;
  #payload: ArrayBuffer | undefined;
  #at = 0;

  /** The class takes a socket over by constructing another `from` it. */
  constructor(takeover?: Takeover) {
    if (!takeover) return;
    takeover.from.#events = takeover;
    return takeover.from;
  }

  offer(opcode: number, payload: ArrayBuffer): void {
    const length = payload.byteLength;
    this.#first = FINAL | opcode;
    this.#payload = payload;
    this.#at = 0;
    this.#events?.onReadable(length + (length < LONG ? 2 : 4));
    this.#payload = undefined;
  }

  /** Lets the class write, and so send at once any reply that it would otherwise leave to a timer. */
  invite(): void {
    this.#events?.onWritable(AMPLE);
  }

  /** The class asks for a text payload whole, and for all else byte by byte. */
  read(count?: number): ArrayBuffer | number | undefined {
    const payload = this.#payload;
    if (count !== undefined || !payload) return payload;
    const at = this.#at++;
    if (at === 0) return this.#first;
    const length = payload.byteLength;
    if (length < LONG) return at === 1 ? length : new Uint8Array(payload)[at - 2];
    return at === 1 ? LONG : at === 2 ? length >> 8 : length & 0xff;
  }

  write(frame: Uint8Array): number {
    this.written = frame;
    return AMPLE;
  }

  collect(): Uint8Array | undefined {
    const frame = this.written;
    this.written = undefined;
    return frame;
  }

  close(): void {
    this.#events = undefined;
  }
}

/** One open WebSocket: the game's `Peer`, over a guard, the SDK's class and a connection's outbox. */
export class WebSocketPeer implements Peer, FrameSink {
  readonly unmask = unmask;
  readonly guard: FrameGuard = new FrameGuard(this);
  readonly #server: Server;
  readonly #connection: Connection;
  readonly #outbox: Outbox;
  readonly #handover = new Handover();
  #socket: WebSocket<WebSocketPeer> | undefined;
  #link: Link | undefined;
  #spareFrames = 0;
  #countingSince = 0;

  constructor(server: Server, connection: Connection) {
    this.#server = server;
    this.#connection = connection;
    this.#outbox = connection.outbox;
    this.#socket = new WebSocket({ attach: this.#handover, target: this, onReadable: WebSocketPeer.#onMessage });
    this.#handover.invite();
  }

  get backlog(): number {
    return this.#outbox.backlog;
  }

  connect(): void {
    this.#link = this.#server.service.connect(this);
  }

  send(text: string): void {
    const socket = this.#socket;
    if (!socket) return;
    const server = this.#server;
    if (text !== server.lastText) {
      server.lastFrame = undefined;
      socket.write(ArrayBuffer.fromString(text), AS_TEXT);
      server.lastFrame = this.#handover.collect();
      server.lastText = text;
    }
    if (server.lastFrame && !this.#outbox.send(server.lastFrame)) this.#connection.queued();
  }

  ping(): void {
    this.#control(PING, new Uint8Array(0));
  }

  close(code: number, reason: string): void {
    const payload = new Uint8Array(ArrayBuffer.fromString(`  ${reason}`));
    payload.set([code >> 8, code]);
    this.#control(CLOSE, payload);
    this.#connection.finish();
  }

  /** Takes bytes from the client. */
  receive(bytes: Uint8Array): void {
    const fault = this.guard.feed(bytes);
    if (fault) this.#fail(fault);
  }

  drained(): void {
    this.#link?.drained();
  }

  frame(opcode: number, payload: ArrayBuffer): boolean {
    if (opcode === TEXT) this.#handover.offer(opcode, payload);
    else if (opcode === CLOSE) this.#farewell(payload);
    else if (this.fragment()) {
      this.#answer(opcode, payload);
      this.#link?.heard();
    }
    return this.#socket !== undefined;
  }

  fragment(): boolean {
    const now = this.#server.clock.now();
    if (now - this.#countingSince >= 1000) {
      this.#countingSince = now;
      this.#spareFrames = 0;
    }
    if (++this.#spareFrames > NET_LIMITS.spareFramesPerSecond) this.#fail(POLICY);
    return this.#socket !== undefined;
  }

  /** Neither sends nor receives after this. */
  silence(): void {
    this.#socket?.close();
    this.#socket = undefined;
  }

  /** Tells the game, once. Never called from inside a `Peer` method. */
  release(): void {
    const link = this.#link;
    this.#link = undefined;
    link?.closed();
  }

  static #onMessage(this: WebSocket<WebSocketPeer>): void {
    const peer = this.target;
    const payload = this.read() ?? new ArrayBuffer(0);
    const text = peer.#decode(payload);
    if (text !== undefined) peer.#link?.receive(text, payload.byteLength);
  }

  #decode(bytes: ArrayBuffer): string | undefined {
    try {
      return this.#server.decoder.decode(bytes);
    } catch {
      this.#fail(INVALID_TEXT);
      return undefined;
    }
  }

  #farewell(payload: ArrayBuffer): void {
    const length = payload.byteLength;
    if (length > 0 && (length < 2 || !isCloseCode(new DataView(payload).getUint16(0)))) this.#fail(PROTOCOL_ERROR);
    else if (this.#decode(payload.slice(2)) !== undefined) {
      this.#answer(CLOSE, payload);
      this.#connection.finish(0);
      this.release();
    }
  }

  /** Shows the class a control frame, and sends its reply if it has one. */
  #answer(opcode: number, payload: ArrayBuffer): void {
    this.#handover.offer(opcode, payload);
    this.#handover.invite();
    this.#sendWritten();
  }

  #control(opcode: number, payload: Uint8Array): void {
    this.#socket?.write(payload, { opcode });
    this.#sendWritten();
  }

  #sendWritten(): void {
    const frame = this.#handover.collect();
    if (frame && !this.#outbox.send(frame)) this.#connection.queued();
  }

  #fail(code: number): void {
    this.#server.service.refusals.count("frame");
    this.close(code, FAULTS[code] ?? "");
    this.release();
  }
}

const FAULTS: Readonly<Record<number, string>> = Object.freeze({
  1002: "malformed frame",
  1003: "text only",
  1007: "invalid UTF-8",
  1008: "too many frames",
  1009: "message too long",
});
