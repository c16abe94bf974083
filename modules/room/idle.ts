// The idle check. While somebody waits, a player who has stopped playing is asked to answer, and otherwise loses the seat.
import { LIMITS } from "../limits";
import { ofSlot } from "../shared/slots";
import type { Seat, Session } from "./session";
import type { RoomState } from "./state";

/** Whether the check applies now. */
export function checksIdleness({ phase, timetable }: RoomState): boolean {
  return phase.name === "running" && timetable.somebodyWaits;
}

/**
 * Stops asking players whether they are there, once the check does not apply. A reload stops the check too, so in a match
 * the question and its deadline are kept for `reloadMs` first.
 */
export function withdrawQuestions(state: RoomState): void {
  const { now } = state;
  state.idleCheckStoppedAt = checksIdleness(state) ? Infinity : Math.min(state.idleCheckStoppedAt, now);
  if (state.playing && now < state.idleCheckStoppedAt + LIMITS.reloadMs) return;
  state.seating.players.forEach((seat) => (seat.answerBy = undefined));
}

/** When the check next needs to run. A command only puts that off, so no move has to work it out again. */
export function nextIdleCheck(state: RoomState): number {
  const { players } = state.seating;
  if (!checksIdleness(state))
    return players.some(({ answerBy }) => answerBy) ? state.idleCheckStoppedAt + LIMITS.reloadMs : Infinity;
  const times = players.map((seat) => seat.answerBy ?? askAt(state, seat));
  // A player who stops `thinking` gets the shorter limit, so look again at least that often.
  return Math.min(state.now + LIMITS.idleMs, ...times);
}

/** Asks the players who have been silent for too long. Returns whether there were any. */
export function askSilentPlayers(state: RoomState): boolean {
  const silent = state.seating.players.filter((seat) => !seat.answerBy && state.now >= askAt(state, seat));
  for (const seat of silent) seat.answerBy = state.now + LIMITS.idleAnswerMs;
  return silent.length > 0;
}

/** Whether this player was asked, and has not answered in time. */
export function isIdle({ answerBy = Infinity }: Seat, now: number): boolean {
  return now >= answerBy;
}

export function idlePlayers({ seating, now }: RoomState): Session[] {
  return seating.seatedPeople.filter(({ seat }) => seat && isIdle(seat, now));
}

function askAt({ phase }: RoomState, { bot, slot, heardAt }: Seat): number {
  const walker = phase.live && ofSlot(phase.live.match.walkers, slot);
  if (bot || !walker || walker.out) return Infinity;
  return heardAt + (walker.thinking ? LIMITS.thinkingIdleMs : LIMITS.idleMs);
}
