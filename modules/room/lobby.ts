// The commands that set up the next match. Each changes the room's state, or says why not.
import type { BotLevel, Command, ModeName } from "../protocol/commands";
import type { ErrorCode } from "../protocol/messages";
import type { Seat } from "./session";
import type { RoomState } from "./state";
import { startCountdown } from "./transitions";

export type LobbyCommand = Command & { t: "ready" | "configure" | "bot" | "clear_table" | "start" };

/** Any player may say `ready`. The other commands are for Player 1, for whom nobody waits in a drop-in mode. */
export function runLobbyCommand(state: RoomState, seat: Seat, command: LobbyCommand): ErrorCode | undefined {
  const { phase } = state;
  const startsForAbsent = command.t === "start" && state.choices.mode.dropIn && !state.seating.players[0]?.connected;
  if (command.t !== "ready" && seat.slot !== 1 && !startsForAbsent) return "forbidden";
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

/** After a result. The countdown starts when all the players have asked, or in a drop-in mode when one has. A bot always agrees. */
export function askForRematch(state: RoomState, seat: Seat): ErrorCode | undefined {
  const { dropIn } = state.choices.mode;
  // Somebody else was quicker.
  if (dropIn && state.phase.name === "countdown") return undefined;
  if (state.phase.name !== "result" || state.timetable.somebodyWaits) return "wrong_phase";
  seat.wantsRematch = true;
  const agreed = dropIn ?? state.seating.players.every(({ wantsRematch, bot }) => wantsRematch || bot);
  return agreed && canStart(state) ? startCountdown(state, state.settings) : undefined;
}

/** Whether this mode can be played by those who are seated, and all whom it waits for are connected. */
export function canStart({ seating: { players }, choices }: RoomState, mode = choices.mode): boolean {
  if (mode.dropIn) return true;
  const enough = players.length >= mode.players.min && players.length <= mode.players.max;
  return enough && players.every(({ connected, bot }) => connected && (!bot || mode.bot));
}

function start(state: RoomState, seat: Seat, mode: ModeName | undefined): ErrorCode | undefined {
  const descriptor = mode ? state.dependencies.modes[mode] : state.choices.mode;
  const allReady = descriptor.dropIn ?? state.seating.players.every(({ ready }) => ready);
  if (!allReady || !canStart(state, descriptor)) return "not_ready";
  if (mode && mode !== state.choices.modeName) state.choices.choose(seat, { mode });
  return startCountdown(state, state.settings);
}

/** Bots make the players up to the least that the mode needs. */
function setBots({ seating, choices }: RoomState, level: BotLevel | null): ErrorCode | undefined {
  const { mode } = choices;
  if (seating.seatedPeople.length >= mode.players.min) return "slots_full";
  if (!mode.bot) return "forbidden";
  seating.setBots(level, mode.players.min);
  choices.botLevel = level ?? choices.botLevel;
  return undefined;
}

/** The chosen mode may have another number of seats than the last, or no bot. `Room.update` then fits the people. */
function fitBots({ seating, choices }: RoomState): void {
  const { players, bot } = choices.mode;
  const level = seating.players.at(-1)?.bot;
  if (level && (!bot || seating.players.length !== players.min)) seating.setBots(bot ? level : null, players.min);
}
