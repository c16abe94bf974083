import { encode } from "../encode";
import { LIMITS } from "../limits";
import type { ServerMessage } from "../protocol/messages";
import type { Absence } from "./absences";
import { LOBBY, MAP, PARTY, SNAPSHOT, WAITING } from "./connection";
import { MapThrottle } from "./map-throttle";
import { lobbyText, partyText, phaseMessage, waitingMessage } from "./messages";
import type { Session } from "./session";
import { sendMap, sendMissedResult, sendSnapshot } from "./snapshot";
import type { Phase, RoomState } from "./state";

/**
 * Keeps the clients up to date with the room.
 *
 * A change concerns up to 14 clients, which is too much for one turn of the event loop. So most of it only marks topics as
 * stale, and later turns send the latest state of each. A client with a backlog is skipped until that has drained.
 */
export class Broadcaster {
  readonly mapThrottle: MapThrottle;
  readonly #room: RoomState;
  /** The phase that the clients have been told of. Only its name, so that a finished match can be collected. */
  #phaseName: Phase["name"] = "lobby";
  /** The absence in the last `paused` message, while the pause lasts. */
  #absence: Absence | undefined;
  /** During `broadcast`, the lobby's text, so that it is made only once. */
  #lobby: string | undefined;
  /** Drawn at its first use, when the board's radio is on and its random numbers are good. */
  #run: number | undefined;

  constructor(room: RoomState) {
    this.#room = room;
    this.mapThrottle = new MapThrottle(room.seating.observers, room.dependencies.log);
  }

  /** A number that differs each time the server starts. */
  get run(): number {
    return (this.#run ??= this.#room.dependencies.random());
  }

  /** Follows a change in the room. Snapshots and a new phase are sent at once, and the rest is marked as stale. */
  broadcast(): void {
    const room = this.#room;
    const { seating, leaderboard } = room;
    room.markStale(seating.everyone(), seating.queueChanged || leaderboard.changed ? LOBBY | PARTY : LOBBY);
    room.markStale(seating.queue, WAITING);
    seating.queueChanged = leaderboard.changed = false;
    if (seating.moved.length > 0) this.#lobby = lobbyText(room);
    this.sendPhase(this.sendSnapshots());
    this.#lobby = undefined;
  }

  /** To those who have just connected or changed places. Returns who they are. */
  sendSnapshots(): Session[] {
    const moved = this.#room.seating.moved.splice(0);
    for (const session of moved) sendSnapshot(this.#room, session, this.run, this.lobby());
    return moved;
  }

  /** Call this when a client's backlog has drained, or a connection has closed: something held back may go now. */
  retry(): void {
    this.#room.hasStaleTopics = true;
  }

  /** Sends one turn's worth of the stale topics, the most urgent first. Returns false if nothing could be sent. */
  sendStale(): boolean {
    const room = this.#room;
    const drained = room.seating.everyone().filter(({ connection }) => connection?.stale && !connection.peer.backlog);
    return (room.hasStaleTopics =
      this.sendLobby(drained) ||
      this.sendParty(drained) ||
      this.sendWaiting(drained) ||
      this.sendOneSnapshot(drained) ||
      this.sendOneMap());
  }

  /** Sends these clients their stale topics at once, ahead of a message that must not overtake them. */
  flush(sessions: readonly Session[]): void {
    const drained = sessions.filter(({ connection }) => connection?.peer.backlog === 0);
    this.sendLobby(drained);
    while (this.sendParty(drained));
    this.sendWaiting(drained);
  }

  /** A client may take a `pong` to mean that it has been told of every earlier change, so its map goes first too. */
  flushForPong(session: Session): void {
    this.flush([session]);
    this.sendMapTo(session);
  }

  sendToAll(sessions: readonly Session[], message: ServerMessage): void {
    const text = encode(message);
    for (const { connection } of sessions) connection?.send(text, true);
  }

  /** Players and observers get the lobby of a new phase first, and then that phase's own messages. */
  private sendPhase(hadSnapshot: readonly Session[]): void {
    const room = this.#room;
    const { phase, seating } = room;
    const before = this.#phaseName;
    const absence = phase.name === "paused" ? phase.absence : undefined;
    if (phase.name === before && absence === this.#absence) return;
    this.#phaseName = phase.name;
    this.#absence = absence;

    const audience = seating.seatedPeople.concat(seating.observers);
    if (phase.name !== before) this.sendLobby(audience);
    const message = phaseMessage(room);
    if (message)
      this.sendToAll(
        audience.filter((session) => !hadSnapshot.includes(session)),
        message,
      );
    if (phase.name === "countdown") room.markStale(seating.observers, MAP);
    else if (phase.name === "running" && before === "paused") this.sendToAll(audience, { t: "resumed" });
    else if (phase.name === "running") phase.live.sendFirstViews();
  }

  private lobby(): string {
    return this.#lobby ?? lobbyText(this.#room);
  }

  private sendLobby(sessions: readonly Session[]): boolean {
    const receivers = takeStale(sessions, LOBBY);
    const text = receivers.length > 0 ? this.lobby() : "";
    for (const { connection } of receivers) connection?.send(text, true);
    return receivers.length > 0;
  }

  private sendParty(sessions: readonly Session[]): boolean {
    const receivers = takeStale(sessions, PARTY, LIMITS.partiesInATurn);
    const text = receivers.length > 0 ? partyText(this.#room) : "";
    for (const { connection } of receivers) connection?.send(text, sessions.length > 1);
    return receivers.length > 0;
  }

  private sendWaiting(sessions: readonly Session[]): boolean {
    const receivers = takeStale(sessions, WAITING);
    for (const session of receivers) session.send(waitingMessage(this.#room, session));
    return receivers.length > 0;
  }

  private sendOneSnapshot(sessions: readonly Session[]): boolean {
    const [session] = takeStale(sessions, SNAPSHOT, 1);
    if (!session) return false;
    sendSnapshot(this.#room, session, this.run, this.lobby());
    sendMissedResult(this.#room, session);
    return true;
  }

  private sendOneMap(): boolean {
    const next = this.#room.seating.observers.find(needsMap);
    if (!next) this.mapThrottle.reset();
    return !!next && this.sendMapTo(next);
  }

  private sendMapTo(session: Session): boolean {
    const room = this.#room;
    const { connection } = session;
    if (!connection || !needsMap(session)) return false;
    // If the match has gone meanwhile, there is nothing to send and nothing to wait for.
    if (room.phase.live && !this.mapThrottle.admits(connection, room.now)) return false;
    connection.stale &= ~MAP;
    sendMap(room, session);
    return true;
  }
}

function needsMap({ connection }: Session): boolean {
  return !!connection && (connection.stale & (MAP | SNAPSHOT)) === MAP;
}

/** Returns the first `most` of these for whom the topic is stale, and marks it as fresh: the caller sends it. */
function takeStale(sessions: readonly Session[], topic: number, most = Infinity): Session[] {
  const taken: Session[] = [];
  for (let index = 0, session; taken.length < most && (session = sessions[index]); index++) {
    const { connection } = session;
    if (!connection || !(connection.stale & topic)) continue;
    connection.stale &= ~topic;
    taken.push(session);
  }
  return taken;
}
