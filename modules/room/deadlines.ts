// Everything that the room does by itself as time passes, apart from running the match.
import { LIMITS } from "../limits";
import { nextIdleCheck } from "./idle";
import { canStart } from "./lobby";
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
    | "absence";
  /** With `absence`: whose. */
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
  for (const session of absent(seating.seatedPeople).reverse()) consider(keptUntil(state, session), "absence", session);
  consider(nextIdleCheck(state), "idle");
  const phaseEnd = timetable.endOf(phase.name);
  if (phase.name !== "lobby") consider(phaseEnd, phase.name === "result" ? "result" : "overtime");
  else if (canStart(state)) consider(phaseEnd, "break");
  for (const session of absent(seating.queue)) consider(keptUntil(state, session), "absence", session);
  return next;
}

function absent(sessions: readonly Session[]): Session[] {
  return sessions.filter(({ connection }) => !connection);
}

function keptUntil({ phase, playing, timetable }: RoomState, { seat, disconnectedAt }: Session): number {
  if (!seat) return disconnectedAt + LIMITS.queueAwayMs;
  if (playing && phase.live?.mode.onDisconnect === "pause") return Infinity;
  // Time away during the last match does not count against the seat.
  const since = Math.max(disconnectedAt, timetable.endedAt);
  const lastSeen = seat.keeper ? Infinity : Math.max(since, seat.keeperClosedAt);
  return Math.min(lastSeen + LIMITS.absenceMs, since + LIMITS.awayMs, phase.live ? Infinity : timetable.absentSeatsEnd);
}
