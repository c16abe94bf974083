// Sends one client the whole state. docs/protocol.md gives the order of the messages.
import { mapText, viewText } from "../match/projection";
import { ofSlot } from "../shared/slots";
import { BULK, MAP, PARTY, SNAPSHOT, type Connection } from "./connection";
import { phaseText, waitingMessages, type RoomTexts } from "./messages";
import type { Seat, Session } from "./session";
import type { RoomState } from "./state";

/** An observer's map takes a turn of the event loop to itself, so it is only marked as stale here. */
export function sendSnapshot(state: RoomState, session: Session, run: number, texts: RoomTexts): void {
  const { phase, now } = state;
  const { connection, place, seat, token, seq } = session;
  if (!connection || connection.stale & SNAPSHOT) return;
  connection.stale = 0;
  const called = seat?.called || undefined;
  const dismissed = place.role === "guest" ? place.dismissed : undefined;
  session.send({ t: "welcome", token, seq, role: place.role, slot: seat?.slot ?? null, now, run, called, dismissed });
  if (seat && !connection.behind) seat.called = false;
  connection.send(texts.lobby, BULK);
  // The longest message but for a map. It never joins a backlog.
  if (connection.peer.backlog === 0) connection.send(texts.party, BULK);
  else state.markStale([session], PARTY);

  if (place.role === "queue") {
    for (const message of waitingMessages(state, [session])) session.send(message);
  } else if (seat) {
    sendPlayersMatch(state, session, seat, connection);
  } else if (place.role === "observer" && phase.live) {
    if (phase.name === "countdown") sendPhaseMessage(state, session);
    state.markStale([session], MAP);
  }
}

/** Follows the snapshot of a client that has reconnected or caught up, unless its seat has a later match to show. */
export function sendMissedResult({ phase, now }: RoomState, session: Session): void {
  const missed = session.missedResult?.resend(now);
  if (missed && !(session.seat && phase.live)) session.send(missed);
}

/** The rest of an observer's snapshot. */
export function sendMap(state: RoomState, session: Session): void {
  const { phase } = state;
  const { connection } = session;
  if (!connection || !phase.live) return;
  connection.send(mapText(phase.live.match, phase.live.settings.mode));
  if (phase.name === "countdown") return;
  for (const { sceneText } of phase.live.match.walkers) if (sceneText) connection.send(sceneText);
  sendPhaseMessage(state, session);
}

function sendPlayersMatch(state: RoomState, session: Session, seat: Seat, connection: Connection): void {
  const { phase } = state;
  if (phase.name === "result" && !phase.live.lineup.seats.includes(seat))
    return session.send({ ...phase.result, slot: null });
  if (phase.live && phase.name !== "countdown") {
    const { match } = phase.live;
    const walker = ofSlot(match.walkers, seat.slot);
    if (walker.sceneText) connection.send(walker.sceneText);
    if (walker.reminder) session.send(walker.reminder);
    connection.send(viewText(match, walker));
  }
  sendPhaseMessage(state, session);
}

function sendPhaseMessage(state: RoomState, session: Session): void {
  const text = phaseText(state);
  if (text) session.connection?.send(text);
}
