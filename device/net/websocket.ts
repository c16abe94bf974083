import { consistsOf, VISIBLE } from "../../modules/bytes/characters";
import { encodeUtf8 } from "../../modules/bytes/engine";
import { LIMITS, NET_LIMITS } from "../../modules/limits";
import type { Service } from "../../modules/http/service";
import type { Clock, PeerListener, Peer } from "../../modules/ports";
import { CLOSE, FRAGMENT, FrameGuard, PING, PONG, TEXT, WAITING } from "./guard";
import { INVALID_TEXT, NO_MEMORY, POLICY, PROTOCOL_ERROR, TOO_BIG, UNSUPPORTED } from "./guard";
import { Framer } from "./framer";
import type { Outbox } from "./outbox";
import { sha1, utf8Within } from "./text";

const FAULTS: Readonly<Record<number, string>> = Object.freeze({
  [PROTOCOL_ERROR]: "malformed frame",
  [UNSUPPORTED]: "text only",
  [INVALID_TEXT]: "invalid UTF-8",
  [POLICY]: "too many frames",
  [TOO_BIG]: "message too long",
  [NO_MEMORY]: "out of memory",
});

export function handshake(key: string, protocols = ""): string {
  const digest = sha1(`${key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`);
  const accept = new Uint8Array(digest).toBase64();
  // A client that offers subprotocols hangs up unless one is chosen. `ws` takes the first, on Node.
  const first = protocols.split(",", 1)[0]?.trim();
  const chosen = first && consistsOf(first, VISIBLE) ? `Sec-WebSocket-Protocol: ${first}\r\n` : "";
  return `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n${chosen}\r\n`;
}

/** What all WebSockets share. */
export interface PeerContext {
  readonly service: Service;
  readonly clock: Clock;
  readonly mapRoom: number;
  readonly framer: Framer;
}

/** The TCP connection under one WebSocket. */
export interface Transport {
  readonly outbox: Outbox;
  checkBacklog(): void;
  closeGracefully(quietMs?: number): void;
}

/** One open WebSocket: the game's `Peer`, over a guard, the SDK's class and a connection's outbox. */
export class WebSocketPeer implements Peer {
  backlog = 0;
  readonly guard = new FrameGuard();
  readonly device: string | undefined;
  #open = true;
  readonly #server: PeerContext;
  readonly #outbox: Outbox;
  #listener: PeerListener | undefined;
  readonly #connection: Transport;
  #extraFrames = 0;
  #countingSince = 0;

  constructor(server: PeerContext, connection: Transport, device: string | undefined) {
    this.device = device;
    this.#server = server;
    this.#connection = connection;
    this.#outbox = connection.outbox;
  }

  get mapRoom(): number {
    return this.#server.mapRoom;
  }

  get inGame(): boolean {
    return !!this.#listener;
  }

  connect(): void {
    this.#listener = this.#server.service.connect(this);
  }

  send(text: string, bulk?: boolean): void {
    if (!this.#open) return;
    // The SDK's class costs three times as much as framing in C, and would make two more copies of a map in the XS heap.
    const payload = !bulk && utf8Within(text, NET_LIMITS.framedBytes);
    const sent = payload ? this.#outbox.send(this.#server.framer.writeText(payload)) : this.#outbox.sendText(text);
    if (!sent) this.checkBacklog();
  }

  ping(): void {
    this.sendFrame(this.#server.framer.ping());
  }

  close(code: number, reason: string): void {
    const payload = encodeUtf8(`  ${reason}`);
    payload.set([code >> 8, code]);
    this.sendFrame(new Framer().write(CLOSE, payload));
    this.#connection.closeGracefully();
  }

  /** The socket has taken some of the backlog. */
  onSent(): void {
    this.backlog = this.#outbox.backlog;
    if (this.backlog === 0) this.#listener?.drained();
  }

  /** Takes more of the client's stream. */
  receive(piece: ArrayBuffer | Uint8Array): void {
    const { guard } = this;
    guard.feed(piece);
    // Closing the connection clears the guard, which ends the loop.
    for (let found; (found = guard.next()) !== WAITING;) {
      if (found === TEXT) {
        const message = this.#server.framer.readText(guard);
        this.#listener?.receive(String.fromArrayBuffer(message), message.byteLength);
      } else if (found === CLOSE) this.answerClose();
      else if (found === PING || found === PONG || found === FRAGMENT) this.extraFrame(found);
      else this.fail(found);
    }
  }

  /** Neither sends nor receives after this. */
  stop(): void {
    this.#open = false;
    this.guard.clear();
  }

  /** Tells the game that the WebSocket has closed, once. Never called from inside a `Peer` method. */
  notifyClosed(): void {
    const listener = this.#listener;
    this.#listener = undefined;
    listener?.closed();
  }

  /** A ping, a pong or a fragment. The game's rate limit counts only messages, so these have their own. */
  private extraFrame(kind: number): void {
    const { clock, framer } = this.#server;
    const now = clock.now();
    if (now - this.#countingSince >= 1000) {
      this.#countingSince = now;
      this.#extraFrames = 0;
    }
    if (++this.#extraFrames > NET_LIMITS.extraFramesPerSecond) return this.fail(POLICY);
    // Skip the pong while the client is backlogged. RFC 6455 (5.5.3) allows answering only the latest ping.
    if (kind === PING && this.backlog <= LIMITS.playerBacklog) this.sendFrame(framer.answer(this.guard));
    if (kind !== FRAGMENT) this.#listener?.heard();
  }

  private answerClose(): void {
    const framer = new Framer();
    this.sendFrame(framer.answer(this.guard));
    framer.close();
    this.#connection.closeGracefully(0);
    this.notifyClosed();
  }

  private fail(code: number): void {
    this.#server.service.refusals.count("frame");
    this.close(code, FAULTS[code] ?? "");
    this.notifyClosed();
  }

  private sendFrame(frame: Uint8Array): void {
    if (this.#open && !this.#outbox.send(frame)) this.checkBacklog();
  }

  private checkBacklog(): void {
    this.backlog = this.#outbox.backlog;
    this.#connection.checkBacklog();
  }
}
