// How long the room keeps a seat, a place in the queue and a name for somebody who is not connected to the game.
import { LIMITS } from "../limits";
import type { Session } from "./session";
import type { RoomState } from "./state";

/**
 * From when a disconnected person counts as gone, so that somebody present may have their place or their name. Time before
 * `notBefore` does not count against them.
 */
export function goneAt({ disconnectedAt, keeper, keeperClosedAt }: Session, notBefore = 0): number {
  const since = Math.max(disconnectedAt, notBefore);
  const lastSeen = keeper ? Infinity : Math.max(since, keeperClosedAt);
  return Math.min(lastSeen + LIMITS.absenceMs, since + LIMITS.awayMs);
}

export function isGone(session: Session, now: number): boolean {
  return !session.connection && now >= goneAt(session);
}

export function absent(sessions: readonly Session[]): Session[] {
  return sessions.filter(({ connection }) => !connection);
}

/** Of those who are disconnected, the one who is gone first. Of equals, it is the last in the list. */
export function longestAway(sessions: readonly Session[]): Session | undefined {
  return absent(sessions)
    .reverse()
    .sort((a, b) => goneAt(a) - goneAt(b))[0];
}

/** When a disconnected player loses the seat. A match that pauses has a limit of its own. */
export function seatKeptUntil({ phase, playing, timetable }: RoomState, session: Session): number {
  // A drop-in mode's rounds follow each other closely, so the time away during one must count, or a seat would never be freed.
  if (phase.live?.mode.dropIn) return playing ? Infinity : goneAt(session);
  if (playing && phase.live?.mode.onDisconnect === "pause") return Infinity;
  const neededAt = phase.live ? Infinity : timetable.seatNeededAt(session.disconnectedAt);
  // Time away during the last match does not count against the seat.
  return Math.min(goneAt(session, timetable.endedAt), neededAt);
}
