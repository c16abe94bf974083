import Listener from "embedded:io/socket/listener";
import type TCP from "embedded:io/socket/tcp";
import { CHIP, NET_LIMITS } from "../../modules/limits";
import type { Service } from "../../modules/http/service";
import type { Timer, Clock, Log } from "../../modules/ports";
import { ThrottledLog } from "../../modules/throttled-log";
import { TcpConnection, type ConnectionContext } from "./tcp-connection";
import { Framer } from "./framer";
import { prepareOutboxes, queuedBytes } from "./outbox";

export interface ServerOptions {
  port: number;
  clock: Clock;
  log: Log;
  freeHeap: () => number;
  /** See `HeapBudget`. */
  mapRoom: number;
}

/**
 * The board's table of connections. The table is larger than the game's limit on WebSockets, and any other connection
 * is displaced after a short grace period if a new one is waiting. So a player can always reconnect.
 */
export class Server implements ConnectionContext {
  readonly service: Service;
  readonly clock: Clock;
  readonly log: Log;
  readonly mapRoom: number;
  readonly framer = new Framer();
  readonly #listener: Listener;
  readonly #timer: Timer;
  /** Oldest first. */
  readonly #connections: TcpConnection[] = [];
  readonly #waiting: TCP[] = [];
  #graceMs: number = NET_LIMITS.graceMs;
  #sweepAt = Infinity;
  #mostQueued = 0;
  readonly #freeHeap: () => number;
  readonly #waitLog: ThrottledLog;
  readonly #cutLog: ThrottledLog;
  readonly #downloadLog: ThrottledLog;

  constructor(service: Service, { port, clock, log, freeHeap, mapRoom }: ServerOptions) {
    prepareOutboxes(NET_LIMITS.pieceBytes, NET_LIMITS.writesInFlight);
    this.service = service;
    this.mapRoom = mapRoom;
    this.#freeHeap = freeHeap;
    this.#waitLog = new ThrottledLog(log);
    this.#cutLog = new ThrottledLog(log);
    this.#downloadLog = new ThrottledLog(log);
    this.clock = clock;
    this.log = log;
    this.#timer = clock.timer(() => this.sweep());
    this.#listener = new Listener({ port, onReadable: (count) => this.accept(count) });
  }

  get port(): number {
    return this.#listener.port;
  }

  /** Figures for `/health`. */
  health(): { connections: number; queued: number; queues: number[]; mostQueued: number } {
    const queues = this.#connections.filter(({ stage }) => stage === "websocket").map(backlogOf);
    return {
      connections: this.#connections.length + this.#waiting.length,
      queued: queuedBytes(),
      queues,
      mostQueued: this.#mostQueued,
    };
  }

  scheduleSweep(time: number): void {
    if (time >= this.#sweepAt) return;
    this.#sweepAt = time;
    this.#timer.set(time - this.clock.now());
  }

  admitsDownload(): boolean {
    const free = this.#freeHeap();
    if (free >= CHIP.downloadBytes) return true;
    this.#downloadLog.write(`refused a download: ${free} bytes of heap are free`, this.clock.now());
    return false;
  }

  /** Keeps unfinished input within its share of memory. HTTP requests are dropped before WebSockets. */
  limitInput(): void {
    while (this.unfinishedBytes() > NET_LIMITS.unfinishedBytes) this.displaceWorst(inputCost);
  }

  /**
   * Drops the longest queues until all together fit `NET_LIMITS.queuedBytes`. The limit is on queued bytes, because the
   * free heap also falls with every buffer that the radio takes. The free heap counts only when it is nearly gone.
   */
  limitOutput(): void {
    let queued = queuedBytes();
    while (queued > NET_LIMITS.queuedBytes || (queued > 0 && this.#freeHeap() < CHIP.lastBytes)) {
      const state = `${queued} bytes are unsent, and ${this.#freeHeap()} of heap are free`;
      this.#cutLog.write(`cut off the longest queue: ${state}`, this.clock.now());
      this.displaceWorst(backlogOf);
      queued = queuedBytes();
    }
    if (queued > this.#mostQueued) this.#mostQueued = queued;
  }

  // The loops that run for every request are indexed, because an iterator or a callback costs XS a call for each item.

  private unfinishedBytes(): number {
    const connections = this.#connections;
    let bytes = 0;
    for (let index = 0, connection; (connection = connections[index]); index++) bytes += connection.held;
    return bytes;
  }

  private displaceWorst(cost: (connection: TcpConnection) => number): void {
    this.#connections.reduce((worst, next) => (cost(next) > cost(worst) ? next : worst)).displace("overflow");
  }

  /** Reads exactly `count` sockets: the SDK leaks one each time it is asked and has none. */
  private accept(count: number): void {
    try {
      this.resetGrace();
      for (let left = count, socket; left > 0 && (socket = this.#listener.read()); left--) {
        if (this.#waiting.length === NET_LIMITS.waitingConnections) {
          this.service.refusals.count("displaced");
          this.#waiting.shift()?.close();
        }
        this.#waiting.push(socket);
        this.admit();
      }
      if (this.#waiting.length > 0) {
        this.#waitLog.write("a connection waits for a place", this.clock.now());
        this.scheduleSweep(0);
      }
    } catch (error) {
      this.log(`fault in accepting: ${String(error)}`);
    }
  }

  /** Restores the full grace period after a flood: no connection is waiting, and none has arrived for that long. */
  private resetGrace(): void {
    if (this.#graceMs === NET_LIMITS.graceMs || this.#waiting.length > 0) return;
    const newest = this.#connections.at(-1)?.since ?? 0;
    if (this.clock.now() - newest > NET_LIMITS.graceMs) this.#graceMs = NET_LIMITS.graceMs;
  }

  private admit(): void {
    while (this.#connections.length < NET_LIMITS.boardConnections) {
      const socket = this.#waiting.shift();
      if (!socket) return;
      try {
        this.#connections.push(new TcpConnection(this, socket));
      } catch (error) {
        this.log(`fault in admitting: ${String(error)}`);
        socket.close();
      }
    }
  }

  private sweep(): void {
    const now = this.clock.now();
    const connections = this.#connections;
    // Makes `scheduleSweep` do nothing until the end of this sweep, which finds the next deadline itself.
    this.#sweepAt = -Infinity;
    let next = this.#waiting.length > 0 ? this.makeRoom(now) : Infinity;
    let gameNotified = false;
    for (let index = 0, connection; (connection = connections[index]); index++) {
      try {
        // A dead connection's deadline has always passed.
        if (connection.deadline > now) continue;
        connection.expire();
        // The game broadcasts each departure, which is slow, so close at most one of its WebSockets in a turn.
        if (connection.stage === "dead" && !(gameNotified && connection.inGame)) {
          gameNotified ||= connection.inGame;
          connections.splice(index--, 1);
          connection.close();
        }
      } catch (error) {
        connection.fault(error);
      }
    }
    this.admit();

    for (let index = 0, connection; (connection = connections[index]); index++) {
      if (connection.deadline < next) next = connection.deadline;
    }
    this.#sweepAt = Infinity;
    this.scheduleSweep(next);
  }

  /** Displaces one connection for each that waits. Returns when to try again, if some must wait on. */
  private makeRoom(now: number): number {
    const live = this.#connections.filter(({ stage }) => stage !== "dead");
    let wanted = live.length + this.#waiting.length - NET_LIMITS.boardConnections;
    let retry = Infinity;
    for (const connection of live) {
      if (wanted <= 0) break;
      const due = connection.since + this.graceOf(connection);
      if (due > now) {
        retry = Math.min(retry, due);
        continue;
      }
      if (connection.stage === "request") this.#graceMs = Math.max(NET_LIMITS.leastGraceMs, this.#graceMs >> 1);
      connection.displace("displaced");
      wanted--;
    }
    return wanted > 0 ? Math.min(retry, now + this.#graceMs) : Infinity;
  }

  /** The grace period: how long a connection in this stage keeps its place while others wait. */
  private graceOf({ stage }: TcpConnection): number {
    if (stage === "websocket") return Infinity;
    return stage === "response" ? NET_LIMITS.readerGraceMs : this.#graceMs;
  }
}

function backlogOf({ outbox }: TcpConnection): number {
  return outbox.backlog;
}

function inputCost({ held, stage }: TcpConnection): number {
  return held && stage === "request" ? Infinity : held;
}
