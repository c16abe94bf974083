import type { Attendee } from "../protocol/roster";
import { SLOTS } from "../shared/geometry";
import type { Seating } from "./seating";
import type { Session } from "./sessions";

/** The id of a bot, which has no session. */
export const BOT_ID = 0;

/** Everyone in the room: the seats, the queue, the observers and the guests. */
export function roster(seating: Seating): Attendee[] {
  const players = SLOTS.flatMap((slot): Attendee | [] => {
    const player = seating.at(slot);
    if (!player) return [];
    const { session, name } = player;
    return session
      ? { ...attendee(session), name, slot }
      : { id: BOT_ID, role: "player", connected: true, name, slot, bot: true };
  });
  const others = seating.everyone().filter(({ role }) => role !== "player");
  return [...players, ...others.map(attendee)];
}

function attendee({ id, role, connection, queueName }: Session): Attendee {
  return { id, role, connected: !!connection, name: queueName };
}
