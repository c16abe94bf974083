import { LIMITS } from "../limits";
import type { Timer, Clock, PeerListener, Peer } from "../ports";
import type { ModeName } from "../protocol/commands";
import type { Phase } from "../protocol/messages";
import type { Attendee } from "../protocol/roster";
import type { Connection } from "./connection";
import { removeBots, removeEveryone, removePerson } from "./departures";
import { Gateway } from "./gateway";
import { Room } from "./room";
import { BOT_ID, roster } from "./roster";
import type { Session } from "./session";
import type { RoomDependencies } from "./state";

export interface GameHealth {
  phase: Phase;
  players: number;
  observers: number;
  queue: number;
  links: number;
  sessions: number;
  refused: Partial<Record<string, number>>;
}

/**
 * Runs the gateway and the room on a real clock. Every call from outside is wrapped in `beginTurn`, which brings them up to
 * the present, and `endTurn`, which sets the timer for whatever is due next. Their time leaves out any that the server
 * slept through, as under a laptop's lid.
 */
export class GameServer {
  readonly room: Room;
  readonly gateway: Gateway;
  readonly #clock: Clock;
  readonly #timer: Timer;
  /** When the timer fires. It is never later than the next deadline. */
  #timerAt = Infinity;
  #lastTurnAt = 0;
  /** The time that the server has slept through so far. */
  #sleptMs = 0;
  /** The room had timed work to do at the start of this turn. */
  #roomWorked = false;
  /** The timer's last turn went to stale topics. */
  #sentStale = false;

  constructor(clock: Clock, dependencies: RoomDependencies) {
    this.#clock = clock;
    this.#timer = clock.timer(() => this.onTimer());
    this.room = new Room(dependencies, () => this.gateway.sessions.forgetIdle());
    this.gateway = new Gateway(this.room, dependencies.random, dependencies.log);
  }

  connect(peer: Peer): PeerListener {
    return this.inTurn((now) => new Listener(this, this.gateway.open(peer, now)));
  }

  interrupt(): void {
    this.inTurn(() => this.room.interrupt());
  }

  /** From a match's countdown until its result. */
  get playing(): boolean {
    return this.room.state.playing;
  }

  /** A number that differs each time the server starts. */
  get runId(): number {
    return this.room.broadcaster.runId;
  }

  /** The server's address or Wi-Fi state has changed, which the lobby shows. */
  addressChanged(): void {
    this.inTurn(() => this.room.update());
  }

  roster(): Attendee[] {
    return roster(this.room.state.seating);
  }

  /** Frees the seat, the place in the queue or the observer's place of an `Attendee`. Returns false if there is none. */
  free(id: number): boolean {
    return this.inTurn(() => {
      const { seating } = this.room.state;
      const session = seating.everyone().find((other) => other.id === id && other.place.role !== "guest");
      const isBot = id === BOT_ID && seating.players.some(({ bot }) => bot);
      if (session) removePerson(this.room, session);
      else if (isBot) removeBots(this.room);
      return !!session || isBot;
    });
  }

  /** Sets the mode that a room has whenever nobody is seated, or somebody is called from the queue. */
  setDefaultMode(mode: ModeName | undefined): void {
    this.inTurn(() => this.room.setDefaultMode(mode));
  }

  /** Leaves no guest's name in memory. A match that this ends is in the history when it returns. */
  forget(): void {
    this.inTurn(() => {
      removeEveryone(this.room);
      this.gateway.sessions.forgetResults();
    });
  }

  health(): GameHealth {
    const { gateway } = this;
    const { phase, seating } = this.room.state;
    return {
      phase: phase.name,
      players: seating.players.length,
      observers: seating.observers.length,
      queue: seating.queue.length,
      links: gateway.webSockets,
      sessions: gateway.sessions.count,
      refused: gateway.refused,
    };
  }

  /** Brings the room up to the present, which it returns. */
  beginTurn(): number {
    let now = this.#clock.now() - this.#sleptMs;
    if (now < this.#timerAt) {
      this.room.setTime(now);
    } else {
      if (now - this.#lastTurnAt > LIMITS.stallMs) {
        const slept = now - this.#lastTurnAt - LIMITS.sweepMs;
        this.#sleptMs += slept;
        now -= slept;
      }
      this.#roomWorked = this.room.advance(now);
    }
    return (this.#lastTurnAt = now);
  }

  /** A timer that is set too early is left alone: one needless firing costs less than setting it on every move. */
  endTurn(now: number): void {
    const { room, gateway } = this;
    const roomDue = room.due;
    const due = room.state.sendPending ? now : roomDue < gateway.due ? roomDue : gateway.due;
    if (due >= this.#timerAt) return;
    // While anything is due, the timer fires at least twice a second. Only so can a long gap be recognised as sleep.
    const delay = Math.max(0, Math.min(due - now, LIMITS.sweepMs));
    this.#timerAt = now + delay;
    this.#timer.set(delay);
  }

  inTurn<Answer>(work: (now: number) => Answer): Answer {
    const now = this.beginTurn();
    const answer = work(now);
    this.endTurn(now);
    return answer;
  }

  /**
   * Does one kind of work, to keep the turn short. The room's own comes first. Stale topics alternate with the health
   * checks and the bots, so that neither side starves.
   */
  private onTimer(): void {
    const { room, gateway } = this;
    this.#roomWorked = false;
    const now = this.beginTurn();
    this.#timerAt = Infinity;
    if (!this.#roomWorked) {
      this.#sentStale = room.state.sendPending && !(this.#sentStale && now >= Math.min(room.due, gateway.due));
      if (this.#sentStale) room.broadcaster.sendStale();
      else {
        if (now >= gateway.due) gateway.sweep(now);
        // Bots think only here, so they never come between a person's command and its answer.
        room.driveBots();
      }
    }
    this.endTurn(now);
  }
}

/** Passes what happens on one WebSocket to the gateway. */
class Listener implements PeerListener {
  readonly #server: GameServer;
  readonly #connection: Connection<Session>;

  constructor(server: GameServer, connection: Connection<Session>) {
    this.#server = server;
    this.#connection = connection;
  }

  /** Every move comes through here, so it makes no closure for `inTurn`. */
  receive(text: string, bytes: number): void {
    const server = this.#server;
    const now = server.beginTurn();
    server.gateway.receive(this.#connection, text, bytes, now);
    server.endTurn(now);
  }

  heard(): void {
    this.#server.inTurn((now) => (this.#connection.heardAt = now));
  }

  drained(): void {
    const { broadcaster } = this.#server.room;
    if (this.#connection.stale || broadcaster.mapThrottle.holding) this.#server.inTurn(() => broadcaster.requestSend());
  }

  closed(): void {
    this.#server.inTurn((now) => this.#server.gateway.closed(this.#connection, now));
  }
}
