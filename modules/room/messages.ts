// The room's state as messages. These functions only read it.
import { concat } from "../bytes/engine";
import { encode, MESSAGE_START } from "../encode";
import { DEFAULT_MODE } from "../modes";
import type { Kept, LobbyPlayer } from "../protocol/messages";
import type { QueueEntry, Waiting } from "../protocol/party";
import { playersLosingSeats, playersSittingOut } from "./next-players";
import { seatKeptUntil } from "./presence";
import type { Seat, Session } from "./session";
import type { RoomState } from "./state";

/** The two long messages that are the same for every client. Each is made once, when it is first read. */
export class RoomTexts {
  readonly #state: RoomState;
  #lobby: string | undefined;
  #party: string | undefined;

  constructor(state: RoomState) {
    this.#state = state;
  }

  get lobby(): string {
    return (this.#lobby ??= lobbyText(this.#state));
  }

  get party(): string {
    return (this.#party ??= partyText(this.#state));
  }
}

export function lobbyText(state: RoomState): string {
  const { phase, seating, timetable, choices } = state;
  const { players: seats, dropIn } = choices.mode;
  const going = playersSittingOut(state);
  const players = Array<LobbyPlayer | null>(seats.max).fill(null);
  const score = players.map(() => 0);
  for (const seat of seating.players) {
    players[seat.slot - 1] = lobbyPlayer(seat, going.includes(seat));
    score[seat.slot - 1] = seat.wins;
  }
  return encode({
    t: "lobby",
    phase: phase.name,
    match: state.matchNumber,
    players,
    observers: seating.observers.length,
    settings: state.settings,
    dropIn,
    fill: dropIn && { players: seats.min, bot: choices.botLevel },
    score,
    cooldown: state.cooldown,
    ...(phase.name === "lobby" && { failure: phase.failure, calledOff: phase.calledOff }),
    elapsed: phase.name === "running" || phase.name === "paused" ? phase.live.match.time : undefined,
    deadline: timetable.somebodyWaits ? timetable.endOf(phase.name) : undefined,
    ...state.dependencies.getAddress(),
  });
}

function lobbyPlayer(seat: Seat, going: boolean): LobbyPlayer {
  const { name, hero, connected, answerBy, bot } = seat;
  const away = !!seat.session?.away;
  const player: LobbyPlayer = { name, hero, ready: seat.ready && !away, connected };
  if (answerBy) player.idleUntil = answerBy;
  if (going) player.going = true;
  if (bot) player.bot = bot;
  if (seat.wantsRematch) player.rematch = true;
  if (away) player.away = true;
  return player;
}

/** A `Party`. */
export function partyText({ seating, leaderboard }: RoomState): string {
  const queue = seating.queue.map(({ name = "", hero, connection, gone }): QueueEntry => ({
    name,
    hero,
    connected: !!connection,
    gone: gone || undefined,
  }));
  return concat(MESSAGE_START, '"party","queue":', JSON.stringify(queue), ',"table":', leaderboard.json, "}");
}

/** Tells each of these connected people where they stand in the queue. This is all that the queue learns of a match. */
export function waitingMessages(state: RoomState, sessions: readonly Session[]): Waiting[] {
  const { phase, seating, choices, timetable, matchLengths, now } = state;
  const { queue, waiting } = seating;
  const { live } = phase;
  const winner = phase.name === "result" ? phase.result.winner : undefined;
  const match = live && { elapsed: live.match.time, carrying: live.carrying, winner };
  // A result says how many seats it frees. Every other change of players is guessed to free one.
  const staying = seating.players.length - playersLosingSeats(state).length;
  const freed = phase.name === "result" ? choices.mode.players.max - staying : 1;
  const firstMs = timetable.likelyWait(phase.name, matchLengths.likelyMs(state.settings), match?.elapsed ?? 0, now);
  // Nobody knows what later players will choose, so their matches are guessed to have the defaults.
  const laterMs = timetable.turnMs(matchLengths.likelyMs({ mode: choices.defaultMode ?? DEFAULT_MODE, map: "short" }));
  return sessions.map((session) => {
    const laterTurns = Math.max(0, waiting.indexOf(session) + 1 - freed);
    const wait = firstMs + laterTurns * laterMs;
    return { t: "waiting", now, place: queue.indexOf(session) + 1, wait, next: laterTurns === 0 || undefined, match };
  });
}

/** For a person's keeper. Others wait for an absent player in a paused match, and in the lobby while there is a queue. */
export function keptMessage(state: RoomState, session: Session): Kept {
  const { phase, timetable, now } = state;
  const { seat, connection } = session;
  const kept: Kept = { t: "kept", now };
  if (connection) return kept;
  if (!seat) kept.passedOver = true;
  else if (phase.name === "paused") kept.until = phase.live.absences.of(seat.slot)?.deadline;
  else if (phase.name === "lobby" && timetable.somebodyWaits) kept.until = seatKeptUntil(state, session);
  return kept;
}

/** The message that players and observers get with the present phase, if it has one. */
export function phaseText({ phase, now }: RoomState): string | undefined {
  switch (phase.name) {
    case "countdown":
      return encode({ t: "countdown", now, startsAt: phase.startsAt, mode: phase.live.settings.mode });
    case "paused":
      return encode({ t: "paused", slot: phase.absence.slot, now, deadline: phase.absence.deadline });
    case "result":
      return phase.text;
    default:
      return undefined;
  }
}
