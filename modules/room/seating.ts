import { encode } from "../encode";
import { LIMITS } from "../limits";
import type { BotLevel } from "../protocol/commands";
import type { Dismissal, ErrorCode } from "../protocol/messages";
import type { Hero, Slot } from "../protocol/things";
import { frozen } from "../shared/frozen";
import type { Connection } from "./connection";
import { GUEST, Seat, type Place, type Session } from "./session";

const OBSERVER = frozen<Place>({ role: "observer" });

/** Who is in the room, and in which place. It holds no policy: lobby.ts, next-players.ts and departures.ts decide who moves, and when. */
export class Seating {
  /** This list and `guests` hold connected sessions only. */
  readonly observers: Session[] = [];
  /** In the order of their slots. Outside a match the slots have no gaps, and the bots come last. */
  readonly players: Seat[] = [];
  /** The first in line first. A disconnected person keeps the position. */
  readonly queue: Session[] = [];
  readonly guests: Session[] = [];
  /** Those who have a keeper. */
  readonly kept: Session[] = [];
  /** Those whose place or slot has changed, or who have just connected. The broadcaster empties it. */
  readonly needSnapshot: Session[] = [];
  /** Whether the queue has changed in a way that clients can see. The broadcaster clears it. */
  queueChanged = false;

  /** The players who are not bots. */
  get seatedPeople(): Session[] {
    // Each change in the room asks several times, and `flatMap` is slow on XS.
    const { players } = this;
    const people: Session[] = [];
    for (let index = 0, seat; (seat = players[index]); index++) if (seat.session) people.push(seat.session);
    return people;
  }

  /** The connected people in the queue. While there are none, the room runs as if there were no queue. */
  get waiting(): Session[] {
    return this.queue.filter(({ connection }) => connection);
  }

  /** The players, the queue, the observers and the guests, in that order. */
  everyone(): Session[] {
    return this.seatedPeople.concat(this.queue, this.observers, this.guests);
  }

  /** The people who play or wait. */
  named(): Session[] {
    return this.seatedPeople.concat(this.queue);
  }

  /** Their names, in the same order. */
  names(): string[] {
    return this.named().map(({ name }) => name ?? "");
  }

  /** A session has connected, perhaps in place of a connection that it already had. */
  connected(session: Session): void {
    const { place } = session;
    this.disconnected(session);
    session.gone = false;
    if (place.role === "guest") this.moveTo(session, place);
    else if (place.role === "observer" && !this.observe(session)) this.moveTo(session, GUEST);
    this.requestSnapshot(session);
  }

  disconnected(session: Session): void {
    const { role } = session.place;
    if (role === "queue") this.queueChanged = true;
    else if (role !== "player") remove(this.listOf(role), session);
  }

  /** Returns false if there are as many observers as the room allows. */
  observe(session: Session): boolean {
    if (this.observers.length >= LIMITS.observers) return false;
    this.moveTo(session, OBSERVER);
    return true;
  }

  /** Gives a person the next slot. Any bots leave. */
  sit(session: Session, name: string): Seat {
    const seat = new Seat(name, session.hero, session);
    this.moveTo(session, seat);
    this.players.push(seat);
    this.resetSeats();
    return seat;
  }

  /** Gives a person a slot that is empty or a bot's, and leaves the other players as they are. */
  sitAt(session: Session, name: string, slot: Slot): Seat {
    const { players } = this;
    const seat = new Seat(name, session.hero, session);
    const position = players.filter((other) => other.slot < slot).length;
    seat.slot = slot;
    this.moveTo(session, seat);
    players.splice(position, Number(players[position]?.slot === slot), seat);
    return seat;
  }

  /** The `wish` if no player and nobody in the queue has that hero, and otherwise the first that is free. */
  freeHero(wish?: Hero): Hero {
    const taken = [...this.players, ...this.queue].map(({ hero }) => hero);
    if (wish && !taken.includes(wish)) return wish;
    let hero = 1;
    while (taken.includes(hero)) hero++;
    return hero;
  }

  /** Puts a guest or a player into the queue, by default at its end. */
  enqueue(session: Session, name: string, position = this.queue.length): void {
    this.moveTo(session, { role: "queue", name });
    this.queue.splice(position, 0, ...this.queue.splice(-1));
  }

  /** Gives a guest the name, the hero, and the seat or the position in the queue, of somebody who is gone. */
  handOver(from: Session, to: Session): undefined {
    const { seat, name = "" } = from;
    const position = seat ? this.players.indexOf(seat) : this.queue.indexOf(from);
    this.dismiss(from, "away");
    to.hero = from.hero;
    if (seat) {
      this.moveTo(to, seat);
      seat.session = to;
      this.players.splice(position, 0, seat);
    } else this.enqueue(to, name, position);
  }

  /** Makes anyone a guest. */
  dismiss(session: Session, why?: Dismissal): void {
    this.moveTo(session, why ? { role: "guest", dismissed: why } : GUEST);
  }

  /** Replaces the bots with enough of this level to make `players` in all, or for null with none. */
  setBots(level: BotLevel | null, players: number): void {
    this.resetSeats();
    while (level && this.players.length < players) {
      const seat = new Seat("Bot", this.freeHero(), undefined, level);
      seat.slot = this.players.push(seat);
    }
  }

  /** For when the players have changed, outside a match: the bots leave, the slots close up and the score starts again. */
  resetSeats(): void {
    for (const seat of this.players.filter(({ bot }) => bot)) remove(this.players, seat);
    this.players.forEach((seat, index) => {
      if (seat.session && seat.slot !== index + 1) this.requestSnapshot(seat.session);
      seat.slot = index + 1;
      seat.wins = 0;
    });
  }

  /** Lets the connection of another page keep a person's seat or place, in place of any that does so now. */
  setKeeper(session: Session, keeper: Connection<Session>): void {
    this.releaseKeeper(session, "replaced");
    this.kept.push(session);
    session.keeper = keeper;
    keeper.session = session;
    this.setGone(session, false);
  }

  /** The connection is told `why`, unless it has closed. It is left with no session, and is closed like any other such. */
  releaseKeeper(session: Session, why?: ErrorCode): void {
    const { keeper } = session;
    if (!keeper) return;
    if (why) keeper.send(encode({ t: "error", code: why }));
    remove(this.kept, session);
    keeper.session = session.keeper = undefined;
  }

  setGone(session: Session, gone: boolean): void {
    this.queueChanged ||= gone !== session.gone;
    session.gone = gone;
  }

  /** Every change of place goes through here, which keeps the lists in step with `Session.place`. */
  private moveTo(session: Session, place: Place): void {
    const { place: before, connection } = session;
    if (place.role === "guest") this.releaseKeeper(session, "forbidden");
    if (before.role === "player") {
      remove(this.players, before);
      before.session = undefined;
    } else remove(this.listOf(before.role), session);

    session.place = place;
    if (place.role === "queue" || (place.role !== "player" && connection)) this.listOf(place.role).push(session);
    if (connection) connection.backlogLimit = place.role === "observer" ? LIMITS.observerBacklog : LIMITS.playerBacklog;
    this.queueChanged ||= before.role === "queue" || place.role === "queue";
    this.requestSnapshot(session);
  }

  private listOf(role: "guest" | "observer" | "queue"): Session[] {
    return role === "guest" ? this.guests : role === "observer" ? this.observers : this.queue;
  }

  private requestSnapshot(session: Session): void {
    if (!this.needSnapshot.includes(session)) this.needSnapshot.push(session);
  }
}

function remove<T>(list: T[], item: T): void {
  const index = list.indexOf(item);
  if (index >= 0) list.splice(index, 1);
}
