// Moves people between the seats and the queue. Which players go is up to the mode's rotation, in modules/rotation.ts.
import { LIMITS } from "../limits";
import { longestAway } from "./presence";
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

/**
 * In the lobby: sends those who lose their seats to the end of the queue, and fills the free seats from its head. Whoever
 * is called has until `readyAt` to get ready.
 */
export function changePlayers(state: RoomState, losingSeats: readonly Seat[], readyAt: number): void {
  const { seating, choices } = state;
  const somebodyWaits = seating.waiting.length > 0;
  const requeued = losingSeats.flatMap(({ session }) => session ?? []);
  for (const session of requeued) seating.enqueue(session, session.name ?? "");
  if (requeued.length > 0) seating.resetSeats();

  const staying = seating.seatedPeople.length;
  const somebodyIsCalled = somebodyWaits && staying < choices.mode.players.max;
  if (somebodyIsCalled || staying === 0 || choices.orphaned) choices.renew(staying + Number(somebodyIsCalled));
  fitSeats(state, readyAt, requeued);
}

/** Gives a person a free seat: in the lobby, or in any phase of a drop-in mode. */
export function sitDown({ phase, playing, seating, choices }: RoomState, session: Session, name: string): Seat {
  if (!phase.live) return seating.sit(session, name);
  if (!playing) {
    let slot = 1;
    while (seating.players.some((seat) => seat.slot === slot && !seat.bot)) slot++;
    return seating.sitAt(session, name, slot);
  }
  const seat = seating.sitAt(session, name, phase.live.lineup.slotFor(name, choices.mode.players.max));
  phase.live.admit(seat);
  return seat;
}

/**
 * In the lobby, or in a drop-in mode: seats as many people as the chosen mode has seats for. Those who come from the queue
 * are told that they are called, except the `requeued`, who have only just left their seats.
 */
export function fitSeats(state: RoomState, readyAt: number, requeued: readonly Session[] = []): void {
  const { seating, choices, now } = state;
  const { players, dropIn } = choices.mode;
  const seats = players.max;
  // Players who lose a seat because Player 1 chose a smaller mode have not had their turn, so they go first in line.
  seating.seatedPeople
    .slice(seats)
    .forEach((session, position) => seating.enqueue(session, session.name ?? "", position));
  for (const session of seating.waiting.slice(0, seats - seating.seatedPeople.length)) {
    const seat = sitDown(state, session, session.name ?? "");
    seat.called = !requeued.includes(session);
    if (seat.called && readyAt > now && !dropIn) seat.setReady(false, readyAt);
  }
  // The queue overflows only if the mode has lost seats, or those who went are disconnected and so left one empty.
  for (let last; (last = seating.queue[LIMITS.queue] && seating.queue.at(-1));) {
    const surplus = longestAway(seating.queue) ?? last;
    seating.dismiss(surplus, surplus.connection || requeued.includes(surplus) ? "turn" : "away");
  }
}
