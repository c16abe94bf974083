// Every change of the room's phase: one function for each arrow of the diagram in docs/architecture.md. They only change
// the state. `Room.update` tells the clients afterwards.
import type { Settings } from "../protocol/commands";
import type { CalledOff, Ending, ErrorCode, Result } from "../protocol/messages";
import { hasWon, ofSlot } from "../shared/slots";
import { TUNING } from "../tuning";
import type { LiveMatch } from "./live-match";
import { resultLine } from "./match-log";
import { MissedResult } from "./missed-result";
import { prepareMatch } from "./prepare-match";
import type { Seat } from "./session";
import type { Phase, RoomState } from "./state";

/** Lobby or result → countdown. If no maze can be made, the room is in the lobby instead. */
export function startCountdown(room: RoomState, settings: Settings): ErrorCode | undefined {
  // The last maze goes before the next is made, because the board has no RAM for two.
  returnToLobby(room);
  const live = prepareMatch(room, settings);
  if (typeof live === "string") {
    enter(room, { name: "lobby", failure: live });
    room.timetable.startBreak(room.now);
    return "generation_failed";
  }
  room.matchNumber++;
  enter(room, { name: "countdown", live, startsAt: room.now + TUNING.countdownMs });
  return undefined;
}

/** Countdown → lobby. Does nothing in any other phase. */
export function callOff(room: RoomState, reason: CalledOff["reason"], seat?: Seat): void {
  if (room.phase.name !== "countdown") return;
  enter(room, { name: "lobby", calledOff: { reason, name: seat?.name } });
  room.dependencies.log(`match ${room.matchNumber} is called off (${reason})`);
}

/** Countdown → running. */
export function beginPlay(room: RoomState): void {
  if (room.phase.name !== "countdown") return;
  const { live, startsAt } = room.phase;
  for (const session of room.seating.seatedPeople) session.missedResult = undefined;
  live.runFrom(startsAt);
  enter(room, { name: "running", live });
}

/** Running or paused → paused. Nobody waits for a player who is out of the match. */
export function waitForPlayer(room: RoomState, live: LiveMatch, seat: Seat): void {
  if (ofSlot(live.match.walkers, seat.slot).out) return;
  live.absences.begin(seat.slot, room.now);
  pauseOrResume(room, live);
}

/** Paused → running, unless another player is still away. Does nothing in any other phase. */
export function stopWaitingFor(room: RoomState, seat: Seat): void {
  const { phase } = room;
  if (phase.name !== "paused") return;
  phase.live.absences.end(seat.slot, room.now);
  pauseOrResume(room, phase.live);
}

/** Running or paused → result. If the rules have already decided the match, their outcome stands and not the `proposed`. */
export function finishMatch(room: RoomState, live: LiveMatch, proposed: Ending): void {
  const { seating, matchNumber, now } = room;
  const { seed, time, outcome } = live.match;
  const ending = outcome && outcome.reason !== proposed.reason ? outcome : proposed;
  const replay = live.finish(ending);
  countWins(room, live, ending);
  const { players, score } = live;
  const result: Result = { t: "result", ...ending, seed, duration: time, replay, players, match: matchNumber, score };
  room.timetable.matchEnded(result, now);
  room.dependencies.log(resultLine(result));

  const text = JSON.stringify(result);
  for (const { session, slot } of seating.players)
    if (session) session.missedResult = new MissedResult(text, slot, now);
  enter(room, { name: "result", live, result });
}

/** Result or countdown → lobby. In the lobby it changes nothing. */
export function returnToLobby(room: RoomState): void {
  const { phase, seating } = room;
  if (phase.name === "lobby") return;
  for (const seat of seating.players) seat.wantsRematch = false;
  // Somebody left a match that went on without them.
  if (seating.players.length < phase.live.match.walkers.length) seating.resetSeats();
  enter(room, { name: "lobby" });
}

function pauseOrResume(room: RoomState, live: LiveMatch): void {
  const { phase } = room;
  const absence = live.absences.first;
  if (!absence) {
    live.runFrom(room.now);
    enter(room, { name: "running", live });
  } else if (phase.name !== "paused" || phase.absence !== absence) enter(room, { name: "paused", live, absence });
}

/** Every win counts for the score. Streaks and the leaderboard count only matches between people that were played out. */
function countWins({ seating, leaderboard }: RoomState, live: LiveMatch, ending: Ending): void {
  const ranked = ending.reason !== "network" && !live.players.some(({ bot }) => bot);
  for (const seat of seating.players) {
    const won = hasWon(ending, seat.slot);
    if (won) seat.wins++;
    if (ranked) seat.streak = won ? seat.streak + 1 : 0;
  }
  const results = live.players.map(({ name }, index) => ({ name, won: hasWon(ending, index + 1) }));
  if (ranked) leaderboard.record(results, seating.names());
}

function enter(room: RoomState, phase: Phase): void {
  room.phase.live?.cancelHeldMoves();
  room.phase = phase;
  // The idle check counts from the start of play, and from the end of each pause.
  for (const seat of room.seating.players) seat.heardAt = room.now;
}
