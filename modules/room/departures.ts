// The ways in which people leave a match or a place, and the owner's ways of making them.
//
// A departure can take the room through two phases: the match ends, and then the players change. The clients must be told
// of both, so these functions call `update` themselves.
import type { Dismissal, Ending, ErrorCode } from "../protocol/messages";
import { frozen } from "../shared/frozen";
import { isIdle } from "./idle";
import { changePlayers, playersLosingSeats } from "./next-players";
import type { Seat, Session } from "./session";
import type { RoomState } from "./state";
import { callOff, finishMatch, returnToLobby, stopWaitingFor } from "./transitions";

/** The part of `Room` that these functions use. */
interface Room {
  readonly state: RoomState;
  update(): void;
}

/** How the room ends a match that the rules have not decided. A `cause` may be added to say why. */
const DRAW = frozen<Ending>({ winner: null, reason: "timeout" });

/** Every person has resigned or left, and bots do not play on by themselves. */
const ABANDONED = frozen<Ending>({ winner: null, reason: "forfeit" });

/** The `leave` command. */
export function leave(room: Room, session: Session): ErrorCode | undefined {
  const { seat } = session;
  if (session.place.role === "guest") return "forbidden";
  if (seat && room.state.phase.name === "running" && !room.state.matchIsUndecided) {
    seat.leaving = true;
    return undefined;
  }
  if (seat) quitMatch(room, seat);
  dismiss(room, [session]);
  return undefined;
}

/** Takes a player out of the match, if there is one, but not out of the seat. The rules decide whether the match ends. */
export function quitMatch(room: Room, seat: Seat, cause?: "owner"): undefined {
  const { state } = room;
  if (!state.choices.mode.dropIn) callOff(state, "leave", seat);
  const { live } = state.phase;
  if (!live || !state.playing) return;
  // If the rules have an outcome already, the owner's action only cuts the draw window short.
  const decided = live.match.outcome;
  if (!decided) live.quit(seat.slot);
  const outcome = decided ?? live.finalOutcome ?? (live.lineup.abandoned ? ABANDONED : undefined);
  if (outcome) return endMatch(room, cause && outcome.reason === "forfeit" ? { ...outcome, cause } : outcome);
  stopWaitingFor(state, seat);
  room.update();
}

/** Ends the match, or drops it if it is still counting down. Does nothing if there is none. */
export function endMatch(room: Room, ending: Ending): undefined {
  const { state } = room;
  const { phase } = state;
  if (phase.name === "lobby" || phase.name === "result") return;
  if (phase.name === "countdown") returnToLobby(state);
  else finishMatch(state, phase.live, ending);
  room.update();
  const leavers = state.seating.seatedPeople.filter(({ seat }) => seat?.leaving);
  for (const session of leavers) session.missedResult = undefined;
  if (leavers.length > 0) dismiss(room, leavers);
}

/** Ends the match in a draw because a time limit has passed. If some players had left it and others not, the result says which. */
export function timeOut(room: Room, cause?: "idle" | "overtime"): void {
  const { phase, seating, now } = room.state;
  const hasLeft = (seat: Seat): boolean => isIdle(seat, now) || !!phase.live?.absences.hasLeft(seat.slot, now);
  const left = seating.players.filter(hasLeft).map(({ slot }) => slot);
  if (left.length === 0 || left.length === seating.players.length) return endMatch(room, { ...DRAW, cause });
  endMatch(room, { ...DRAW, cause: cause === "idle" ? cause : undefined, left });
}

/** In a mode that pauses, idle players end the match in a draw. Otherwise they count as having quit. */
export function dismissIdle(room: Room, sessions: readonly Session[]): void {
  if (room.state.phase.live?.mode.onDisconnect === "pause") timeOut(room, "idle");
  else for (const { seat } of sessions) if (seat) quitMatch(room, seat);
  dismiss(room, sessions, "idle");
}

/** A disconnected person's time is up. One whose seat the queue is waiting for goes to its end, and any other is dismissed. */
export function removeAbsent(room: Room, session: Session): void {
  const { state } = room;
  const { seat } = session;
  if (seat && !state.playing && state.timetable.somebodyWaits)
    return seatNextPlayers(
      room,
      playersLosingSeats(state)
        .filter((other) => other !== seat)
        .concat(seat),
    );
  if (seat) quitMatch(room, seat);
  dismiss(room, [session], "away");
}

/** Returns to the lobby, and seats whoever plays next. */
export function seatNextPlayers(room: Room, losingSeats = playersLosingSeats(room.state)): undefined {
  const { state } = room;
  const readyAt = state.timetable.promisedAt(state.phase.name, state.now);
  returnToLobby(state);
  changePlayers(state, losingSeats, readyAt);
  state.timetable.startBreak(state.now);
  room.update();
}

/** The owner takes away a person's seat, place in the queue or observer's place. */
export function removePerson(room: Room, session: Session): void {
  if (session.seat) {
    session.seat.leaving = false;
    quitMatch(room, session.seat, "owner");
  }
  dismiss(room, [session], "owner");
}

/** The owner takes away the bots' seats, which ends any match that they are in. */
export function removeBots(room: Room): void {
  const { state } = room;
  for (const seat of state.seating.players.filter(({ bot }) => bot)) quitMatch(room, seat, "owner");
  endMatch(room, { ...DRAW, cause: "owner" });
  returnToLobby(state);
  state.seating.resetSeats();
  seatNextPlayers(room);
}

/** The owner ends any match, and empties the seats, the queue and the leaderboard. */
export function removeEveryone(room: Room): void {
  const { state } = room;
  if (state.phase.name === "countdown") returnToLobby(state);
  endMatch(room, { ...DRAW, cause: "owner" });
  if (state.phase.name === "lobby") state.phase.calledOff = undefined;
  state.leaderboard.clear();
  dismiss(room, state.seating.named(), "owner");
}

/**
 * Takes away these people's places. If that frees a seat outside a match, the room returns to the lobby and fills it. A
 * drop-in mode's result stays for the others.
 */
function dismiss(room: Room, sessions: readonly Session[], why?: Dismissal): void {
  const { state } = room;
  const { seating } = state;
  const nobodyStays = seating.seatedPeople.every((session) => sessions.includes(session));
  if (nobodyStays) endMatch(room, DRAW);
  const phaseStays = state.playing || (!nobodyStays && !!state.phase.live?.mode.dropIn);
  const freesSeat = !phaseStays && sessions.some(({ seat }) => seat);
  const losingSeats = freesSeat ? playersLosingSeats(state) : [];
  for (const session of sessions) seating.dismiss(session, why);
  if (!freesSeat) return room.update();
  seating.resetSeats();
  seatNextPlayers(room, losingSeats);
}
