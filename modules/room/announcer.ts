import { LIMITS } from "../limits";
import type { CalledOff, Lobby, LobbyPlayer, Phase, Result } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import type { Choices } from "./choices";
import { encode } from "./encode";
import type { IdleWatch } from "./idle-watch";
import type { LiveMatch } from "./live-match";
import { cooldownOf, type MatchDependencies } from "./prepare-match";
import { whoGoes, whoSitsOut } from "./rotation";
import type { Seating } from "./seating";
import type { Session } from "./sessions";
import type { Table } from "./table";
import type { Timetable } from "./timetable";

/** How the server can be reached, for the lobby to show. */
export type GetAddress = () => Pick<Lobby, "address" | "wifi" | "change">;

/** What the announcer reads of the room. */
export interface RoomState {
  readonly seating: Seating;
  readonly table: Table;
  readonly timetable: Timetable;
  readonly choices: Choices;
  readonly idle: IdleWatch;
  readonly phase: Phase;
  readonly playing: boolean;
  readonly matches: number;
  readonly match: LiveMatch | undefined;
  readonly result: Result | undefined;
}

/**
 * Puts the state of the room into messages, each for those who may know it. It changes nothing in the room.
 *
 * One guest's coming is news to thirteen, which is too much for one turn of the event loop. So a change only marks what
 * each connection is owed, and later turns send the latest of it. A connection with a backlog waits until it has drained.
 */
export class Announcer {
  /** Whether `sendNext` is needed. */
  pending = false;
  /** Why the last match did not start, for as long as the lobby is to say so. */
  failure: string | undefined;
  calledOff: CalledOff | undefined;
  readonly #room: RoomState;
  readonly #dependencies: MatchDependencies;
  readonly #getAddress: GetAddress;
  /** Drawn at its first use, when the board's radio is on and its random numbers are good. */
  #run: number | undefined;
  /** As last announced. */
  #phase: Phase = "lobby";

  constructor(room: RoomState, dependencies: MatchDependencies, getAddress: GetAddress) {
    this.#room = room;
    this.#dependencies = dependencies;
    this.#getAddress = getAddress;
  }

  /** A number that differs each time the server starts. */
  get run(): number {
    return (this.#run ??= this.#dependencies.random());
  }

  /** Those whose role or seat has `changed` are told the whole state, and the rest are owed what may be new. */
  announce(changed: readonly Session[], now: number): void {
    const { seating, phase } = this.#room;
    for (const session of changed) this.brief(session, now);
    const edition = this.partyEdition();
    const others = seating.everyone().filter((session) => !changed.includes(session));
    for (const { connection, role } of others) {
      if (!connection) continue;
      connection.lobbyOwed = true;
      connection.waitingOwed = role === "queue";
      if (connection.partyEdition !== edition) connection.partyEdition = undefined;
    }
    this.pending = true;
    // A new phase cannot wait, for those who are about to be sent that phase's own messages.
    if (phase !== this.#phase) this.tellLobby(others.filter(({ role }) => role === "player" || role === "observer"));
    this.#phase = phase;
  }

  /** The match has changed in a way that shows in `waiting`. */
  announceProgress(): void {
    for (const { connection } of this.#room.seating.queue.sessions) if (connection) connection.waitingOwed = true;
    this.pending = true;
  }

  /**
   * Sends a turn's worth of what is owed: the lobby, or else the party to a few, or else the places in the queue.
   * Returns false if there was nothing to send.
   */
  sendNext(now: number): boolean {
    const ready = this.#room.seating.everyone().filter(canTakeNews);
    if (ready.length === 0) return (this.pending = false);
    if (!this.tellLobby(ready) && !this.tellParty(ready)) this.tellWaiting(ready, now);
    return true;
  }

  /** Sends at once all that these are owed, for a message that must not overtake it. */
  flush(sessions: readonly Session[], now: number): void {
    const ready = sessions.filter(canTakeNews);
    this.tellLobby(ready);
    while (this.tellParty(ready));
    this.tellWaiting(ready, now);
  }

  /** Tells one session the whole state. */
  brief(session: Session, now: number): void {
    const { seating, phase, match, result } = this.#room;
    const slot = seating.slotOf(session);
    session.welcome(slot, now, this.run, seating.takeCall(slot));
    session.tell(this.lobby());
    this.tellParty([session]);
    if (session.role === "guest") return;
    if (session.role === "queue") return this.tellWaiting([session], now);
    if (phase === "countdown") match?.briefCountdown(session, slot, now);
    else match?.brief(session, slot, now);
    if (result) session.tell(result);
  }

  /** Follows a briefing with the result that the session may have missed, unless its seat has a later thing to show. */
  remind(session: Session, now: number): void {
    const { seating, playing, result } = this.#room;
    const slot = seating.slotOf(session);
    if (slot && playing) return;
    const missed = session.owed?.resend(now);
    if (missed && !(slot && result)) session.tell(missed);
  }

  /** Tells those of these who are in the queue where they stand. This is all that they learn of a match. */
  private tellWaiting(sessions: readonly Session[], now: number): void {
    const { seating, timetable, phase, match, result } = this.#room;
    const owed = sessions.filter(({ connection }) => connection?.waitingOwed);
    for (const { connection } of owed) if (connection) connection.waitingOwed = false;
    if (owed.length === 0 || !timetable.waiting) return;
    const progress = match && { elapsed: match.elapsed, carrying: match.carrying, winner: result?.winner };
    const freed = whoGoes(seating, result).length || 1;
    let place = 0;
    let present = 0;
    for (const session of seating.queue.sessions) {
      place++;
      if (!session.connection) continue;
      const changes = Math.max(1, ++present - freed + 1);
      if (!owed.includes(session)) continue;
      const wait = timetable.likelyWait(changes, phase, progress?.elapsed ?? 0, now);
      session.tell({ t: "waiting", now, place, wait, next: changes === 1 || undefined, match: progress });
    }
  }

  /** Returns whether any of these was owed it. */
  private tellLobby(sessions: readonly Session[]): boolean {
    let text;
    for (const { connection } of sessions) {
      if (!connection?.lobbyOwed) continue;
      connection.lobbyOwed = false;
      connection.send((text ??= encode(this.lobby())), true);
    }
    return text !== undefined;
  }

  /** To the first few of these who are owed it and have no backlog. Returns whether there were any. */
  private tellParty(sessions: readonly Session[]): boolean {
    const { seating, table } = this.#room;
    let text;
    let sent = 0;
    for (const { connection } of sessions) {
      if (!connection || connection.partyEdition !== undefined || connection.peer.backlog > 0) continue;
      connection.partyEdition = this.partyEdition();
      text ??= encode({ t: "party", queue: seating.queue.entries(), table: table.rows() });
      connection.send(text, sessions.length > 1);
      if (++sent === LIMITS.partiesInATurn) break;
    }
    return sent > 0;
  }

  private partyEdition(): number {
    const { seating, table } = this.#room;
    return seating.queue.changes + table.changes;
  }

  private lobby(): Lobby {
    const { seating, timetable, idle, choices, phase, matches, match, result } = this.#room;
    const going = whoSitsOut(seating, result);
    const describe = (slot: Slot): LobbyPlayer | null => seating.describe(slot, idle.until(slot), going.includes(slot));
    return {
      t: "lobby",
      phase,
      match: matches,
      players: [describe(1), describe(2)],
      observers: seating.observers.length,
      settings: choices.settings,
      score: seating.score(),
      cooldown: cooldownOf(this.#dependencies),
      failure: this.failure,
      calledOff: this.calledOff,
      elapsed: phase === "running" || phase === "paused" ? match?.elapsed : undefined,
      deadline: timetable.waiting ? timetable.deadline(phase) : undefined,
      ...this.#getAddress(),
    };
  }
}

/** News that was held for a map would take XS memory, and a few editions of the party would fill it. */
function canTakeNews({ connection }: Session): boolean {
  return !!connection && connection.newsOwed && connection.peer.backlog === 0 && !connection.owedMap?.holding;
}
