// Node's sockets under the same request reader as the board's, so that the two cannot read a request differently.
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { createServer, type AddressInfo, type Socket } from "node:net";
import { WebSocketServer } from "ws";
import { CONTINUE, responseHead } from "../modules/http/head";
import { RequestReader, type Arrival } from "../modules/http/reader";
import type { Cause } from "../modules/http/refusals";
import { hasBody } from "../modules/http/responses";
import type { Service } from "../modules/http/service";
import type { Response } from "../modules/http/types";
import { LIMITS, NET_LIMITS } from "../modules/limits";
import { deviceOf, isLocal } from "./local";
import { attach } from "./websocket";

export interface Listening {
  /** The port in use, which the system chose if 0 was asked for. */
  port: number;
  /** The numeric address that it listens on: `::` or `0.0.0.0` for all. */
  address: string;
  /** Figures for `/health`. */
  health(): { connections: number; queued: number };
  close(): Promise<void>;
}

/** Serves HTTP and WebSocket. Rejects with Node's own error (`EADDRINUSE` and so on) if it cannot listen. */
export async function listen(service: Service, { port, host }: { port: number; host?: string }): Promise<Listening> {
  const { refusals } = service;
  const connections = new Set<Socket>();
  /** Connections whose request has not all arrived, oldest first. */
  const waiting = new Set<Socket>();
  const upgrades = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LIMITS.messageBytes,
    maxFragments: NET_LIMITS.fragments,
  });

  function answer(socket: Socket, { request, rest }: Arrival): void {
    const response = service.respond({
      ...request,
      client: socket.remoteAddress,
      local: isLocal(request, socket, host),
    });
    if (response.status !== 101) return send(socket, response, request.method);
    // Of a request, `ws` reads only the method and the headers.
    const message = { method: request.method, headers: request.headers } as IncomingMessage;
    upgrades.handleUpgrade(message, socket, Buffer.from(rest), (webSocket) =>
      attach(service, webSocket, socket, deviceOf(request, socket)),
    );
  }

  function readRequest(socket: Socket): void {
    const reader = new RequestReader();
    const hangUp = (): unknown => socket.destroy();
    // A browser opens spare connections. One that sent nothing gets no 408, which would answer its later request.
    const deadline = setTimeout(() => (socket.bytesRead > 0 ? finishRequest("slow") : hangUp()), LIMITS.requestHeadMs);

    function stopWaiting(): void {
      clearTimeout(deadline);
      waiting.delete(socket);
      socket.off("data", feed).off("end", hangUp);
    }

    function finishRequest(outcome: Arrival | Cause): void {
      stopWaiting();
      if (typeof outcome === "string") send(socket, refusals.refuse(outcome, reader.acceptsHtml), reader.method);
      else answer(socket, outcome);
    }

    function feed(bytes: Buffer): void {
      const outcome = reader.feed(bytes);
      if (outcome) finishRequest(outcome);
      else if (reader.takeExpectation()) socket.write(CONTINUE);
    }

    waiting.add(socket);
    socket.on("data", feed).on("end", hangUp).on("close", stopWaiting);
  }

  // A client may shut its sending side and still wait for the response.
  const server = createServer({ noDelay: true, allowHalfOpen: true }, (socket) => {
    const [oldest] = waiting;
    if (oldest && connections.size >= NET_LIMITS.hostConnections) {
      refusals.count("displaced");
      waiting.delete(oldest);
      oldest.destroy();
    }
    connections.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => connections.delete(socket));
    readRequest(socket);
  });

  await once(server.listen({ port, host }), "listening");
  return {
    ...(server.address() as AddressInfo),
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

function send(socket: Socket, response: Response, method: string): void {
  const { body, status } = response;
  const bytes = typeof body === "string" ? Buffer.from(body) : body.read(0, body.length);
  const head = Buffer.from(responseHead(response, bytes.length));
  socket.end(method === "HEAD" || !hasBody(status) ? head : Buffer.concat([head, bytes]));
  // Closing with input unread would reset the connection, and the client could lose the response.
  socket.resume();
  const deadline = setTimeout(() => socket.destroy(), NET_LIMITS.responseStallMs).unref();
  socket.once("finish", () => setTimeout(() => socket.destroy(), NET_LIMITS.lingerMs).unref());
  socket.once("close", () => clearTimeout(deadline));
}
