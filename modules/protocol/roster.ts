import type { Role } from "./messages";
import type { Slot } from "./things";

/** Somebody in the room, as the board's owner sees them. */
export interface Attendee {
  /** Lasts as long as the session, and tells nothing of its token. A bot's is 0. */
  id: number;
  role: Role;
  connected: boolean;
  /** Not connected to the game, but on another of the server's pages. */
  away?: true;
  /** Only players and those in the queue have one. */
  name?: string;
  slot?: Slot;
  bot?: true;
}
