import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { WebSocketServer } from "ws";
import { KEPT_HEADERS } from "../modules/http/fields";
import { LIMITS, NET_LIMITS } from "../modules/limits";
import type { Cause } from "../modules/http/refusals";
import { hasBody } from "../modules/http/responses";
import type { Request, Response, Service } from "../modules/http/types";
import { responseHead } from "../modules/http/head";
import { attach } from "./websocket";

export interface Listening {
  /** The port in use, which the system chose if 0 was asked for. */
  port: number;
  /** Figures for `/health`. */
  health(): { connections: number; queued: number };
  close(): Promise<void>;
}

/** Serves HTTP and WebSocket. Rejects with Node's own error (`EADDRINUSE` and so on) if it cannot listen. */
export async function listen(service: Service, { port, host }: { port: number; host?: string }): Promise<Listening> {
  const { refusals } = service;
  const connections = new Set<Socket>();
  /** Connections whose request has not all arrived, oldest first, with their deadlines. */
  const waiting = new Map<Socket, NodeJS.Timeout>();
  const server = createServer({ maxHeaderSize: LIMITS.requestHeadBytes, noDelay: true, requireHostHeader: false });
  const upgrades = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LIMITS.messageBytes,
    maxFragments: NET_LIMITS.fragments,
  });

  /** True only the first time, so that a connection gets one answer. */
  function stopWaiting(socket: Socket): boolean {
    clearTimeout(waiting.get(socket));
    return waiting.delete(socket);
  }

  function refuse(socket: Socket, cause: Cause): void {
    if (stopWaiting(socket)) send(socket, refusals.refuse(cause));
  }

  function answer(message: IncomingMessage, body: Uint8Array, early?: Buffer): void {
    const { socket } = message;
    if (!stopWaiting(socket)) return;
    const response = service.respond(toRequest(message, body));
    if (response.status !== 101) send(socket, response, message.method);
    else if (!early) send(socket, refusals.refuse("handshake"));
    else upgrades.handleUpgrade(message, socket, early, (webSocket) => attach(service, webSocket, socket));
  }

  server.on("connection", (socket) => {
    const [oldest] = waiting.keys();
    if (oldest && connections.size >= NET_LIMITS.hostConnections) {
      refusals.count("displaced");
      stopWaiting(oldest);
      oldest.destroy();
    }
    // A browser's spare connection never asked anything, and must not find an answer waiting.
    const expire = (): unknown => (socket.bytesRead > 0 ? refuse(socket, "slow") : socket.destroy());
    connections.add(socket);
    waiting.set(socket, setTimeout(expire, LIMITS.requestHeadMs));
    socket.on("error", () => socket.destroy());
    socket.on("close", () => {
      connections.delete(socket);
      stopWaiting(socket);
    });
  });

  server.on("clientError", (error: NodeJS.ErrnoException, socket: Socket) => {
    if (!error.code?.startsWith("HPE_")) socket.destroy();
    else refuse(socket, error.code === "HPE_HEADER_OVERFLOW" ? "head" : "malformed");
  });

  server.on("request", (message) => {
    const fault = faultOf(message);
    if (fault) refuse(message.socket, fault);
    const parts: Buffer[] = [];
    message.on("data", (part: Buffer) => fault ?? parts.push(part));
    message.on("end", () => answer(message, Buffer.concat(parts)));
  });

  server.on("upgrade", (message: IncomingMessage, socket: Socket, early: Buffer) => {
    const fault = faultOf(message);
    if (fault) refuse(socket, fault);
    else answer(message, new Uint8Array(), early);
  });

  await once(server.listen({ port, host }), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    health: () => ({
      connections: connections.size,
      queued: [...connections].reduce((sum, socket) => sum + socket.writableLength, 0),
    }),
    async close() {
      for (const socket of connections) socket.destroy();
      await once(server.close(), "close");
    },
  };
}

function pathOf({ url = "" }: IncomingMessage): string {
  return url.split("?", 1)[0] ?? "";
}

/** The bounds that Node's parser does not apply, or applies more loosely than the board. */
function faultOf(message: IncomingMessage): Cause | undefined {
  const { method, url, rawHeaders, headers, headersDistinct } = message;
  // Each name is followed by ": " and each value by a line end.
  const bytes = rawHeaders.reduce((sum, field) => sum + field.length + 2, `${method} ${url} HTTP/1.1\r\n\r\n`.length);
  if (bytes > LIMITS.requestHeadBytes) return "head";
  if (pathOf(message).length > NET_LIMITS.fieldBytes) return "path";
  if (KEPT_HEADERS.some((name) => (headers[name]?.length ?? 0) > NET_LIMITS.fieldBytes)) return "field";
  if (message.httpVersionMajor !== 1 || !url?.startsWith("/")) return "malformed";
  if ((headersDistinct.host?.length ?? 0) > 1) return "malformed";
  if (headers["transfer-encoding"] !== undefined) return "chunked";
  return Number(headers["content-length"] ?? 0) > NET_LIMITS.requestBodyBytes ? "body" : undefined;
}

function toRequest(message: IncomingMessage, body: Uint8Array): Request {
  const headers: Record<string, string | undefined> = {};
  for (const name of KEPT_HEADERS) headers[name] = message.headersDistinct[name]?.join(", ");
  return { method: message.method ?? "GET", path: pathOf(message), headers, body };
}

/** Writes straight to the socket, since a refused upgrade or an unparsable head has no `ServerResponse`. */
function send(socket: Socket, response: Response, method?: string): void {
  try {
    const { body, status } = response;
    const bytes = typeof body === "string" ? Buffer.from(body) : body.read(0, body.length);
    const head = Buffer.from(responseHead(response, bytes.length));
    socket.end(method === "HEAD" || !hasBody(status) ? head : Buffer.concat([head, bytes]));
  } catch {
    // The file behind the body has gone; a cut connection is how the board says so too.
    socket.destroy();
  }
  // Closing with input unread would reset the connection, and the client could lose the response.
  socket.resume();
  const deadline = setTimeout(() => socket.destroy(), NET_LIMITS.responseStallMs).unref();
  socket.once("finish", () => setTimeout(() => socket.destroy(), NET_LIMITS.lingerMs).unref());
  socket.once("close", () => clearTimeout(deadline));
}
