import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { NET_LIMITS } from "../modules/limits";
import type { Service } from "../modules/http/service";
import type { Peer } from "../modules/ports";

/** Joins an open WebSocket to the game. `wire` is the TCP stream under it. */
export function attach(service: Service, socket: WebSocket, wire: Duplex, device: string | undefined): void {
  let behind = false;
  let extraFrames = 0;
  let countingSince = 0;

  const flushed = (): void => {
    if (!behind || socket.bufferedAmount > 0) return;
    behind = false;
    listener.drained();
  };

  const peer: Peer = {
    device,
    get backlog() {
      return socket.bufferedAmount;
    },
    send(text) {
      if (socket.readyState !== socket.OPEN) return;
      socket.send(text, flushed);
      behind ||= socket.bufferedAmount > 0;
      if (socket.bufferedAmount <= NET_LIMITS.outboxBytes) return;
      service.refusals.count("overflow");
      socket.terminate();
    },
    ping() {
      if (socket.readyState === socket.OPEN) socket.ping();
    },
    close(code, reason) {
      socket.close(code, reason);
      setTimeout(() => wire.destroy(), NET_LIMITS.lingerMs).unref();
    },
  };
  const listener = service.connect(peer);

  const cutOff = (code: number, reason: string): void => {
    if (socket.readyState !== socket.OPEN) return;
    service.refusals.count("frame");
    peer.close(code, reason);
    listener.closed();
  };

  const control = (): void => {
    const now = performance.now();
    if (now - countingSince >= 1000) [countingSince, extraFrames] = [now, 0];
    if (++extraFrames > NET_LIMITS.extraFramesPerSecond) cutOff(1008, "too many frames");
    else listener.heard();
  };

  socket.on("message", (data: Buffer, binary) => {
    if (binary) cutOff(1003, "text only");
    else listener.receive(data.toString(), data.length);
  });
  socket.on("ping", control).on("pong", control);
  // `ws` has already sent the close code that the fault calls for.
  socket.on("error", () => {
    service.refusals.count("frame");
    setTimeout(() => wire.destroy(), NET_LIMITS.lingerMs).unref();
    listener.closed();
  });
  socket.on("close", () => listener.closed());
  // Treat a half-close as a disconnection, even if the client still reads what is queued.
  wire.on("end", () => setImmediate(() => listener.closed()));
}
