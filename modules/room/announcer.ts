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

/** Puts the state of the room into messages, each for those who may know it. It changes nothing in the room. */
export class Announcer {
  /** Why the last match did not start, for as long as the lobby is to say so. */
  failure: string | undefined;
  calledOff: CalledOff | undefined;
  readonly #room: RoomState;
  readonly #dependencies: MatchDependencies;
  readonly #getAddress: GetAddress;
  /** Drawn at the first welcome, when the board's radio is on and its random numbers are good. */
  #run: number | undefined;
  /** As last announced. */
  #phase: Phase = "lobby";

  constructor(room: RoomState, dependencies: MatchDependencies, getAddress: GetAddress) {
    this.#room = room;
    this.#dependencies = dependencies;
    this.#getAddress = getAddress;
  }

  /** Those whose role or seat has `changed` are told the whole state, and the rest what may be new. */
  announce(changed: readonly Session[], now: number): void {
    const { seating, phase } = this.#room;
    for (const session of changed) this.brief(session, now);
    const others = seating.everyone().filter((session) => !changed.includes(session));
    this.update(others, now, phase !== this.#phase);
    this.#phase = phase;
  }

  /** The session's connection has drained, and gets what was held back from it. */
  drained(session: Session, now: number): void {
    if (session.connection?.lobbyOwed) this.update([session], now, false);
    else this.tellParty([session]);
  }

  /** Tells one session the whole state. */
  brief(session: Session, now: number): void {
    const { seating, phase, match, result } = this.#room;
    const slot = seating.slotOf(session);
    session.welcome(slot, now, (this.#run ??= this.#dependencies.random()), seating.takeCall(slot));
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
    const missed = session.owed?.resend(slot, now);
    if (missed && !(slot && result)) session.tell(missed);
  }

  /** Tells those of these who are in the queue where they stand. This is all that they learn of a match. */
  tellWaiting(sessions: readonly Session[], now: number): void {
    const { seating, timetable, phase, match, result } = this.#room;
    if (!timetable.waiting) return;
    const progress = match && { elapsed: match.elapsed, carrying: match.carrying, winner: result?.winner };
    const freed = whoGoes(seating, result).length || 1;
    let place = 0;
    let present = 0;
    for (const session of seating.queue.sessions) {
      place++;
      if (!session.connection) continue;
      const changes = Math.max(1, ++present - freed + 1);
      if (session.connection.lobbyOwed || !sessions.includes(session)) continue;
      const wait = timetable.likelyWait(changes, phase, progress?.elapsed ?? 0, now);
      session.tell({ t: "waiting", now, place, wait, next: changes === 1 || undefined, match: progress });
    }
  }

  /**
   * One guest's coming is news to thirteen, so news never joins a backlog: such a connection gets the latest once it has
   * drained. Only a new phase cannot wait, for those who are about to be sent that phase's own messages.
   */
  private update(sessions: readonly Session[], now: number, newPhase: boolean): void {
    const text = encode(this.lobby());
    for (const { connection, role } of sessions) {
      if (!connection) continue;
      connection.lobbyOwed = connection.peer.backlog > 0 && !(newPhase && (role === "player" || role === "observer"));
      if (!connection.lobbyOwed) connection.send(text, true);
    }
    this.tellParty(sessions);
    this.tellWaiting(sessions, now);
  }

  /** To those who lack the latest edition, and have no backlog. */
  private tellParty(sessions: readonly Session[]): void {
    const { seating, table } = this.#room;
    const edition = seating.queue.changes + table.changes;
    let text;
    for (const { connection } of sessions) {
      if (!connection || connection.partyEdition === edition) continue;
      connection.partyEdition = connection.peer.backlog > 0 ? undefined : edition;
      if (connection.partyEdition === undefined) continue;
      text ??= encode({ t: "party", queue: seating.queue.entries(), table: table.rows() });
      connection.send(text, sessions.length > 1);
    }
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
