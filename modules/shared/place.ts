import type { Attendee } from "../protocol/roster";

/** What the owner is told that removing somebody would take from them: their role, or `match` if it would end a match. */
export function placeOf({ role }: Attendee, playing: boolean): string {
  return role === "player" && playing ? "match" : role;
}
