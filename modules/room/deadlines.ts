// Everything that the room does by itself as time passes, apart from running the match.
import { LIMITS } from "../limits";
import { nextIdleCheck } from "./idle";
import { canStart } from "./lobby";
import { absent, goneAt, seatKeptUntil } from "./presence";
import type { Session } from "./session";
import type { RoomState } from "./state";

export interface Deadline {
  readonly at: number;
  readonly kind:
    /** The history starts to record the match that is counting down. */
    | "recording"
    /** The countdown ends. */
    | "countdown"
    /** A paused match has waited too long. */
    | "pause"
    /** The idle check runs. */
    | "idle"
    /** Somebody waits, and the lobby, the match or the result has had its time. */
    | "break"
    | "overtime"
    | "result"
    /** A disconnected person loses a seat or a place in the queue. */
    | "absence"
    /** A disconnected person in the queue begins to count as gone. */
    | "gone"
    /** A player who was called has had the promised time to get ready. */
    | "ready"
    /** The queue is told its wait anew. */
    | "estimate";
  /** With `absence`, `gone` and `ready`: whose. */
  readonly session?: Session;
}

/** The earliest deadline. Of two at the same time, it is the one that comes first here. */
export function nextDeadline(state: RoomState): Deadline {
  const { phase, seating, timetable, now } = state;
  let next: Deadline = { at: Infinity, kind: "break" };
  const consider = (at: number, kind: Deadline["kind"], session?: Session): void => {
    if (at < next.at) next = { at, kind, session };
  };

  if (phase.name === "countdown") {
    if (phase.live.recordingPending) consider(now, "recording");
    else consider(phase.startsAt, "countdown");
  }
  if (phase.name === "paused") consider(phase.absence.deadline + 1, "pause");
  // Freeing one seat starts a new break, which may save another. Whoever has sat for longest gets that chance.
  for (let index = seating.players.length - 1, seat; (seat = seating.players[index]); index--) {
    const { session, readyAt } = seat;
    if (session && !session.connection) consider(seatKeptUntil(state, session), "absence", session);
    if (readyAt) consider(readyAt, "ready", session);
  }
  if (state.playing) consider(timetable.nextEstimate(now), "estimate");
  consider(nextIdleCheck(state), "idle");
  const phaseEnd = timetable.endOf(phase.name);
  if (phase.name !== "lobby") consider(phaseEnd, phase.name === "result" ? "result" : "overtime");
  else if (canStart(state)) consider(phaseEnd, "break");
  for (const session of absent(seating.queue)) {
    if (!session.gone) consider(goneAt(session), "gone", session);
    consider(session.disconnectedAt + LIMITS.queueAwayMs, "absence", session);
  }
  return next;
}
