// Moves people between the seats and the queue. Which players go is up to the mode's rotation, in modules/rotation.ts.
import { LIMITS } from "../limits";
import type { Seat, Session } from "./session";
import type { RoomState } from "./state";

/** The players who give up their seats when the room leaves this result. None in any other phase. */
export function playersGoing({ phase, seating }: RoomState): Seat[] {
  if (phase.name !== "result") return [];
  const { rotation, players } = phase.live.mode;
  const waiting = seating.waiting.length;
  return rotation({ players: seating.players, outcome: phase.result, seats: players.max, waiting });
}

/** The same, less those who would get a seat again at once because the queue is too short to fill them all. */
export function playersSittingOut(room: RoomState): Seat[] {
  const { seating, choices } = room;
  const going = playersGoing(room);
  if (going.length === 0) return going;
  let spareSeats = choices.mode.players.max - (seating.players.length - going.length) - seating.waiting.length;
  return going.filter(({ session }) => !session?.connection || spareSeats-- <= 0);
}

/** In the lobby: sends the `going` to the end of the queue, and fills the free seats from its head. */
export function changePlayers(room: RoomState, going: readonly Seat[]): void {
  const { seating, choices } = room;
  const requeued = going.flatMap(({ session }) => session ?? []);
  for (const session of requeued) seating.enqueue(session, session.name ?? "");
  if (requeued.length > 0) seating.setBots(null, 0);

  const anybodyCalled = fitSeats(room, requeued);
  if (anybodyCalled) choices.forgetMap();
  if (anybodyCalled || seating.players.length === 0) {
    choices.choose({ mode: choices.defaultMode });
    fitSeats(room, requeued);
  }
}

/**
 * In the lobby: seats as many people as the chosen mode has seats for. Returns whether anybody was called from the
 * queue, other than the `requeued`, who have only just left their seats.
 */
export function fitSeats({ seating, choices }: RoomState, requeued: readonly Session[] = []): boolean {
  const seats = choices.mode.players.max;
  // Players who lose a seat to a change of mode have not had their turn, so they go to the head of the queue.
  seating.people.slice(seats).forEach((session, position) => seating.enqueue(session, session.name ?? "", position));

  let anybodyCalled = false;
  for (const session of seating.waiting.slice(0, seats - seating.people.length)) {
    const seat = seating.sit(session, session.name ?? "");
    seat.called = !requeued.includes(session);
    anybodyCalled ||= seat.called;
  }
  // The queue overflows only if the mode has lost seats, or those who went are disconnected and so left one empty.
  for (const session of seating.queue.slice(LIMITS.queue)) seating.dismiss(session, "turn");
  return anybodyCalled;
}
