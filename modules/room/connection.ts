import { LIMITS } from "../limits";
import type { Peer } from "../ports";
import { OwedMap } from "./owed-map";
import type { Session } from "./sessions";

/** What one message costs, in the milliseconds that the allowed rate takes to earn it. */
const MESSAGE_MS = 1000 / LIMITS.messagesPerSecond;

export type Health = "well" | "silent" | "behind" | "nameless";

export interface MapBookings {
  /** Asks for a later call to the connection's `giveMapTurn`. */
  bookMap(connection: Connection): void;
}

/** One WebSocket: how fast it talks, how well it listens, and whether it is still there. */
export class Connection {
  // XS finds a property by walking the list, so what every message reads comes first.
  /** While set, nothing is sent; the whole state follows when the backlog has drained. */
  behind = false;
  readonly peer: Peer;
  backlogLimit: number = LIMITS.playerBacklog;
  owedMap: OwedMap | undefined;
  /** Whose it is. If that session's `connection` is not this one, this one only keeps its seat, or has been replaced. */
  session: Session | undefined;
  open = true;
  heardAt: number;
  readonly openedAt: number;
  /** The latest `lobby`, or `waiting`, has yet to be sent. */
  lobbyOwed = false;
  waitingOwed = false;
  /** Of the last `party` that it was sent; undefined while it is owed one. */
  partyEdition: number | undefined;
  #pingedAt = 0;
  #keptUpAt: number;
  /** The time at which the messages so far will have been paid for. */
  #paidUpAt = 0;
  #excess = 0;
  readonly #bookings: MapBookings;
  #mapTurn = false;

  constructor(peer: Peer, bookings: MapBookings, now: number) {
    this.#bookings = bookings;
    this.peer = peer;
    this.openedAt = this.heardAt = this.#keptUpAt = now;
  }

  get newsOwed(): boolean {
    return this.lobbyOwed || this.waitingOwed || this.partyEdition === undefined;
  }

  send(text: string, shared?: boolean): void {
    if (this.behind || this.peer.backlog > this.backlogLimit) this.behind = true;
    else if (!this.owedMap?.hold(text)) this.peer.send(text, shared);
  }

  /** A map is dear to make, so it goes only in a turn of its own. At any other time this books one, and says no. */
  admitsMap(): boolean {
    if (this.#mapTurn) return true;
    if (this.behind) return false;
    this.owedMap?.release();
    this.owedMap = new OwedMap(this.peer);
    this.#bookings.bookMap(this);
    return false;
  }

  /** `show` may send the map. The messages that waited for it follow. */
  giveMapTurn(show: () => void): void {
    const { owedMap } = this;
    this.owedMap = undefined;
    this.#mapTurn = true;
    try {
      show();
    } finally {
      this.#mapTurn = false;
      owedMap?.release();
    }
  }

  /** A briefing begins, which has the lobby in it and must be followed by the party and any place in the queue. */
  startAfresh(): void {
    this.lobbyOwed = false;
    this.waitingOwed = this.session?.role === "queue";
    this.partyEdition = undefined;
  }

  /** Counts one message against the rate limit. */
  pace(now: number): "fine" | "fast" | "flood" {
    if (this.#paidUpAt <= now) {
      this.#paidUpAt = now;
      this.#excess = 0;
    } else if (this.#paidUpAt - now > (LIMITS.messageBurst - 1) * MESSAGE_MS) {
      return ++this.#excess > LIMITS.floodMessages ? "flood" : "fast";
    }
    this.#paidUpAt += MESSAGE_MS;
    return "fine";
  }

  /** The regular check-up, which also pings a quiet connection. */
  examine(now: number): Health {
    const silence = now - this.heardAt;
    if (silence >= LIMITS.silenceMs) return "silent";
    if (!this.session && now - this.openedAt >= LIMITS.helloMs) return "nameless";
    if (!this.behind) this.#keptUpAt = now;
    else if (now - this.#keptUpAt >= LIMITS.behindMs) return "behind";
    if (silence >= LIMITS.pingMs && now - this.#pingedAt >= LIMITS.pingMs) {
      this.#pingedAt = now;
      this.peer.ping();
    }
    return "well";
  }
}
