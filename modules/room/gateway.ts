import { LIMITS } from "../limits";
import type { Log, Peer, Random } from "../ports";
import type { Command } from "../protocol/commands";
import type { ErrorCode } from "../protocol/messages";
import { CLOSE } from "../shared/protocol";
import { Connection } from "./connection";
import { encode } from "./encode";
import { parse, refusal } from "./parse";
import type { Room } from "./room";
import { Sessions, type Session } from "./sessions";

/** Stands between the sockets and the room. Only a fresh, well-formed command of a known session gets through. */
export class Gateway {
  readonly sessions: Sessions;
  /** Messages refused, and connections closed, by cause. */
  readonly refused: Partial<Record<string, number>> = {};
  /** When `sweep` is next needed. */
  due = Infinity;
  readonly #connections: Connection[] = [];
  readonly #room: Room;
  readonly #log: Log;

  constructor(room: Room, random: Random, log: Log) {
    this.#room = room;
    this.#log = log;
    this.sessions = new Sessions(random);
  }

  get webSockets(): number {
    return this.#connections.length;
  }

  open(peer: Peer, now: number): Connection {
    if (this.#connections.length >= LIMITS.webSockets) this.displaceVisitor(now);
    const connection = new Connection(peer, now);
    this.#connections.push(connection);
    this.due = Math.min(this.due, now + LIMITS.sweepMs);
    return connection;
  }

  receive(connection: Connection, text: string, bytes: number, now: number): void {
    if (!connection.open) return;
    connection.heardAt = now;
    const pace = connection.pace(now);
    if (pace === "flood") return this.dismiss(connection, CLOSE.policy, "flood", now);

    const message = parse(text, bytes);
    if (message.t === "error") return this.refuse(connection, message.code, message.seq);
    if (message.t !== "hello" && message.t !== "ping") return this.command(connection, message, pace === "fast");
    if (pace === "fast") return this.refuse(connection, "rate_limited");
    if (message.t === "ping") return connection.send(encode({ t: "pong", now }));
    if (connection.session) return this.refuse(connection, "forbidden");
    const session = this.sessions.find(message.token);
    if (!message.away) return this.greet(connection, session ?? this.sessions.create(), now);
    if (!session || !this.#room.keepSeat(session, connection)) return this.refuse(connection, "forbidden");
    connection.send(encode({ t: "pong", now }));
  }

  drained(connection: Connection): void {
    if (!connection.open || !connection.behind) return;
    connection.behind = false;
    if (connection.session?.connection === connection) this.#room.caughtUp(connection.session);
  }

  closed(connection: Connection, now: number): void {
    if (!connection.open) return;
    connection.open = false;
    this.#connections.splice(this.#connections.indexOf(connection), 1);
    const { session } = connection;
    if (session?.connection !== connection) return this.#room.keeperClosed(connection);
    session.attach(undefined);
    session.goneAt = now;
    this.#room.departed(session);
    this.sessions.forgetIdle();
  }

  /** Pings quiet connections, and closes those that are dead or hopelessly slow. */
  sweep(now: number): void {
    for (const connection of this.#connections.slice()) {
      const health = connection.examine(now);
      if (health !== "well") this.dismiss(connection, CLOSE.policy, health, now);
    }
    this.due = this.#connections.length > 0 ? now + LIMITS.sweepMs : Infinity;
  }

  private command(connection: Connection, command: Command, tooFast: boolean): void {
    const { session } = connection;
    if (session?.connection !== connection) return this.refuse(connection, "forbidden", command.seq);
    if (command.seq <= session.seq) return this.refuse(connection, "stale", command.seq);
    session.seq = command.seq;
    const code = tooFast ? "rate_limited" : this.#room.obey(session, command);
    if (!code) return;
    if (code === "forbidden" && session.role === "observer") {
      this.count("observer_command");
      this.#log(`refused "${command.t}" from an observer`);
    }
    this.refuse(connection, code, command.seq);
  }

  private greet(connection: Connection, session: Session, now: number): void {
    const older = session.connection;
    connection.session = session;
    session.attach(connection);
    if (older) {
      this.refuse(older, "replaced");
      this.close(older, CLOSE.replaced, "replaced", now);
    }
    this.#room.arrived(session);
  }

  /**
   * There are more connections than seats, so someone can always make way. The oldest guest goes first: one that
   * has not yet said hello may be a player coming back.
   */
  private displaceVisitor(now: number): void {
    const visitor =
      this.#connections.find(({ session, openedAt }) => !session && now - openedAt >= LIMITS.pingMs) ??
      this.#connections.find(({ session }) => session?.role === "guest") ??
      this.#connections.find(({ session }) => !session);
    if (!visitor) return;
    this.refuse(visitor, "server_full");
    this.close(visitor, CLOSE.tryLater, "server_full", now);
  }

  private refuse(connection: Connection, code: ErrorCode, seq?: number): void {
    this.count(code);
    connection.send(encode(refusal(code, seq)));
  }

  private dismiss(connection: Connection, code: number, cause: string, now: number): void {
    this.count(cause);
    this.#log(`closed a link: ${cause}`);
    this.close(connection, code, cause, now);
  }

  private close(connection: Connection, code: number, reason: string, now: number): void {
    connection.peer.close(code, reason);
    this.closed(connection, now);
  }

  private count(cause: string): void {
    this.refused[cause] = (this.refused[cause] ?? 0) + 1;
  }
}
