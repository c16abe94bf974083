// Who gives up a seat to those who wait, and who gets it.
import { LIMITS } from "../limits";
import type { Outcome } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { rival } from "../shared/geometry";
import type { SeatedPlayer, Seating } from "./seating";
import type { Session } from "./sessions";

/** The slots that a result frees, in the order in which their players join the queue. */
export function whoGoes(seating: Seating, result: Outcome | undefined): Slot[] {
  if (!result || !seating.queue.next) return [];
  // The person has yet to play anybody.
  if (seating.at(2)?.bot) return [2];
  const { winner } = result;
  // Player 1 has always sat for longer.
  if (!winner) return [2, 1];
  return (seating.at(winner)?.streak ?? 0) < LIMITS.streak ? [rival(winner)] : [rival(winner), winner];
}

/** The same, less one whom a queue that is too short would seat again at once. */
export function whoSitsOut(seating: Seating, result: Outcome | undefined): Slot[] {
  const going = whoGoes(seating, result);
  if (going.length <= seating.queue.sessions.filter(({ connection }) => connection).length) return going;
  const back = going.find((slot) => {
    const session = seating.at(slot)?.session;
    return session?.connection && session.queueName !== undefined;
  });
  return going.filter((slot) => slot !== back);
}

/**
 * Outside a match: makes guests of the `leavers`, sends the `going` to the end of the queue, and fills the seats from
 * its head. Returns the sessions whose role or seat has changed.
 */
export function changeSeats(seating: Seating, going: readonly Slot[], leavers: readonly Session[]): Session[] {
  const { queue, players } = seating;
  const before = [...players];
  const goers = going.map((slot) => seating.at(slot)?.session);
  for (const session of leavers) seating.dismiss(session);
  for (const session of goers) if (session?.role === "player") seating.requeue(session);

  for (let next; (next = queue.next) && seating.seatFree(true);) {
    const seated = seating.sit(next, next.queueName ?? "");
    if (!goers.includes(seated.session)) seated.called = true;
  }
  // The queue ends up too long only if those who went are away, and so could not fill the other seat.
  for (const session of queue.sessions.slice(LIMITS.queue)) {
    session.lostBy = "turn";
    seating.dismiss(session);
  }

  const moved = (player: SeatedPlayer | undefined): boolean => before.indexOf(player) !== players.indexOf(player);
  const sessions = [...before, ...players].filter(moved).flatMap((player) => player?.session ?? []);
  return [...sessions, ...leavers].filter((session, index, all) => all.indexOf(session) === index);
}
