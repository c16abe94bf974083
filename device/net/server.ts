import Listener from "embedded:io/socket/listener";
import type TCP from "embedded:io/socket/tcp";
import { CHIP, LIMITS, NET_LIMITS } from "../../modules/limits";
import type { Service } from "../../modules/http/types";
import type { Alarm, Clock, Log } from "../../modules/ports";
import { TcpConnection } from "./tcp-connection";
import { Framer } from "./framer";

/**
 * The board's table of connections. The game keeps fewer WebSockets than the table has places, and any other
 * connection must give way to a newcomer after a moment, so a player can always get back in.
 */
export class Server {
  readonly service: Service;
  readonly clock: Clock;
  readonly log: Log;
  readonly freeHeap: () => number;
  readonly framer = new Framer();
  /** What the observers were sent last, and its frame, which is made once for them all. */
  sharedText = "";
  sharedFrame = new ArrayBuffer(0);
  sharedLength = 0;
  readonly #listener: Listener;
  readonly #alarm: Alarm;
  /** Oldest first. */
  #connections: TcpConnection[] = [];
  readonly #waiting: TCP[] = [];
  #patience: number = NET_LIMITS.patienceMs;
  #sweepAt = Infinity;
  #mostQueued = 0;
  /** When to call on the WebSockets that found no memory for a long message. */
  #recallAt = Infinity;

  constructor(service: Service, port: number, clock: Clock, log: Log, freeHeap: () => number) {
    this.service = service;
    this.freeHeap = freeHeap;
    this.clock = clock;
    this.log = log;
    this.#alarm = clock.alarm(() => this.sweep());
    this.#listener = new Listener({ port, onReadable: (count) => this.accept(count) });
  }

  get port(): number {
    return this.#listener.port;
  }

  /** Figures for `/health`. */
  health(): { connections: number; queued: number; queues: number[]; mostQueued: number } {
    const queues = this.#connections.filter(({ stage }) => stage === "playing").map(backlogOf);
    return {
      connections: this.#connections.length + this.#waiting.length,
      queued: this.sum(backlogOf),
      queues,
      mostQueued: this.#mostQueued,
    };
  }

  sweepBy(time: number): void {
    if (time >= this.#sweepAt) return;
    this.#sweepAt = time;
    this.#alarm.set(time - this.clock.now());
  }

  shortOfMemory(): boolean {
    if (this.freeHeap() >= CHIP.waitBytes) return false;
    this.#recallAt = Math.min(this.#recallAt, this.clock.now() + CHIP.recallMs);
    this.sweepBy(this.#recallAt);
    return true;
  }

  /** Keeps unfinished input within its share of XS. Requests give way before WebSockets. */
  weighInput(): void {
    const blame = ({ held, stage }: TcpConnection): number => (held && stage === "asking" ? Infinity : held);
    while (this.sum(({ held }) => held) > NET_LIMITS.unfinishedBytes) this.cutWorst(blame);
  }

  /** Keeps all queues together within their share of the system heap. */
  weighOutput(): void {
    for (let most; (most = this.affordableBacklog()) < Infinity;) {
      if (this.#connections.every(({ outbox }) => outbox.backlog <= most)) break;
      this.cutWorst(backlogOf);
    }
    let queued;
    while ((queued = this.sum(backlogOf)) > NET_LIMITS.queuedBytes) this.cutWorst(backlogOf);
    this.#mostQueued = Math.max(queued, this.#mostQueued);
  }

  /** A player who reads what is sent never has a queue as long as `playerBacklog`. */
  private affordableBacklog(): number {
    const free = this.freeHeap();
    return free < CHIP.queueBytes ? 0 : free < CHIP.behindBytes ? LIMITS.playerBacklog : Infinity;
  }

  private sum(weight: (connection: TcpConnection) => number): number {
    return this.#connections.reduce((sum, connection) => sum + weight(connection), 0);
  }

  private cutWorst(blame: (connection: TcpConnection) => number): void {
    this.#connections.reduce((worst, next) => (blame(next) > blame(worst) ? next : worst)).displace("overflow");
  }

  /** Reads exactly `count` sockets: the SDK leaks one each time it is asked and has none. */
  private accept(count: number): void {
    try {
      for (let left = count, socket; left > 0 && (socket = this.#listener.read()); left--) {
        if (this.#waiting.length === NET_LIMITS.waitingConnections) {
          this.service.refusals.count("displaced");
          this.#waiting.shift()?.close();
        }
        this.#waiting.push(socket);
        this.admit();
      }
    } catch (error) {
      this.log(`fault in accepting: ${String(error)}`);
    }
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
    if (this.#waiting.length > 0) this.sweepBy(0);
  }

  private sweep(): void {
    const now = this.clock.now();
    // Deadlines that are set from here on are gathered at the end.
    this.#sweepAt = -Infinity;
    const recalls = this.#recallAt <= now;
    if (recalls) this.#recallAt = Infinity;
    for (const connection of this.#connections) {
      try {
        if (connection.deadline <= now) connection.expire();
        else if (recalls && connection.stage === "playing") connection.progressed();
      } catch (error) {
        connection.fault(error);
      }
    }
    const nextDisplacement = this.makeRoom(now);

    const dead = this.#connections.filter(({ stage }) => stage === "dead");
    this.#connections = this.#connections.filter(({ stage }) => stage !== "dead");
    for (const connection of dead) {
      try {
        connection.close();
      } catch (error) {
        connection.fault(error);
      }
    }
    this.admit();

    this.#sweepAt = Infinity;
    const next = this.#connections.reduce((soonest, { deadline }) => Math.min(soonest, deadline), nextDisplacement);
    this.sweepBy(Math.min(next, this.#recallAt));
  }

  /** Displaces one connection for each that waits. Returns when to try again, if some must wait on. */
  private makeRoom(now: number): number {
    const live = this.#connections.filter(({ stage }) => stage !== "dead");
    let wanted = live.length + this.#waiting.length - NET_LIMITS.boardConnections;
    if (this.#waiting.length === 0 && now - (live.at(-1)?.since ?? 0) > NET_LIMITS.patienceMs) {
      this.#patience = NET_LIMITS.patienceMs;
    }
    let retry = Infinity;
    for (const connection of live) {
      if (wanted <= 0) break;
      const due = connection.since + this.tenure(connection);
      if (due > now) {
        retry = Math.min(retry, due);
        continue;
      }
      if (connection.stage === "asking") this.#patience = Math.max(NET_LIMITS.leastPatienceMs, this.#patience >> 1);
      connection.displace("displaced");
      wanted--;
    }
    return wanted > 0 ? Math.min(retry, now + this.#patience) : Infinity;
  }

  /** How long a connection in this stage keeps its place while others wait. */
  private tenure({ stage }: TcpConnection): number {
    if (stage === "playing") return Infinity;
    return stage === "answering" ? NET_LIMITS.readerPatienceMs : this.#patience;
  }
}

function backlogOf({ outbox }: TcpConnection): number {
  return outbox.backlog;
}
