// The commands that set up the next match. Each changes the room's state, or says why not.
import { LIMITS } from "../limits";
import { indexOfName, tidyName } from "../names/names";
import type { BotLevel, Command, ModeName } from "../protocol/commands";
import type { ErrorCode } from "../protocol/messages";
import type { Seat, Session } from "./session";
import type { RoomState } from "./state";
import { startCountdown } from "./transitions";

export type LobbyCommand = Command & { t: "ready" | "configure" | "bot" | "clear_table" | "start" };

/** `player` takes a free seat or is refused. `queue` also takes a bot's seat, or else a place in the queue. */
export function join(state: RoomState, session: Session, command: Command & { t: "join" }): ErrorCode | undefined {
  const { seating, phase } = state;
  if (session.place.role !== "guest") return "forbidden";
  if (command.role === "observer") return seating.observe(session) ? undefined : "slots_full";

  const name = tidyName(command.name);
  if (name === undefined) return "name_invalid";
  const willWait = command.role === "queue";
  const seatsTaken = willWait ? seating.seatedPeople.length : seating.players.length;
  const getsSeat = phase.name === "lobby" && seatsTaken < state.choices.mode.players.max;
  if (!getsSeat && !(willWait && seating.queue.length < LIMITS.queue)) return "slots_full";
  if (indexOfName(seating.names(), name) >= 0) return "name_taken";

  if (getsSeat) {
    seating.sit(session, name);
    phase.calledOff = undefined;
  } else seating.enqueue(session, name);
  return undefined;
}

/** Any player may say `ready`. The other commands are for Player 1. */
export function runLobbyCommand(state: RoomState, seat: Seat, command: LobbyCommand): ErrorCode | undefined {
  const { phase } = state;
  if (command.t !== "ready" && seat.slot !== 1) return "forbidden";
  if (phase.name !== "lobby") return "wrong_phase";
  switch (command.t) {
    case "start":
      return start(state, command.mode);
    case "ready":
      seat.ready = command.ready;
      break;
    case "configure":
      state.choices.choose(command);
      fitBots(state);
      phase.failure = undefined;
      break;
    case "clear_table":
      state.leaderboard.clear();
      break;
    case "bot": {
      const refusal = setBots(state, command.level);
      if (refusal) return refusal;
    }
  }
  phase.calledOff = undefined;
  return undefined;
}

/** After a result. The countdown starts when all the players have asked; a bot always agrees. */
export function askForRematch(state: RoomState, seat: Seat): ErrorCode | undefined {
  if (state.phase.name !== "result" || state.timetable.somebodyWaits) return "wrong_phase";
  seat.wantsRematch = true;
  const agreed = state.seating.players.every(({ wantsRematch, bot }) => wantsRematch || bot);
  return agreed && canStart(state) ? startCountdown(state, state.settings) : undefined;
}

/** Whether this mode can be played by those who are seated, and all of them are connected. */
export function canStart({ seating: { players }, choices }: RoomState, mode = choices.mode): boolean {
  const enough = players.length >= mode.players.min && players.length <= mode.players.max;
  return enough && players.every(({ connected, bot }) => connected && (!bot || mode.bot));
}

function start(state: RoomState, mode: ModeName | undefined): ErrorCode | undefined {
  const allReady = state.seating.players.every(({ ready }) => ready);
  if (!allReady || !canStart(state, mode && state.dependencies.modes[mode])) return "not_ready";
  state.choices.choose({ mode });
  return startCountdown(state, state.settings);
}

/** Bots make the players up to the least that the mode needs. */
function setBots({ seating, choices: { mode } }: RoomState, level: BotLevel | null): ErrorCode | undefined {
  if (seating.seatedPeople.length >= mode.players.min) return "slots_full";
  if (!mode.bot) return "forbidden";
  seating.setBots(level, mode.players.min);
  return undefined;
}

/** The chosen mode may have another number of seats than the last, or no bot. `Room.update` then fits the people. */
function fitBots({ seating, choices }: RoomState): void {
  const { players, bot } = choices.mode;
  const level = seating.players.at(-1)?.bot;
  if (level && (!bot || seating.players.length !== players.min)) seating.setBots(bot ? level : null, players.min);
}
