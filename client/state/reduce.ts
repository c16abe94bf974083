// The page's reducer. It is pure: the time and the modes' code are arguments.
import type { ModeName } from "../../modules/protocol/commands";
import type { Lobby, Result, ServerMessage, View, Welcome } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { observe } from "./observe";
import {
  atResult,
  NO_MATCH,
  playedAt,
  resultOf,
  START,
  type ConnectionStatus,
  type MatchState,
  type ModeInput,
  type Session,
  type State,
} from "./state";

export type Input =
  | ServerMessage
  | ModeInput
  | { t: "connection"; connection: ConnectionStatus }
  /** The result has been read. */
  | { t: "dismiss" }
  /** The page is about to connect as somebody else. */
  | { t: "switch" }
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
      return applyConnection(state, input.connection, context.now);
    case "welcome":
      return applyWelcome(state, input);
    case "switch":
      return START;
    case "party":
      return { ...state, party: input };
    case "waiting":
      return { ...state, waiting: input };
    case "key_held":
      return { ...state, match: { ...state.match, standEmpty: true } };
    case "lobby":
      return enterPhase(state, input, context.now);
    case "countdown":
      return { ...state, match: { ...NO_MATCH, number: state.match.number, countdown: input }, result: undefined };
    case "paused":
      return { ...state, match: { ...state.match, pause: input } };
    case "map":
    case "patch":
      return { ...state, match: observe(state, input, context.now) };
    case "event":
    case "scene":
      if (state.session.role === "observer") return { ...state, match: observe(state, input, context.now) };
      return { ...state, match: applyToPlayer(state, input, context) };
    case "view":
    case "panel":
      return { ...state, match: applyToPlayer(state, input, context) };
    case "mode_loaded":
      return { ...state, match: reduceMode(state.match, state.lobby, context) };
    case "result":
      return applyResult(state, input);
    case "dismiss":
      return { ...state, match: NO_MATCH, result: state.result && { ...state.result, dismissed: true } };
    // The lobby has already said that play goes on, or that the network is changing.
    case "resumed":
    case "notice":
    case "error":
    case "pong":
    case "kept":
      return state;
  }
}

function applyConnection(state: State, connection: ConnectionStatus, now: number): State {
  const { lobby } = state;
  // Each retry at a full server ends as a lost connection. Keep showing "full".
  if (state.connection === "full" && connection === "lost") return state;
  if (state.connection !== "online") return { ...state, connection };
  // Nobody can answer the idle check without a connection.
  const players = lobby?.players.map((seat) => seat && { ...seat, idleUntil: undefined }) ?? [];
  // While another tab holds the place, its person is not absent.
  const lostAt = connection === "replaced" ? undefined : now;
  return { ...state, connection, lostAt, lobby: lobby && { ...lobby, players } };
}

function applyWelcome(state: State, welcome: Welcome): State {
  const { token, role, slot, run, now } = welcome;
  const { match, lostAt = now } = state;
  // A player who was moved off their seat may not have read the result yet, so keep it.
  const moved = welcome.dismissed || (role === "queue" && state.session.role === "player");
  const known = token === state.session.token && (role === state.session.role || moved);
  return {
    ...state,
    connection: "online",
    lostAt: undefined,
    match: { ...match, absent: (match.absent ?? 0) + Math.max(0, now - lostAt) },
    session: { token, role, slot, run, dismissal: dismissalOf(state.session, welcome) },
    waiting: role === "queue" ? state.waiting : undefined,
    ...(!known && { match: NO_MATCH, result: undefined }),
  };
}

function dismissalOf(before: Session, { token, role, run, dismissed }: Welcome): Session["dismissal"] {
  if (role !== "guest") return undefined;
  if (dismissed) return dismissed;
  if (before.role !== "player" && before.role !== "queue") return before.dismissal;
  if (token === before.token) return undefined;
  // The server does not know this player at all.
  return run === before.run ? "away" : "restart";
}

/** Applies a lobby message. Its phase clears the pause and the result, so they need no message of their own. */
function enterPhase(state: State, lobby: Lobby, now: number): State {
  const { phase } = lobby;
  // A guest, or somebody in the queue, may be reading how their own match ended while others play the next.
  const { role } = state.session;
  const inPlay = (role === "player" || role === "observer") && phase !== "lobby" && phase !== "result";
  // A whole match can come and go while a page hears nothing.
  const outdated = state.match.number !== lobby.match;
  const gone = outdated || (phase === "lobby" && !resultOf(state));
  const match = gone ? NO_MATCH : state.match;
  return {
    ...state,
    lobby,
    match: {
      ...match,
      number: lobby.match,
      clock: { played: lobby.elapsed ?? playedAt(match.clock, now), since: phase === "running" ? now : undefined },
      pause: phase === "paused" ? match.pause : undefined,
    },
    result: inPlay || (outdated && role === "observer") ? undefined : state.result,
  };
}

/** A snapshot repeats the result. */
function applyResult(state: State, message: Result): State {
  const { result, session, match } = state;
  // If the room is still at a dismissed result, the `lobby` command was lost with the connection. Show the result
  // again.
  const known = result?.match === message.match && !(result.dismissed && atResult(state));
  return {
    ...state,
    match: { ...match, clock: { played: message.duration } },
    result: known ? result : { slot: session.slot, ...message },
  };
}

const seesEmptyStand = ({ things }: View, slot: Slot | null) =>
  things.some((it) => it.kind === "stand" && it.owner === slot) &&
  !things.some((it) => it.kind === "key" && it.owner === slot);

function applyToPlayer({ match, session: { slot }, lobby }: State, input: ModeInput, context: Context): MatchState {
  const next = { ...match, unread: [...match.unread, { input, now: context.now }] };
  if (input.t === "event") next.events = [...match.events, input];
  if (input.t === "scene") next.scene = input.scene;
  if (input.t === "view") {
    next.view = input;
    next.events = [];
    next.bearing = input.hint ?? match.bearing;
    next.standEmpty ||= input.carrying === slot || seesEmptyStand(input, slot);
  }
  return reduceMode(next, lobby, context);
}

function reduceMode(match: MatchState, lobby: Lobby | undefined, { modeOf }: Context): MatchState {
  const mode = lobby && modeOf(lobby.settings.mode);
  if (!mode) return match;
  const part = match.unread.reduce((before, { input, now }) => mode.reduce?.(before, input, now), match.part);
  return { ...match, part, unread: [] };
}
