import { encode } from "../encode";
import type { BotLevel } from "../protocol/commands";
import type { Dismissal, ServerMessage } from "../protocol/messages";
import type { Hero, Slot } from "../protocol/things";
import { frozen } from "../shared/frozen";
import type { Connection } from "./connection";
import type { MissedResult } from "./missed-result";

/** Where a person is in the room. Only seating.ts changes it. docs/architecture.md has the diagram. */
export type Place =
  /** `dismissed` says why they lost their last place, unless they left it themselves. */
  | { readonly role: "guest"; readonly dismissed?: Dismissal }
  /** A disconnected observer keeps the role, but becomes a guest on return if the room has no space for another. */
  | { readonly role: "observer" }
  | { readonly role: "queue"; readonly name: string }
  | Seat;

export const GUEST = frozen<Place>({ role: "guest" });

/** A player's place. It is held by a person, who has a session, or by a bot, which has a level. */
export class Seat {
  readonly role = "player";
  slot: Slot = 0;
  /** Undefined for a bot, and once the person has given the seat up. */
  session: Session | undefined;
  /** When the player last sent a command. */
  heardAt = 0;
  /** Set by the idle check: the player loses the seat at this time, unless they send a command. */
  answerBy: number | undefined;
  readonly name: string;
  hero: Hero;
  readonly bot: BotLevel | undefined;
  ready = true;
  /** A player who was called from the queue becomes ready at this time, unless they say for themselves. */
  readyAt: number | undefined;
  wantsRematch = false;
  /** Wins since the players last changed. */
  wins = 0;
  /** Wins in a row against people. */
  streak = 0;
  /** Was seated from the queue, and has not been told yet. */
  called = false;
  /** Sent `leave` while the match was ending, and loses the seat when it has ended. */
  leaving = false;

  constructor(name: string, hero: Hero, session: Session | undefined, bot?: BotLevel) {
    this.name = name;
    this.hero = hero;
    this.session = session;
    this.bot = bot;
  }

  setReady(ready: boolean, readyAt?: number): void {
    this.ready = ready;
    this.readyAt = readyAt;
  }

  get connected(): boolean {
    return !!(this.bot ?? this.session?.connection);
  }
}

/** One browser tab's identity, which outlives its connections. */
export class Session {
  connection: Connection<Session> | undefined;
  place: Place = GUEST;
  /** The highest sequence number seen. */
  seq = 0;
  /** What the owner's page knows it by. */
  readonly id: number;
  readonly token: string;
  disconnectedAt = 0;
  missedResult: MissedResult | undefined;
  /** The connection of another page, such as the history, that keeps the seat or the place; and when the last one closed. */
  keeper: Connection<Session> | undefined;
  keeperClosedAt = 0;
  /** In the queue: whether the clients have been told that this person is gone. */
  gone = false;
  /** The `Peer.device` of its latest connection. */
  device: string | undefined;
  /** 0 until they first join to play. */
  hero: Hero = 0;

  constructor(id: number, token: string) {
    this.id = id;
    this.token = token;
  }

  get seat(): Seat | undefined {
    return this.place.role === "player" ? this.place : undefined;
  }

  /** Not connected to the game, but on another of the server's pages. */
  get away(): boolean {
    return !this.connection && !!this.keeper;
  }

  /** Only players and people in the queue have one. */
  get name(): string | undefined {
    return "name" in this.place ? this.place.name : undefined;
  }

  /** The seat has a copy, because a match names its players after they have left. */
  setHero(hero: Hero): void {
    this.hero = hero;
    if (this.seat) this.seat.hero = hero;
  }

  /** Moves to another connection, or to none. */
  attach(connection: Connection<Session> | undefined): void {
    this.dropDeliveredResult();
    this.connection = connection;
    if (connection) this.device = connection.peer.device;
  }

  dropDeliveredResult(): void {
    if (this.connection && this.missedResult?.hasReached(this.connection)) this.missedResult = undefined;
  }

  send(message: ServerMessage): void {
    this.connection?.send(encode(message));
  }
}
