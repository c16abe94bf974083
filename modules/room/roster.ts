import type { Attendee } from "../protocol/roster";
import type { Seating } from "./seating";
import type { Session } from "./session";

/** The id of a bot, which has no session. */
export const BOT_ID = 0;

/** Everyone in the room: the players, the queue, the observers and the guests. */
export function roster({ players, queue, observers, guests }: Seating): Attendee[] {
  const seated = players.map(({ session, name, slot }): Attendee =>
    session ? { ...attendee(session), slot } : { id: BOT_ID, role: "player", connected: true, name, slot, bot: true },
  );
  return seated.concat(queue.concat(observers, guests).map(attendee));
}

function attendee({ id, place, connection, away, name }: Session): Attendee {
  return { id, role: place.role, connected: !!connection, away: away || undefined, name };
}
