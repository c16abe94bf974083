// The names that the page gives to events. The wire and the stored files have only `pickup` and `drop` for a key.
import type { GameEvent } from "../modules/protocol/messages";

export interface NamedEvent extends Omit<GameEvent, "t" | "kind"> {
  /** `robbed` has no message of its own: a player's page reports it when they first see their empty stand. */
  kind: GameEvent["kind"] | "theft" | "dropStolen" | "robbed";
}

/** Tells picking up or dropping somebody else's key from doing so with one's own. */
export function nameEvent(event: GameEvent): NamedEvent {
  if (event.owner === event.slot) return event;
  if (event.kind === "pickup") return { ...event, kind: "theft" };
  return event.kind === "drop" ? { ...event, kind: "dropStolen" } : event;
}
