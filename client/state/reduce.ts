// The one way that the page's state changes. It is pure: the time and the modes' code are arguments.
import type { ModeName } from "../../modules/protocol/commands";
import type { Lobby, MissedResult, Result, ServerMessage, View, Welcome } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { observe } from "./observe";
import {
  NO_MATCH,
  playedAt,
  resultOf,
  type ConnectionStatus,
  type MatchState,
  type ModeInput,
  type State,
} from "./state";

export type Input =
  | ServerMessage
  | ModeInput
  | { t: "connection"; connection: ConnectionStatus }
  /** The result has been read. */
  | { t: "dismiss" }
  | { t: "mode_loaded" };

export interface ModeReducer<Part = unknown> {
  /** A player's state in this mode, which is undefined when a match begins. It must be pure, and survive JSON. */
  reduce?(part: Part | undefined, input: ModeInput, now: number): Part;
}

export interface Context {
  /** The server's clock. */
  now: number;
  /** Undefined while the mode's code is on the way. */
  modeOf(name: ModeName): ModeReducer | undefined;
}

export function reduce(state: State, input: Input, context: Context): State {
  switch (input.t) {
    case "connection":
      // Each retry at a full server ends as a lost connection, and "full" is the better word for it.
      return state.connection === "full" && input.connection === "lost"
        ? state
        : { ...state, connection: input.connection };
    case "welcome":
      return greet(state, input);
    case "notice":
      return { ...state, session: { ...state.session, notice: input.kind } };
    case "lobby":
      return enterPhase(state, input, context.now);
    case "countdown":
      return { ...state, match: { ...NO_MATCH, countdown: input }, result: undefined };
    case "paused":
      return { ...state, match: { ...state.match, pause: input } };
    case "map":
    case "patch":
      return { ...state, match: observe(state, input, context.now) };
    case "event":
    case "scene":
      if (state.session.role === "observer") return { ...state, match: observe(state, input, context.now) };
      return { ...state, match: play(state, input, context) };
    case "view":
    case "panel":
      return { ...state, match: play(state, input, context) };
    case "mode_loaded":
      return { ...state, match: tellMode(state.match, state.lobby, context) };
    case "result":
    case "past_result":
      return finish(state, input);
    case "dismiss":
      return { ...state, match: NO_MATCH, result: state.result && { ...state.result, dismissed: true } };
    // The lobby's phase has already said that play goes on.
    case "resumed":
    case "error":
    case "pong":
      return state;
  }
}

function greet(state: State, { token, role, slot }: Welcome): State {
  const known = token === state.session.token && role === state.session.role;
  return {
    ...state,
    connection: "online",
    session: { token, role, slot },
    ...(!known && { match: NO_MATCH, result: undefined }),
  };
}

/** The phase alone decides what is still true, so nothing waits for a second message to take it away. */
function enterPhase(state: State, lobby: Lobby, now: number): State {
  const { phase } = lobby;
  // A guest may be reading how their own match ended while others play the next.
  const inPlay = state.session.role !== "guest" && phase !== "lobby" && phase !== "result";
  const gone = inPlay ? state.result : phase === "lobby" && !resultOf(state);
  const match = gone ? NO_MATCH : state.match;
  return {
    ...state,
    lobby,
    match: {
      ...match,
      clock: { played: playedAt(match.clock, now), since: phase === "running" ? now : undefined },
      pause: phase === "paused" ? match.pause : undefined,
    },
    result: inPlay ? undefined : state.result,
  };
}

/** A briefing repeats the result. A seed alone does not tell two matches apart, since a server may fix it. */
function finish(state: State, told: Result | MissedResult): State {
  const { result, lobby, session, match } = state;
  const known = result?.seed === told.seed && result.replay === told.replay && result.duration === told.duration;
  // The room is still at this result, so a wish to leave it was lost with the connection.
  const awaited = !("players" in told) && lobby?.phase === "result";
  const fresh = { slot: session.slot, players: lobby?.players, ...told, missed: "players" in told };
  return {
    ...state,
    match: { ...match, clock: { played: told.duration } },
    result: known && !(awaited && result.dismissed) ? result : fresh,
  };
}

const seesBareStand = ({ things }: View, slot: Slot | null) =>
  things.some((it) => it.kind === "stand" && it.owner === slot) &&
  !things.some((it) => it.kind === "key" && it.owner === slot);

function play({ match, session: { slot }, lobby }: State, input: ModeInput, context: Context): MatchState {
  const next = { ...match, unread: [...match.unread, { input, now: context.now }] };
  if (input.t === "event") next.events = [...match.events, input];
  if (input.t === "view") {
    next.view = input;
    next.events = [];
    next.standBare ||= input.carrying === slot || seesBareStand(input, slot);
  }
  return tellMode(next, lobby, context);
}

function tellMode(match: MatchState, lobby: Lobby | undefined, { modeOf }: Context): MatchState {
  const mode = lobby && modeOf(lobby.settings.mode);
  if (!mode) return match;
  const part = match.unread.reduce((before, { input, now }) => mode.reduce?.(before, input, now), match.part);
  return { ...match, part, unread: [] };
}
