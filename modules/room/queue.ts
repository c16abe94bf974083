import { LIMITS } from "../limits";
import type { QueueEntry } from "../protocol/party";
import type { Session } from "./sessions";

/** Those who wait for a seat, the first in line first. One who is away keeps the place. */
export class Queue {
  readonly sessions: Session[] = [];
  /** Grows whenever `entries` may have changed. */
  changes = 0;

  /** Who gets the next free seat. With none, the room goes on as if there were no queue. */
  get next(): Session | undefined {
    return this.sessions.find(({ connection }) => connection);
  }

  /** When the first of those who are away loses the place. */
  get due(): number {
    return this.sessions.reduce((due, session) => Math.min(due, keptUntil(session)), Infinity);
  }

  lapsed(now: number): Session[] {
    return this.sessions.filter((session) => now >= keptUntil(session));
  }

  add(session: Session): void {
    session.role = "queue";
    this.sessions.push(session);
    this.changes++;
  }

  remove(session: Session): void {
    const index = this.sessions.indexOf(session);
    if (index < 0) return;
    this.sessions.splice(index, 1);
    this.changes++;
  }

  entries(): QueueEntry[] {
    return this.sessions.map(({ queueName = "", connection }) => ({ name: queueName, connected: !!connection }));
  }
}

function keptUntil({ connection, goneAt }: Session): number {
  return connection ? Infinity : goneAt + LIMITS.queueAwayMs;
}
