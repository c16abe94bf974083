// Every change of the room's phase: one function for each arrow of the diagram in docs/architecture.md. They only change
// the state. `Room.update` tells the clients afterwards.
import { encode } from "../encode";
import { LIMITS } from "../limits";
import type { Settings } from "../protocol/commands";
import type { CalledOff, Ending, ErrorCode, Result } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { betweenPeople, countsAs, rankingOf } from "../shared/ranking";
import { hasWon, ofSlot } from "../shared/slots";
import { TUNING } from "../tuning";
import type { LiveMatch } from "./live-match";
import { mazeLine, resultLine } from "./match-log";
import { MissedResult } from "./missed-result";
import { fitSeats } from "./next-players";
import { prepareMatch } from "./prepare-match";
import type { Seat } from "./session";
import type { Phase, RoomState } from "./state";

/** Lobby or result → countdown. If no maze can be made, the room is in the lobby instead. */
export function startCountdown(state: RoomState, settings: Settings): ErrorCode | undefined {
  // The last maze goes before the next is made, because the board has no RAM for two.
  returnToLobby(state);
  if (state.choices.mode.dropIn) seatEverybody(state);
  const live = prepareMatch(state, settings);
  if (typeof live === "string") {
    enter(state, { name: "lobby", failure: live });
    state.timetable.startBreak(state.now);
    return "generation_failed";
  }
  state.matchNumber++;
  enter(state, { name: "countdown", live, startsAt: state.now + TUNING.countdownMs });
  return undefined;
}

/** Countdown → lobby. Does nothing in any other phase. */
export function callOff(state: RoomState, reason: CalledOff["reason"], seat?: Seat): void {
  if (state.phase.name !== "countdown") return;
  returnToLobby(state);
  enter(state, { name: "lobby", calledOff: { reason, name: seat?.name } });
  state.dependencies.log(`match ${state.matchNumber} is called off (${reason})`);
}

/** Countdown → running. */
export function beginPlay(state: RoomState): void {
  if (state.phase.name !== "countdown") return;
  const { live, startsAt } = state.phase;
  for (const session of state.seating.seatedPeople) session.missedResult = undefined;
  for (const seat of state.seating.players) seat.heardAt = state.now;
  live.runFrom(startsAt);
  enter(state, { name: "running", live });
}

/** Running or paused → paused. Nobody waits for a player who is out of the match. */
export function waitForPlayer(state: RoomState, live: LiveMatch, seat: Seat): void {
  if (ofSlot(live.match.walkers, seat.slot).out) return;
  live.absences.begin(seat.slot, state.now);
  pauseOrResume(state, live);
}

/** Paused → running, unless another player is still away. Does nothing in any other phase. */
export function stopWaitingFor(state: RoomState, seat: Seat): void {
  const { phase } = state;
  if (phase.name !== "paused") return;
  phase.live.absences.end(seat.slot, state.now);
  pauseOrResume(state, phase.live);
}

/** Running or paused → result. If the rules have already decided the match, their outcome stands and not the `proposed`. */
export function finishMatch(state: RoomState, live: LiveMatch, proposed: Ending): void {
  const { seating, matchNumber, now } = state;
  const { seed, time, outcome } = live.match;
  const ending = outcome && outcome.reason !== proposed.reason ? outcome : proposed;
  const replay = live.finish(ending);
  countWins(state, live, ending);
  const { lineup, wins: score } = live;
  const outline = { seed, duration: time, replay, players: lineup.players, match: matchNumber, score };
  const result: Result = { t: "result", ...ending, ...outline, ranking: rankingOf(lineup) };
  state.timetable.endedAt = now;
  if (state.timetable.somebodyWaits && ending.reason === "exit") state.matchLengths.record(live.settings, time);
  state.dependencies.log(mazeLine(matchNumber, live.match.maze));
  state.dependencies.log(resultLine(result));

  const text = encode(result);
  for (const { session, slot } of seating.players)
    if (session) session.missedResult = new MissedResult(text, slot, now);
  enter(state, { name: "result", live, result, text });
}

/** Result or countdown → lobby. In the lobby it changes nothing. */
export function returnToLobby(state: RoomState): void {
  const { phase, seating } = state;
  if (phase.name === "lobby") return;
  for (const seat of seating.players) seat.wantsRematch = false;
  // Somebody has left a match that went on without them, or its result.
  const slots = Math.max(phase.live.match.walkers.length, seating.players.at(-1)?.slot ?? 0);
  if (seating.players.length < slots) seating.resetSeats();
  enter(state, { name: "lobby" });
}

/** Seats the queue, and makes up the number with bots. */
function seatEverybody(state: RoomState): void {
  const { seating, choices, now } = state;
  const { min } = choices.mode.players;
  fitSeats(state, now);
  if (seating.players.length < min) seating.setBots(choices.botLevel, min);
}

function pauseOrResume(state: RoomState, live: LiveMatch): void {
  const { phase, now } = state;
  const absence = live.absences.first;
  const since = phase.name === "paused" ? phase.since : now;
  if (absence) return enter(state, { name: "paused", live, absence, since });
  // The idle check leaves out a reload, and starts anew after a longer pause.
  const excused = now - since < LIMITS.reloadMs ? now - since : Infinity;
  for (const seat of state.seating.players) seat.heardAt = Math.min(now, seat.heardAt + excused);
  live.runFrom(now);
  enter(state, { name: "running", live });
}

/** Every win counts for the score. Streaks and the leaderboard count only matches between people. */
function countWins({ seating, leaderboard }: RoomState, live: LiveMatch, ending: Ending): void {
  const { players } = live.lineup;
  const counts = betweenPeople(players);
  const ranked = (slot: Slot): boolean => counts && !!countsAs(ending, slot);
  for (const seat of seating.players) {
    const won = hasWon(ending, seat.slot);
    if (won) seat.wins++;
    if (ranked(seat.slot)) seat.streak = won ? seat.streak + 1 : 0;
  }
  const results = live.lineup.seats
    .filter(({ bot, slot }) => !bot && ranked(slot))
    .map(({ name, hero, slot }) => ({ name, hero, won: hasWon(ending, slot) }));
  if (results.length > 0) leaderboard.record(results, seating.names());
}

function enter(state: RoomState, phase: Phase): void {
  state.phase.live?.cancelHeldMoves();
  state.phase = phase;
}
