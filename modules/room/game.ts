import type { Alarm, Clock, PeerListener, Peer } from "../ports";
import type { Phase } from "../protocol/messages";
import type { Connection } from "./connection";
import { Gateway } from "./gateway";
import { Room, type GetAddress } from "./room";
import type { MatchDependencies } from "./prepare-match";

export interface GameHealth {
  phase: Phase;
  players: number;
  observers: number;
  links: number;
  sessions: number;
  refused: Partial<Record<string, number>>;
}

/** The gateway and the room on a clock: reads the time before each call, and afterwards sets the alarm for the next. */
export class Game {
  readonly room: Room;
  readonly gateway: Gateway;
  readonly #clock: Clock;
  readonly #alarm: Alarm;
  #ringsAt = Infinity;

  constructor(clock: Clock, dependencies: MatchDependencies, getAddress: GetAddress) {
    this.#clock = clock;
    this.#alarm = clock.alarm(() => this.ring());
    this.room = new Room(dependencies, getAddress);
    this.gateway = new Gateway(this.room, dependencies.random, dependencies.log);
  }

  connect(peer: Peer): PeerListener {
    const now = this.wake();
    const listener = new GamePeerListener(this, this.gateway.open(peer, now));
    this.sleep(now);
    return listener;
  }

  interrupt(): void {
    const now = this.wake();
    this.room.interrupt();
    this.sleep(now);
  }

  health(): GameHealth {
    const { room, gateway } = this;
    return {
      phase: room.phase,
      players: room.seating.players.filter(Boolean).length,
      observers: room.seating.observers.length,
      links: gateway.webSockets,
      sessions: gateway.sessions.count,
      refused: gateway.refused,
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
    const due = Math.min(this.room.due, this.gateway.due);
    if (due >= this.#ringsAt) return;
    this.#ringsAt = due;
    this.#alarm.set(Math.max(due - now, 0));
  }

  private ring(): void {
    this.#ringsAt = Infinity;
    const now = this.wake();
    if (now >= this.gateway.due) this.gateway.sweep(now);
    // The bot thinks only here, so it never stands between a person's command and the answer.
    this.room.driveBot();
    this.sleep(now);
  }
}

class GamePeerListener implements PeerListener {
  readonly #game: Game;
  readonly #connection: Connection;

  constructor(game: Game, connection: Connection) {
    this.#game = game;
    this.#connection = connection;
  }

  receive(text: string, bytes: number): void {
    const now = this.#game.wake();
    this.#game.gateway.receive(this.#connection, text, bytes, now);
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
    this.#game.gateway.drained(this.#connection);
    this.#game.sleep(now);
  }

  closed(): void {
    const now = this.#game.wake();
    this.#game.gateway.closed(this.#connection, now);
    this.#game.sleep(now);
  }
}
