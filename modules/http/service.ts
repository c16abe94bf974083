import type { Peer, PeerListener } from "../ports";
import type { Refusals } from "./refusals";
import type { Request, Response } from "./types";

/** The portable server, as a shell's sockets see it. */
export interface Service {
  /** Never throws. Status 101 asks the shell to finish the WebSocket handshake and then `connect`. */
  respond(request: Request): Response;
  connect(peer: Peer): PeerListener;
  readonly refusals: Refusals;
}
