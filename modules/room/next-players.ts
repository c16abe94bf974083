// Moves people between the seats and the queue. Which players go is up to the mode's rotation, in modules/rotation.ts.
import { LIMITS } from "../limits";
import type { Seat, Session } from "./session";
import type { RoomState } from "./state";

/** The players who give up their seats when the room leaves this result. None in any other phase. */
export function playersLosingSeats({ phase, seating }: RoomState): Seat[] {
  if (phase.name !== "result") return [];
  const { rotation, players } = phase.live.mode;
  const waiting = seating.waiting.length;
  return rotation({ players: seating.players, outcome: phase.result, seats: players.max, waiting });
}

/** The same, less those who would get a seat again at once because the queue is too short to fill them all. */
export function playersSittingOut(state: RoomState): Seat[] {
  const { seating, choices } = state;
  const going = playersLosingSeats(state);
  if (going.length === 0) return going;
  let spareSeats = choices.mode.players.max - (seating.players.length - going.length) - seating.waiting.length;
  return going.filter(({ session }) => !session?.connection || spareSeats-- <= 0);
}

/** In the lobby: sends those who lose their seats to the end of the queue, and fills the free seats from its head. */
export function changePlayers(state: RoomState, losingSeats: readonly Seat[]): void {
  const { seating, choices } = state;
  const requeued = losingSeats.flatMap(({ session }) => session ?? []);
  const staying = seating.seatedPeople.filter((session) => !requeued.includes(session));
  const somebodyIsCalled = seating.waiting.length > 0 && staying.length < choices.mode.players.max;
  if (somebodyIsCalled) choices.forgetMap();
  if (somebodyIsCalled || seating.seatedPeople.length === 0) choices.choose({ mode: choices.defaultMode });

  // The owner's default mode may have fewer seats than the last one.
  requeued.push(...staying.slice(choices.mode.players.max - Number(somebodyIsCalled)));
  for (const session of requeued) seating.enqueue(session, session.name ?? "");
  if (requeued.length > 0) seating.resetSeats();
  fitSeats(state, requeued);
}

/**
 * In the lobby: seats as many people as the chosen mode has seats for. Those who come from the queue are told that they
 * are called, except the `requeued`, who have only just left their seats.
 */
export function fitSeats({ seating, choices }: RoomState, requeued: readonly Session[] = []): void {
  const seats = choices.mode.players.max;
  // Players who lose a seat because Player 1 chose a smaller mode have not had their turn, so they go first in line.
  seating.seatedPeople
    .slice(seats)
    .forEach((session, position) => seating.enqueue(session, session.name ?? "", position));
  for (const session of seating.waiting.slice(0, seats - seating.seatedPeople.length)) {
    seating.sit(session, session.name ?? "").called = !requeued.includes(session);
  }
  // The queue overflows only if the mode has lost seats, or those who went are disconnected and so left one empty.
  for (const session of seating.queue.slice(LIMITS.queue)) seating.dismiss(session, "turn");
}
