// The `join` command: a guest asks for a seat, a place in the queue or an observer's place.
import { LIMITS } from "../limits";
import { indexOfName, tidyName } from "../names/names";
import type { Command } from "../protocol/commands";
import type { ErrorCode } from "../protocol/messages";
import type { Hero } from "../protocol/things";
import { dealHero } from "./heroes";
import { sitDown } from "./next-players";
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
  return name === undefined ? "name_invalid" : joinToPlay(state, session, name, command.role === "queue", command.hero);
}

/**
 * Takes a free seat. One who `willWait` also takes a bot's seat, or else a place in the queue. Those who are gone keep
 * nobody out: a guest of the same name is taken for them, come back in another browser, and any guest may have their place.
 */
function joinToPlay(
  state: RoomState,
  session: Session,
  name: string,
  willWait: boolean,
  hero?: Hero,
): ErrorCode | undefined {
  const { seating, phase, now } = state;
  const { players, dropIn } = state.choices.mode;
  const named = seating.named();
  const namesake = named[indexOfName(seating.names(), name)];
  const seatIsHeld = !!namesake?.seat && state.playing && !dropIn;
  const former = namesake && isGone(namesake, now) && !seatIsHeld ? namesake : undefined;
  const seatsTaken = willWait || dropIn ? seating.seatedPeople.length : seating.players.length;
  // A drop-in mode has a seat for everybody whom the room holds.
  const getsSeat = !!dropIn || (phase.name === "lobby" && seatsTaken < players.max);
  if (former && (former.seat || (willWait && !getsSeat))) return seating.handOver(former, session);
  if (namesake && !former) return "name_taken";
  if (!getsSeat && !willWait) return "slots_full";

  const isFull = getsSeat
    ? named.length >= LIMITS.people
    : seating.queue.length >= Math.min(LIMITS.queue, LIMITS.people - seating.players.length);
  const gone = (dropIn ? named : seating.queue).filter((other) => isGone(other, now));
  const displaced = former ?? (isFull ? longestAway(gone) : undefined);
  if (isFull && !displaced) return "slots_full";
  if (displaced) seating.dismiss(displaced, "away");
  if (getsSeat) sitDown(state, session, name);
  else seating.enqueue(session, name);
  if (phase.name === "lobby" && getsSeat) phase.calledOff = undefined;
  dealHero(state, session, hero ?? former?.hero);
  return undefined;
}
