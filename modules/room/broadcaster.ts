import { encode } from "../encode";
import { LIMITS } from "../limits";
import type { ServerMessage } from "../protocol/messages";
import type { Absence } from "./absences";
import { LOBBY, MAP, PARTY, BULK, SNAPSHOT, WAITING } from "./connection";
import { MapThrottle } from "./map-throttle";
import { keptMessage, phaseText, RoomTexts, waitingMessages } from "./messages";
import type { Session } from "./session";
import { sendMap, sendMissedResult, sendSnapshot } from "./snapshot";
import type { Phase, RoomState } from "./state";

/**
 * Keeps the clients up to date with the room.
 *
 * A change concerns up to 16 clients, which is too much for one turn of the event loop. So most of it only marks topics as
 * stale, and later turns send the latest state of each. Those turns skip a client until its backlog has drained.
 */
export class Broadcaster {
  readonly mapThrottle: MapThrottle;
  readonly #state: RoomState;
  /** The phase that the clients have been told of. Only its name, so that a finished match can be garbage-collected. */
  #phaseName: Phase["name"] = "lobby";
  /** The absence in the last `paused` message, while the pause lasts. */
  #absence: Absence | undefined;
  /** Generated at its first use, because the chip's random numbers are good only once its radio is on. */
  #runId: number | undefined;

  constructor(state: RoomState) {
    this.#state = state;
    this.mapThrottle = new MapThrottle(state.seating.observers, state.dependencies.log);
  }

  /** A number that differs each time the server starts: `run` in a `welcome`. */
  get runId(): number {
    return (this.#runId ??= this.#state.dependencies.random());
  }

  /** Follows a change in the room. Snapshots and a new phase are sent at once, and the rest is marked as stale. */
  broadcast(): void {
    const state = this.#state;
    const { seating, leaderboard } = state;
    state.markStale(seating.everyone(), seating.queueChanged || leaderboard.changed ? LOBBY | PARTY : LOBBY);
    state.markStale(seating.queue, WAITING);
    seating.queueChanged = leaderboard.changed = false;
    const texts = new RoomTexts(state);
    this.sendPhase(this.sendSnapshots(texts), texts);
    seating.kept.forEach((session) => session.keeper?.send(encode(keptMessage(state, session))));
  }

  /** To those who have just connected or changed places. Returns who they are. */
  sendSnapshots(texts = new RoomTexts(this.#state)): Session[] {
    const sessions = this.#state.seating.needSnapshot.splice(0);
    for (const session of sessions) sendSnapshot(this.#state, session, this.runId, texts);
    return sessions;
  }

  /** Call this when a client's backlog has drained, or a connection has closed: something held back may go now. */
  requestSend(): void {
    this.#state.sendPending = true;
  }

  /** Sends one turn's worth of the stale topics, the most urgent first. Returns false if nothing could be sent. */
  sendStale(): boolean {
    const state = this.#state;
    const drained = state.seating.everyone().filter(({ connection }) => connection?.stale && !connection.peer.backlog);
    return (state.sendPending =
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
    sendText(sessions, encode(message));
  }

  /** On a change of phase, players and observers get the `lobby` message first, and then the phase's own messages. */
  private sendPhase(gotSnapshot: readonly Session[], texts: RoomTexts): void {
    const state = this.#state;
    const { phase, seating } = state;
    const before = this.#phaseName;
    const absence = phase.name === "paused" ? phase.absence : undefined;
    if (phase.name === before && absence === this.#absence) return;
    this.#phaseName = phase.name;
    this.#absence = absence;

    const audience = seating.seatedPeople.concat(seating.observers);
    if (phase.name !== before) this.sendLobby(audience, texts);
    const text = phaseText(state);
    const untold = audience.filter((session) => !gotSnapshot.includes(session));
    if (text) sendText(untold, text);
    if (phase.name === "countdown") state.markStale(seating.observers, MAP);
    else if (phase.name === "running" && before === "paused") this.sendToAll(audience, { t: "resumed" });
    else if (phase.name === "running") phase.live.sendFirstViews();
  }

  private sendLobby(sessions: readonly Session[], texts = new RoomTexts(this.#state)): boolean {
    const receivers = takeStale(sessions, LOBBY);
    if (receivers.length > 0) sendText(receivers, texts.lobby);
    return receivers.length > 0;
  }

  private sendParty(sessions: readonly Session[]): boolean {
    const receivers = takeStale(sessions, PARTY, LIMITS.partyMessagesPerTurn);
    if (receivers.length > 0) sendText(receivers, new RoomTexts(this.#state).party);
    return receivers.length > 0;
  }

  private sendWaiting(sessions: readonly Session[]): boolean {
    const receivers = takeStale(sessions, WAITING);
    if (receivers.length === 0) return false;
    waitingMessages(this.#state, receivers).forEach((message, index) => receivers[index]?.send(message));
    return true;
  }

  private sendOneSnapshot(sessions: readonly Session[]): boolean {
    const [session] = takeStale(sessions, SNAPSHOT, 1);
    if (!session) return false;
    sendSnapshot(this.#state, session, this.runId, new RoomTexts(this.#state));
    sendMissedResult(this.#state, session);
    return true;
  }

  private sendOneMap(): boolean {
    const next = this.#state.seating.observers.find(needsMap);
    if (!next) this.mapThrottle.reset();
    return !!next && this.sendMapTo(next);
  }

  private sendMapTo(session: Session): boolean {
    const state = this.#state;
    const { connection } = session;
    if (!connection || !needsMap(session)) return false;
    // If the match has gone meanwhile, there is nothing to send and nothing to wait for.
    if (state.phase.live && !this.mapThrottle.admits(connection, state.now)) return false;
    connection.stale &= ~MAP;
    sendMap(state, session);
    return true;
  }
}

function sendText(sessions: readonly Session[], text: string): void {
  for (let index = 0, session; (session = sessions[index]); index++) session.connection?.send(text, BULK);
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
