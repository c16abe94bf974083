import { encode } from "../encode";
import { LIMITS } from "../limits";
import type { Log, Peer, Random } from "../ports";
import type { ClientMessage, Command } from "../protocol/commands";
import type { ErrorCode } from "../protocol/messages";
import { ThrottledLog } from "../throttled-log";
import { CLOSE } from "../shared/protocol";
import { Connection, type Health } from "./connection";
import { parse, refusal } from "./parse";
import type { Room } from "./room";
import type { Session } from "./session";
import { Sessions } from "./sessions";

/** Each takes a property name on XS when it is first counted, so this must stay a closed list. */
export type RefusalCause = ErrorCode | Exclude<Health, "well"> | "flood" | "observer_command";

/** Checks what the sockets deliver. Only a well-formed command with a new `seq`, from a known session, reaches the room. */
export class Gateway {
  readonly sessions: Sessions;
  /** Messages refused, and connections closed, by cause. */
  readonly refused: Partial<Record<RefusalCause, number>> = {};
  /** When `sweep` is next needed. */
  due = Infinity;
  readonly #connections: Connection<Session>[] = [];
  readonly #room: Room;
  readonly #log: Log;
  readonly #behindLog: ThrottledLog;

  constructor(room: Room, random: Random, log: Log) {
    this.#room = room;
    this.#log = log;
    this.#behindLog = new ThrottledLog(log);
    this.sessions = new Sessions(random);
  }

  get webSockets(): number {
    return this.#connections.length;
  }

  open(peer: Peer, now: number): Connection<Session> {
    const nameless = this.#connections.filter(({ session }) => !session);
    if (nameless[0] && nameless.length >= LIMITS.namelessWebSockets) this.rejectAsFull(nameless[0], now);
    const connection = new Connection<Session>(peer, now);
    this.#connections.push(connection);
    this.due = Math.min(this.due, now + LIMITS.sweepMs);
    return connection;
  }

  receive(connection: Connection<Session>, text: string, bytes: number, now: number): void {
    if (!connection.open) return;
    connection.heardAt = now;
    const pace = connection.countMessage(now);
    if (pace === "flood") return this.disconnect(connection, CLOSE.policy, "flood", now);

    const message = parse(text, bytes);
    if (message.t === "error") return this.refuse(connection, message.code, message.seq);
    if (message.t !== "hello" && message.t !== "ping") return this.command(connection, message, pace === "fast");
    if (pace === "fast") return this.refuse(connection, "rate_limited");
    if (message.t === "ping") return this.pong(connection, now);
    if (connection.session) return this.refuse(connection, "forbidden");
    this.hello(connection, message, now);
  }

  closed(connection: Connection<Session>, now: number): void {
    if (!connection.open) return;
    connection.open = false;
    this.#connections.splice(this.#connections.indexOf(connection), 1);
    this.retryMaps();
    const { session } = connection;
    if (session?.connection !== connection) return this.#room.onKeeperDisconnect(connection);
    session.attach(undefined);
    session.disconnectedAt = now;
    this.#room.onDisconnect(session);
    this.sessions.forgetIdle();
  }

  /**
   * Pings quiet connections, and closes the first that is dead or too slow. Closing one is enough work for a turn, so the
   * sweep then stops, and stays due.
   */
  sweep(now: number): void {
    const blocker = this.#room.broadcaster.mapThrottle.takeBlocker(now);
    if (blocker) return this.disconnect(blocker, CLOSE.policy, "behind", now);
    this.retryMaps();
    const connections = this.#connections.slice();
    // An indexed loop, because this runs twice a second and an iterator costs XS several calls for each item.
    for (let index = 0, connection; (connection = connections[index]); index++) {
      const health = connection.checkHealth(now);
      const session = connection.session;
      // Otherwise everyone in the queue would keep their last result in RAM for as long as they wait.
      if (session?.missedResult) session.dropDeliveredResult();
      if (health !== "well") return this.disconnect(connection, CLOSE.policy, health, now);
      if (connection.behind)
        this.#behindLog.write("a client reads too slowly: its messages wait until it has caught up", now);
      if (!session && this.#connections.length > LIMITS.webSockets) {
        if (now - connection.openedAt >= LIMITS.crowdedHelloMs) this.rejectAsFull(connection, now);
      }
    }
    this.due = this.#connections.length > 0 ? now + LIMITS.sweepMs : Infinity;
  }

  private retryMaps(): void {
    const { broadcaster } = this.#room;
    if (broadcaster.mapThrottle.holding) broadcaster.requestSend();
  }

  private pong(connection: Connection<Session>, now: number): void {
    const { session } = connection;
    if (session?.connection === connection && connection.stale) this.#room.broadcaster.flushForPong(session);
    connection.send(encode({ t: "pong", now }));
  }

  private command(connection: Connection<Session>, command: Command, tooFast: boolean): void {
    const { session } = connection;
    if (session?.connection !== connection) return this.refuse(connection, "forbidden", command.seq);
    if (command.seq <= session.seq) return this.refuse(connection, "stale", command.seq);
    session.seq = command.seq;
    const code = tooFast ? "rate_limited" : this.#room.onCommand(session, command);
    if (!code) return;
    if (code === "forbidden" && session.place.role === "observer") {
      this.count("observer_command");
      this.#log(`refused "${command.t}" from an observer`);
    }
    this.refuse(connection, code, command.seq);
  }

  private hello(connection: Connection<Session>, { token, away }: ClientMessage & { t: "hello" }, now: number): void {
    const session = this.sessions.find(token);
    if (away && !session?.name) return this.refuse(connection, "forbidden");
    // A returning guest may not displace another, or surplus tabs would displace each other for ever.
    const mayDisplace = session ? session.place.role !== "guest" || !!session.missedResult : !token;
    const replaces = !away && !!session?.connection;
    if (!replaces && !this.makeRoom(mayDisplace, now)) return this.rejectAsFull(connection, now);
    if (!away || !session) return this.attachSession(connection, session ?? this.sessions.create(), now);
    this.#room.onKeeperConnect(session, connection);
    connection.send(encode({ t: "pong", now }));
  }

  private attachSession(connection: Connection<Session>, session: Session, now: number): void {
    const older = session.connection;
    connection.session = session;
    session.attach(connection);
    if (older) {
      this.refuse(older, "replaced");
      this.close(older, CLOSE.replaced, "replaced", now);
    }
    this.#room.onConnect(session);
  }

  /**
   * Returns whether there is room for one more session. There are more WebSockets than roles, so one can always go: a
   * guest's, or else a keeper whose person is connected to the game too.
   */
  private makeRoom(mayDisplace: boolean, now: number): boolean {
    // This one is among the connections, and has no session yet.
    if (this.#connections.length <= LIMITS.webSockets) return true;
    const named = this.#connections.filter(({ session }) => session);
    if (named.length < LIMITS.webSockets) return true;
    if (!mayDisplace) return false;
    const spare =
      named.find(({ session }) => session?.place.role === "guest") ??
      named.find((connection) => connection.session?.connection && connection.session.keeper === connection);
    if (spare) this.rejectAsFull(spare, now);
    return !!spare;
  }

  private rejectAsFull(connection: Connection<Session>, now: number): void {
    this.count("server_full");
    connection.send(encode({ t: "error", code: "server_full", retry: LIMITS.retryMs }));
    this.close(connection, CLOSE.tryLater, "server_full", now);
  }

  private refuse(connection: Connection<Session>, code: ErrorCode, seq?: number): void {
    this.count(code);
    connection.send(encode(refusal(code, seq)));
  }

  private disconnect(connection: Connection<Session>, code: number, cause: RefusalCause, now: number): void {
    this.count(cause);
    this.#log(`closed a link: ${cause}`);
    this.close(connection, code, cause, now);
  }

  private close(connection: Connection<Session>, code: number, reason: string, now: number): void {
    connection.peer.close(code, reason);
    this.closed(connection, now);
  }

  private count(cause: RefusalCause): void {
    this.refused[cause] = (this.refused[cause] ?? 0) + 1;
  }
}
