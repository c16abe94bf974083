import { LIMITS } from "../limits";
import type { Log } from "../ports";
import { ThrottledLog } from "../throttled-log";
import type { Connection } from "./connection";
import type { Session } from "./session";

/**
 * Holds a map back while earlier ones are still unsent, because the board has RAM for only one or two. The free heap plays
 * no part in this, so the first map always goes.
 */
export class MapThrottle {
  readonly #observers: readonly Session[];
  readonly #waitLog: ThrottledLog;
  /** Since when a map has been held back. */
  #heldSince = Infinity;

  constructor(observers: readonly Session[], log: Log) {
    this.#observers = observers;
    this.#waitLog = new ThrottledLog(log);
  }

  get holding(): boolean {
    return this.#heldSince < Infinity;
  }

  /** Whether this observer's map may be sent now. */
  admits({ peer }: Connection, now: number): boolean {
    const unsent = this.backlogged().reduce((sum, connection) => sum + connection.peer.backlog, 0);
    if (unsent <= (peer.mapRoom ?? Infinity)) {
      this.reset();
      return true;
    }
    if (!this.holding) this.#waitLog.write("a map waits until the observers have taken the earlier ones", now);
    this.#heldSince = Math.min(this.#heldSince, now);
    return false;
  }

  /** No map is waiting any more. */
  reset(): void {
    this.#heldSince = Infinity;
  }

  /** The observer to disconnect, if a map has been held back for too long: the one with the most unsent bytes. */
  takeBlocker(now: number): Connection<Session> | undefined {
    if (now - this.#heldSince < LIMITS.mapWaitMs) return undefined;
    // The map gets time to try again before a second observer is disconnected for it.
    this.#heldSince = now - LIMITS.mapWaitMs + LIMITS.sweepMs;
    return this.backlogged().sort((a, b) => b.peer.backlog - a.peer.backlog)[0];
  }

  /** The observers that have more unsent bytes than short messages would explain. */
  private backlogged(): Connection<Session>[] {
    return this.#observers.flatMap(({ connection }) =>
      connection && connection.peer.backlog > LIMITS.mapBacklog ? connection : [],
    );
  }
}
