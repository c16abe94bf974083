// The idle check. While somebody waits, a player who has stopped playing is asked to answer, and otherwise loses the seat.
import { LIMITS } from "../limits";
import { ofSlot } from "../shared/slots";
import type { Seat, Session } from "./session";
import type { RoomState } from "./state";

/** Whether the check applies now. */
export function checksIdleness({ phase, timetable }: RoomState): boolean {
  return phase.name === "running" && timetable.somebodyWaits;
}

/** When the check next needs to run. A command only puts that off, so no move has to work it out again. */
export function nextIdleCheck(room: RoomState): number {
  if (!checksIdleness(room)) return Infinity;
  const times = room.seating.players.map((seat) => seat.idleUntil ?? askAt(room, seat));
  // A player who stops `thinking` gets the shorter limit, so look again at least that often.
  return Math.min(room.now + LIMITS.idleMs, ...times);
}

/** Asks the players who have been silent for too long. Returns whether there were any. */
export function askSilentPlayers(room: RoomState): boolean {
  const silent = room.seating.players.filter((seat) => !seat.idleUntil && room.now >= askAt(room, seat));
  for (const seat of silent) seat.idleUntil = room.now + LIMITS.idleAnswerMs;
  return silent.length > 0;
}

/** Those who were asked and have not answered in time. */
export function idlePlayers({ seating, now }: RoomState): Session[] {
  return seating.seatedPeople.filter(({ seat }) => now >= (seat?.idleUntil ?? Infinity));
}

function askAt({ phase }: RoomState, { bot, slot, heardAt }: Seat): number {
  const walker = phase.live && ofSlot(phase.live.match.walkers, slot);
  if (bot || !walker || walker.out) return Infinity;
  return heardAt + (walker.thinking ? LIMITS.panelIdleMs : LIMITS.idleMs);
}
