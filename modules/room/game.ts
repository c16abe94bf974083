import { LIMITS } from "../limits";
import type { Alarm, Clock, PeerListener, Peer } from "../ports";
import type { ModeName } from "../protocol/commands";
import type { Phase } from "../protocol/messages";
import type { Attendee } from "../protocol/roster";
import type { Connection } from "./connection";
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
 * The gateway and the room on a clock: reads the time before each call, and afterwards sets the alarm for the next.
 * Their time leaves out whatever the server slept through, as under a laptop's lid.
 */
export class Game {
  readonly room: Room;
  readonly gateway: Gateway;
  readonly #clock: Clock;
  readonly #alarm: Alarm;
  #ringsAt = Infinity;
  #wokeAt = 0;
  #stalled = 0;
  /** The last ring served a catch-up. */
  #caughtUp = false;

  constructor(clock: Clock, dependencies: RoomDependencies) {
    this.#clock = clock;
    this.#alarm = clock.alarm(() => this.ring());
    this.room = new Room(dependencies, () => this.gateway.sessions.forgetIdle());
    this.gateway = new Gateway(this.room, dependencies.random, dependencies.log);
  }

  connect(peer: Peer): PeerListener {
    const now = this.wake();
    const listener = new GamePeerListener(this, this.gateway.open(peer, now));
    this.sleep(now);
    return listener;
  }

  interrupt(): void {
    this.act(() => this.room.interrupt());
  }

  /** From a match's countdown until its result. */
  get playing(): boolean {
    return this.room.state.playing;
  }

  /** A number that differs each time the server starts. */
  get run(): number {
    return this.room.broadcaster.run;
  }

  /** The server's address or Wi-Fi state has changed, which the lobby shows. */
  addressChanged(): void {
    this.act(() => this.room.update());
  }

  roster(): Attendee[] {
    return roster(this.room.state.seating);
  }

  /** Frees the seat, the place in the queue or the observer's slot of an `Attendee`. Returns false if there is none. */
  free(id: number): boolean {
    return this.act(() => {
      const { seating } = this.room.state;
      const session = seating.everyone().find((other) => other.id === id && other.place.role !== "guest");
      const isBot = id === BOT_ID && seating.players.some(({ bot }) => bot);
      if (session) this.room.removePerson(session);
      else if (isBot) this.room.removeBots();
      return !!session || isBot;
    });
  }

  /** Sets the mode that a room has whenever nobody is seated, or somebody is called from the queue. */
  setDefaultMode(mode: ModeName | undefined): void {
    this.act(() => this.room.setDefaultMode(mode));
  }

  /** Leaves no guest's name in memory. A match that this ends is in the history when it returns. */
  forget(): void {
    this.act(() => {
      this.room.empty();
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
  wake(): number {
    let now = this.#clock.now() - this.#stalled;
    if (now - this.#wokeAt > LIMITS.stallMs && this.#ringsAt < Infinity) {
      const lost = now - this.#wokeAt - LIMITS.sweepMs;
      this.#stalled += lost;
      now -= lost;
    }
    this.room.advance((this.#wokeAt = now));
    return now;
  }

  /** An alarm that is set too early is left alone: one idle ring costs less than a resetting on every move. */
  sleep(now: number): void {
    const { room, gateway } = this;
    const roomDue = room.due;
    const due = room.state.hasStaleTopics ? now : roomDue < gateway.due ? roomDue : gateway.due;
    if (due >= this.#ringsAt) return;
    // While anything is waited for, the alarm rings often: only so can a long gap be known for a stall.
    const delay = due < now ? 0 : due - now < LIMITS.sweepMs ? due - now : LIMITS.sweepMs;
    this.#ringsAt = now + delay;
    this.#alarm.set(delay);
  }

  private act<Answer>(deed: () => Answer): Answer {
    const now = this.wake();
    const answer = deed();
    this.sleep(now);
    return answer;
  }

  /** Does either one catch-up or the timed work. While both are due they alternate, so that neither starves. */
  private ring(): void {
    const { room, gateway } = this;
    const { state } = room;
    const phase = state.phase.name;
    const now = this.wake();
    this.#ringsAt = Infinity;
    // A change of phase, such as a match's start, has used this turn up.
    this.#caughtUp =
      state.hasStaleTopics && state.phase.name === phase && !(this.#caughtUp && now >= Math.min(room.due, gateway.due));
    if (this.#caughtUp) room.broadcaster.sendStale();
    else {
      if (now >= gateway.due) gateway.sweep(now);
      // The bot thinks only here, so it never stands between a person's command and the answer.
      room.driveBots();
    }
    this.sleep(now);
  }
}

class GamePeerListener implements PeerListener {
  readonly #game: Game;
  readonly #connection: Connection<Session>;

  constructor(game: Game, connection: Connection<Session>) {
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
    const { broadcaster } = this.#game.room;
    if (!this.#connection.stale && !broadcaster.mapThrottle.holding) return;
    const now = this.#game.wake();
    broadcaster.retry();
    this.#game.sleep(now);
  }

  closed(): void {
    const now = this.#game.wake();
    this.#game.gateway.closed(this.#connection, now);
    this.#game.sleep(now);
  }
}
