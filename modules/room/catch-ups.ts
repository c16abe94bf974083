import { LIMITS } from "../limits";
import type { Log } from "../ports";
import { RareLine } from "../rare-line";
import type { Connection, MapBookings } from "./connection";
import type { Room } from "./room";

/**
 * What is sent in later turns of the event loop: the room's news, a briefing after messages were dropped, and maps, in
 * that order. Each has a turn of its own, so that a player's move waits for one of them at most.
 *
 * Maps are also the only messages that wait for memory, and only while other maps are unsent. The free heap plays no
 * part in that, so the first map always goes.
 */
export class CatchUps implements MapBookings {
  /** Whether a briefing or a map can be served. */
  #ready = false;
  readonly #room: Room;
  readonly #waitLine: RareLine;
  /** Both lists are in order of arrival. */
  readonly #drained: Connection[] = [];
  readonly #maps: Connection[] = [];
  /** Has just been briefed for its map, which follows whatever happens. Otherwise briefings could repeat for ever. */
  #admitted: Connection | undefined;
  /** Since when the next map has found no room. */
  #waitingSince = Infinity;

  constructor(room: Room, log: Log) {
    this.#room = room;
    this.#waitLine = new RareLine(log);
  }

  /** Whether `serveOne` is needed. */
  get ready(): boolean {
    return this.#ready || this.#room.announcer.pending;
  }

  get mapsWait(): boolean {
    return this.#waitingSince < Infinity;
  }

  bookMap(connection: Connection): void {
    if (!this.#maps.includes(connection)) this.#maps.push(connection);
    this.#ready = true;
  }

  drained(connection: Connection): void {
    this.offerNews(connection);
    if (connection.open && connection.behind && !this.#drained.includes(connection)) this.#drained.push(connection);
    this.retry();
  }

  closed(connection: Connection): void {
    remove(this.#drained, connection);
    remove(this.#maps, connection);
    if (this.#admitted === connection) this.#admitted = undefined;
    this.retry();
  }

  /** Follows whatever may have made room for a map. */
  retry(): void {
    if (this.#maps.length === 0) this.#waitingSince = Infinity;
    this.#ready = this.#maps.length + this.#drained.length > 0;
  }

  /** The observer that must go, because its unsent bytes have kept a map waiting for too long. */
  blocker(now: number): Connection | undefined {
    if (now - this.#waitingSince < LIMITS.mapWaitMs) return undefined;
    return this.longQueues().sort((a, b) => b.peer.backlog - a.peer.backlog)[0];
  }

  serveOne(now: number): void {
    const { announcer } = this.#room;
    if (announcer.pending && announcer.sendNext(now)) return;
    if (!this.#ready) return;
    const drained = this.#drained.shift();
    const next = this.#maps[0];
    if (drained) this.briefAgain(drained);
    else if (next && this.mustWait(next)) return this.wait(now);
    else if (next) this.serveMap(next);
    this.retry();
  }

  private briefAgain(connection: Connection): void {
    const { session } = connection;
    connection.behind = false;
    if (session?.connection === connection) this.#room.caughtUp(session);
  }

  private serveMap(connection: Connection): void {
    const session = this.wantsMap(connection) ? connection.session : undefined;
    this.#waitingSince = Infinity;
    if (session && connection.owedMap?.overtaken && connection !== this.#admitted) {
      this.#admitted = connection;
      return this.#room.caughtUp(session);
    }
    this.#admitted = undefined;
    this.#maps.shift();
    connection.giveMapTurn(() => session && this.#room.match?.showMap(session));
    this.offerNews(connection);
  }

  /** Follows whatever may have let this connection take news again. */
  private offerNews(connection: Connection): void {
    if (connection.newsOwed) this.#room.announcer.pending = true;
  }

  /** It may have left, or the match may be gone. One that is behind books another map once it has drained. */
  private wantsMap({ session, behind }: Connection): boolean {
    return !behind && session?.role === "observer" && !!this.#room.match;
  }

  private mustWait(connection: Connection): boolean {
    if (connection === this.#admitted || !this.wantsMap(connection)) return false;
    const unsent = this.longQueues().reduce((sum, { peer }) => sum + peer.backlog, 0);
    return unsent > (connection.peer.mapRoom ?? Infinity);
  }

  /** Short messages do not wait for memory, so from here on they go ahead of the maps. */
  private wait(now: number): void {
    this.#ready = false;
    for (const connection of this.#maps) {
      connection.owedMap?.release();
      this.offerNews(connection);
    }
    if (this.mapsWait) return;
    this.#waitingSince = now;
    this.#waitLine.say("a map waits until the observers have taken the earlier ones", now);
  }

  /** The observers that have more unsent than short messages would explain. */
  private longQueues(): Connection[] {
    return this.#room.seating.observers.flatMap(({ connection }) =>
      connection && connection.peer.backlog > LIMITS.playerBacklog ? connection : [],
    );
  }
}

function remove(list: Connection[], connection: Connection): void {
  const index = list.indexOf(connection);
  if (index >= 0) list.splice(index, 1);
}
