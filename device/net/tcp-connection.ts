import TCP from "embedded:io/socket/tcp";
import { encodeUtf8 } from "../../modules/bytes/engine";
import { LIMITS, NET_LIMITS } from "../../modules/limits";
import type { Cause, Cutoff } from "../../modules/http/refusals";
import { hasBody } from "../../modules/http/responses";
import type { Request, Response } from "../../modules/http/types";
import { CONTINUE, responseHead } from "../../modules/http/head";
import { RequestReader } from "../../modules/http/reader";
import type { Log } from "../../modules/ports";
import { BodyStream } from "./body-stream";
import { Outbox } from "./outbox";
import { handshake, WebSocketPeer, type PeerContext, type Transport } from "./websocket";

/** A connection only moves forward through these stages, and may skip some. */
export type Stage = "request" | "response" | "websocket" | "closing" | "dead";

/** What a connection needs of the server that holds it. */
export interface ConnectionContext extends PeerContext {
  readonly log: Log;
  scheduleSweep(time: number): void;
  admitsDownload(): boolean;
  limitInput(): void;
  limitOutput(): void;
}

function isDownload({ body }: Response): boolean {
  return body.length > NET_LIMITS.pieceBytes;
}

// The socket's callbacks are shared by all connections, and catch everything: an exception would restart the chip.

function onReadable(this: TCP<TcpConnection>, count: number): void {
  try {
    this.target.readable(count);
  } catch (error) {
    this.target.fault(error);
  }
}

function onWritable(this: TCP<TcpConnection>, room: number): void {
  const connection = this.target;
  try {
    if (connection.outbox.writable(room) || connection.stage !== "websocket") connection.onSent();
  } catch (error) {
    connection.fault(error);
  }
}

function onError(this: TCP<TcpConnection>): void {
  this.target.abort();
}

/** One TCP connection: a request, then either its response or a WebSocket. */
export class TcpConnection implements Transport {
  stage: Stage = "request";
  readonly outbox: Outbox;
  /** When the stage began, or the client last took part of a response. */
  since: number;
  /** When `expire` is due. */
  deadline = Infinity;
  readonly #server: ConnectionContext;
  readonly #socket: TCP<TcpConnection>;
  #reader: RequestReader | undefined;
  #peer: WebSocketPeer | undefined;
  /** The part of a response that has yet to enter the outbox. */
  #body: BodyStream | undefined;
  /** How long the client must be silent before the socket is closed. */
  #quietMs = 0;

  constructor(server: ConnectionContext, from: TCP) {
    this.#server = server;
    this.#socket = new TCP({ from, target: this, nodelay: true, noDelay: true, onReadable, onWritable, onError });
    this.outbox = new Outbox(this.#socket);
    this.since = server.clock.now();
    this.expireAt(this.since + LIMITS.requestHeadMs);
  }

  /** Bytes of unfinished input. */
  get held(): number {
    return (this.stage === "websocket" ? this.#peer?.guard.held : this.#reader?.held) ?? 0;
  }

  /** Always reads everything: unread bytes would pin the radio's buffers, and hide a disconnection. */
  readable(count: number): void {
    for (let left = count; left > 0;) {
      const length = left < NET_LIMITS.pieceBytes ? left : NET_LIMITS.pieceBytes;
      const piece = this.#socket.read(length);
      left -= length;
      if (this.stage === "websocket") this.#peer?.receive(piece);
      else if (this.stage === "request") this.readRequest(new Uint8Array(piece));
      else this.scheduleClose();
    }
    if (this.#reader || this.#peer?.guard.held) this.#server.limitInput();
  }

  /** Called when the socket has room again, and after a response is first queued. */
  onSent(): void {
    if (this.#body?.sendTo(this.outbox)) this.#body = undefined;
    if (this.outbox.broken) this.abort();
    else if (this.stage === "websocket") this.#peer?.onSent();
    else if (this.stage === "response") {
      this.since = this.#server.clock.now();
      if (!this.#body && this.outbox.delivered) this.closeGracefully(this.#quietMs);
      else this.expireAt(this.since + NET_LIMITS.responseStallMs);
    } else this.scheduleClose();
  }

  /** Called when the outbox could not send everything at once. */
  checkBacklog(): void {
    if (this.outbox.broken) this.abort();
    else this.#server.limitOutput();
  }

  /** Closes once all that is queued has arrived and the client has fallen silent, or soon in any case. */
  closeGracefully(quietMs: number = NET_LIMITS.quietMs): void {
    if (this.stage === "closing" || this.stage === "dead") return;
    this.stage = "closing";
    this.since = this.#server.clock.now();
    this.#quietMs = quietMs;
    this.#peer?.stop();
    this.scheduleClose();
  }

  /**
   * Ends the connection without sending anything more. The server closes the socket on its next turn, outside any
   * callback.
   */
  abort(cause?: Cutoff): void {
    if (this.stage === "dead") return;
    if (cause) this.#server.service.refusals.count(cause);
    this.stage = "dead";
    this.#reader = this.#body = undefined;
    this.#peer?.stop();
    this.outbox.abandon();
    this.expireAt(0);
  }

  /**
   * Frees its place for another connection. A client that has begun a request is sent a 503 first, if that fits one
   * write.
   */
  displace(cause: Cutoff): void {
    if (this.#reader) this.refuse("busy");
    this.abort(this.stage === "closing" ? undefined : cause);
  }

  fault(error: unknown): void {
    this.#server.log(`fault on a connection: ${String(error)}`);
    this.#server.service.refusals.count("fault");
    this.abort();
  }

  expire(): void {
    // A browser opens spare connections. One that sent nothing gets no 408, which would answer its later request.
    if (this.#reader) this.refuse("slow");
    else this.abort(this.stage === "response" ? "stalled" : undefined);
  }

  /** Whether closing it will notify the game, which then broadcasts the departure. */
  get inGame(): boolean {
    return !!this.#peer?.inGame;
  }

  close(): void {
    this.#socket.close();
    this.#peer?.notifyClosed();
  }

  private readRequest(bytes: Uint8Array): void {
    const reader = (this.#reader ??= new RequestReader());
    const arrival = reader.feed(bytes);
    if (arrival === undefined) {
      if (reader.takeExpectation()) this.outbox.send(encodeUtf8(CONTINUE));
      return;
    }
    if (typeof arrival === "string") {
      this.refuse(arrival);
      return;
    }
    this.#reader = undefined;
    const { request, rest } = arrival;
    request.client = this.#socket.remoteAddress;
    const response = this.#server.service.respond(request);
    if (response.status === 101) this.upgrade(request, rest);
    // A returning player needs no download: the page is in their browser's cache, and is answered with 304.
    else if (isDownload(response) && !this.#server.admitsDownload()) this.refuse("busy", reader);
    else this.sendResponse(response, request.method);
  }

  private refuse(cause: Cause, reader = this.#reader): void {
    this.#reader = undefined;
    this.#quietMs = NET_LIMITS.quietMs;
    this.sendResponse(this.#server.service.refusals.refuse(cause, reader?.acceptsHtml), reader?.method ?? "GET");
  }

  private sendResponse(response: Response, method: string): void {
    this.stage = "response";
    const body = typeof response.body === "string" ? encodeUtf8(response.body) : response.body;
    this.outbox.send(encodeUtf8(responseHead(response, body.length)));
    if (method !== "HEAD" && hasBody(response.status) && body.length > 0) {
      if (body instanceof Uint8Array) this.outbox.send(body);
      else this.#body = new BodyStream(body);
    }
    this.onSent();
    this.#server.limitOutput();
  }

  private upgrade({ headers, client, relayed }: Request, early: Uint8Array): void {
    this.stage = "websocket";
    this.deadline = Infinity;
    this.outbox.send(encodeUtf8(handshake(headers["sec-websocket-key"] ?? "", headers["sec-websocket-protocol"])));
    const device = relayed || client === "127.0.0.1" ? undefined : client;
    const peer = (this.#peer = new WebSocketPeer(this.#server, this, device));
    peer.connect();
    if (early.length > 0 && this.stage === "websocket") peer.receive(early);
  }

  private scheduleClose(): void {
    if (this.stage !== "closing") return;
    const latest = this.since + NET_LIMITS.lingerMs;
    this.expireAt(this.outbox.delivered ? Math.min(latest, this.#server.clock.now() + this.#quietMs) : latest);
  }

  private expireAt(deadline: number): void {
    this.deadline = deadline;
    this.#server.scheduleSweep(deadline);
  }
}
