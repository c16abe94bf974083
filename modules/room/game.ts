import type { Alarm, Clock, Link, Peer } from "../ports";
import type { Phase } from "../protocol/messages";
import type { Connection } from "./connection";
import { Door } from "./door";
import { Room, type Whereabouts } from "./room";
import type { Supplies } from "./starter";

export interface GameHealth {
  phase: Phase;
  players: number;
  observers: number;
  links: number;
  sessions: number;
  refused: Partial<Record<string, number>>;
}

/** The door and the room on a clock: reads the time before each call, and afterwards sets the alarm for the next. */
export class Game {
  readonly room: Room;
  readonly door: Door;
  readonly #clock: Clock;
  readonly #alarm: Alarm;
  #ringsAt = Infinity;

  constructor(clock: Clock, supplies: Supplies, whereabouts: Whereabouts) {
    this.#clock = clock;
    this.#alarm = clock.alarm(() => this.ring());
    this.room = new Room(supplies, whereabouts);
    this.door = new Door(this.room, supplies.random, supplies.log);
  }

  connect(peer: Peer): Link {
    const now = this.wake();
    const link = new GameLink(this, this.door.open(peer, now));
    this.sleep(now);
    return link;
  }

  interrupt(): void {
    const now = this.wake();
    this.room.interrupt();
    this.sleep(now);
  }

  health(): GameHealth {
    const { room, door } = this;
    return {
      phase: room.phase,
      players: room.seating.players.filter(Boolean).length,
      observers: room.seating.observers.length,
      links: door.links,
      sessions: door.sessions.count,
      refused: door.refused,
    };
  }

  /** Brings the room up to the present, which it returns. */
  wake(): number {
    const now = this.#clock.now();
    this.room.advance(now);
    return now;
  }

  /** An alarm that is set too early is left alone: one idle ring costs less than a resetting on every move. */
  sleep(now: number): void {
    const due = Math.min(this.room.due, this.door.due);
    if (due >= this.#ringsAt) return;
    this.#ringsAt = due;
    this.#alarm.set(Math.max(due - now, 0));
  }

  private ring(): void {
    this.#ringsAt = Infinity;
    const now = this.wake();
    if (now >= this.door.due) this.door.sweep(now);
    // The bot thinks only here, so it never stands between a person's command and the answer.
    this.room.driveBot();
    this.sleep(now);
  }
}

class GameLink implements Link {
  readonly #game: Game;
  readonly #connection: Connection;

  constructor(game: Game, connection: Connection) {
    this.#game = game;
    this.#connection = connection;
  }

  receive(text: string, bytes: number): void {
    const now = this.#game.wake();
    this.#game.door.receive(this.#connection, text, bytes, now);
    this.#game.sleep(now);
  }

  heard(): void {
    const now = this.#game.wake();
    this.#connection.heardAt = now;
    this.#game.sleep(now);
  }

  drained(): void {
    if (!this.#connection.behind) return;
    const now = this.#game.wake();
    this.#game.door.drained(this.#connection);
    this.#game.sleep(now);
  }

  closed(): void {
    const now = this.#game.wake();
    this.#game.door.closed(this.#connection, now);
    this.#game.sleep(now);
  }
}
