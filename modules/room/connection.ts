import { LIMITS } from "../limits";
import type { Peer } from "../ports";

/** What one message costs, in the milliseconds that the allowed rate takes to earn it. */
const MESSAGE_MS = 1000 / LIMITS.messagesPerSecond;

// The topics on which a client can be out of date, as the bits of `Connection.stale`. broadcaster.ts sends them.
/** The `lobby` message, which describes the room in every phase. */
export const LOBBY = 1;
/** The queue and the leaderboard. */
export const PARTY = 2;
/** One person's position in the queue, and the progress of the match that they wait for. */
export const WAITING = 4;
/** An observer's map, with the scenes and any pause or result. */
export const MAP = 8;
/** Everything. Messages have been dropped, and no more are sent until the backlog has drained. */
export const SNAPSHOT = 16;

/** For `send`: the message is one of many that go out together. */
export const BULK = true;

export type Health = "well" | "silent" | "behind" | "nameless";

/** One WebSocket: its rate limit, its stale topics, and whether it is still alive. */
export class Connection<Session = unknown> {
  // XS finds a property by walking the list, so what every message reads comes first.
  stale = 0;
  readonly peer: Peer;
  backlogLimit: number = LIMITS.playerBacklog;
  /** Set by `hello`. If that session's `connection` is another, this one only keeps its seat, or has been replaced. */
  session: Session | undefined;
  open = true;
  heardAt: number;
  readonly openedAt: number;
  #pingedAt = 0;
  #keptUpAt: number;
  /** The time at which the messages so far will have been paid for. */
  #paidUpAt = 0;
  #excess = 0;

  constructor(peer: Peer, now: number) {
    this.peer = peer;
    this.openedAt = this.heardAt = this.#keptUpAt = now;
  }

  /** Whether messages have been dropped since its last snapshot. */
  get behind(): boolean {
    return (this.stale & SNAPSHOT) !== 0;
  }

  /** Drops the message if the client reads too slowly. It then gets a snapshot in place of all that it missed. */
  send(text: string, bulk?: boolean): void {
    if (this.stale & SNAPSHOT || this.peer.backlog > this.backlogLimit) this.stale = SNAPSHOT;
    else this.peer.send(text, bulk);
  }

  /** Counts one message against the rate limit. */
  countMessage(now: number): "fine" | "fast" | "flood" {
    if (this.#paidUpAt <= now) {
      this.#paidUpAt = now;
      this.#excess = 0;
    } else if (this.#paidUpAt - now > (LIMITS.messageBurst - 1) * MESSAGE_MS) {
      return ++this.#excess > LIMITS.floodMessages ? "flood" : "fast";
    }
    this.#paidUpAt += MESSAGE_MS;
    return "fine";
  }

  /** Runs twice a second, and also pings a quiet connection. */
  checkHealth(now: number): Health {
    const silence = now - this.heardAt;
    if (silence >= LIMITS.silenceMs) return "silent";
    if (!this.session && now - this.openedAt >= LIMITS.helloMs) return "nameless";
    if (!(this.stale & SNAPSHOT)) this.#keptUpAt = now;
    else if (now - this.#keptUpAt >= LIMITS.behindMs) return "behind";
    if (silence >= LIMITS.pingMs && now - this.#pingedAt >= LIMITS.pingMs) {
      this.#pingedAt = now;
      this.peer.ping();
    }
    return "well";
  }
}
