// The commands that set up the next match. Each changes the room's state, or says why not.
import type { BotLevel, Command, ModeName } from "../protocol/commands";
import type { ErrorCode } from "../protocol/messages";
import type { Seat } from "./session";
import type { RoomState } from "./state";
import { startCountdown } from "./transitions";

export type LobbyCommand = Command & { t: "ready" | "configure" | "bot" | "clear_table" | "start" };

/** Any player may say `ready`. The other commands are for Player 1. */
export function runLobbyCommand(state: RoomState, seat: Seat, command: LobbyCommand): ErrorCode | undefined {
  const { phase } = state;
  if (command.t !== "ready" && seat.slot !== 1) return "forbidden";
  if (phase.name !== "lobby") return "wrong_phase";
  switch (command.t) {
    case "start":
      return start(state, seat, command.mode);
    case "ready":
      seat.setReady(command.ready);
      break;
    case "configure":
      state.choices.choose(seat, command);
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

function start(state: RoomState, seat: Seat, mode: ModeName | undefined): ErrorCode | undefined {
  const allReady = state.seating.players.every(({ ready }) => ready);
  if (!allReady || !canStart(state, mode && state.dependencies.modes[mode])) return "not_ready";
  if (mode && mode !== state.choices.modeName) state.choices.choose(seat, { mode });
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
