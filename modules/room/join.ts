// The `join` command: a guest asks for a seat, a place in the queue or an observer's place.
import { LIMITS } from "../limits";
import { indexOfName, tidyName } from "../names/names";
import type { Command } from "../protocol/commands";
import type { ErrorCode } from "../protocol/messages";
import { playsOnSameDevice } from "./own-match";
import { isGone, longestAway } from "./presence";
import type { Session } from "./session";
import type { RoomState } from "./state";

export function join(state: RoomState, session: Session, command: Command & { t: "join" }): ErrorCode | undefined {
  if (session.place.role !== "guest") return "forbidden";
  if (command.role === "observer") {
    if (playsOnSameDevice(state, session)) return "own_match";
    return state.seating.observe(session) ? undefined : "slots_full";
  }
  const name = tidyName(command.name);
  return name === undefined ? "name_invalid" : joinToPlay(state, session, name, command.role === "queue");
}

/**
 * Takes a free seat. One who `willWait` also takes a bot's seat, or else a place in the queue. Those who are gone keep
 * nobody out: a guest of the same name is taken for them, come back in another browser, and any guest may have their place.
 */
function joinToPlay(state: RoomState, session: Session, name: string, willWait: boolean): ErrorCode | undefined {
  const { seating, phase, now } = state;
  const namesake = seating.named()[indexOfName(seating.names(), name)];
  const former = namesake && isGone(namesake, now) && !(namesake.seat && state.playing) ? namesake : undefined;
  const seatsTaken = willWait ? seating.seatedPeople.length : seating.players.length;
  const getsSeat = phase.name === "lobby" && seatsTaken < state.choices.mode.players.max;
  if (former && (former.seat || (willWait && !getsSeat))) return seating.handOver(former, session);
  if (namesake && !former) return "name_taken";

  const queueIsFull = seating.queue.length >= LIMITS.queue;
  const displaced = queueIsFull && !getsSeat ? longestAway(seating.queue.filter((it) => isGone(it, now))) : former;
  if (!getsSeat && (!willWait || (queueIsFull && !displaced))) return "slots_full";
  if (displaced) seating.dismiss(displaced, "away");
  if (getsSeat) {
    seating.sit(session, name);
    phase.calledOff = undefined;
  } else seating.enqueue(session, name);
  return undefined;
}
