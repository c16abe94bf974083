// An observer sees the whole map, so a device that plays a match may not also watch it.
import type { Session } from "./session";
import type { RoomState } from "./state";

/** An address that several players share is a router's, and says nothing about the devices behind it. */
export function playsOnSameDevice({ playing, seating }: RoomState, { device }: Session): boolean {
  return playing && !!device && seating.players.filter(({ session }) => session?.device === device).length === 1;
}

/** For when a match begins, and when somebody connects during one. */
export function dismissPlayingObservers(state: RoomState): void {
  const { seating } = state;
  for (const session of seating.observers.filter((observer) => playsOnSameDevice(state, observer)))
    seating.dismiss(session, "own_match");
}
