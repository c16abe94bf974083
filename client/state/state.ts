// All that the page knows of the room, as plain data, and the questions that screens ask of it.
import type {
  Countdown,
  GameEvent,
  Happening,
  Lobby,
  Paused,
  Result,
  Role,
  SceneUpdate,
  LobbyPlayer,
  View,
  WholeMap,
} from "../../modules/protocol/messages";
import type { Pair, Slot } from "../../modules/protocol/things";

export type ConnectionStatus = "connecting" | "online" | "lost" | "full" | "replaced";

/** Who this page is to the server. Each `welcome` replaces it whole. */
export interface Session {
  token?: string;
  role: Role;
  slot: Slot | null;
  /** The server has said why it is about to go. */
  notice?: "network";
}

/** A result with the seats as they were, since it stays on screen after somebody leaves. */
export interface ShownResult extends Omit<Result, "t"> {
  slot: Slot | null;
  players?: Pair<Pick<LobbyPlayer, "name" | "bot"> | null>;
  /** The page was away until the room had moved on, so the lobby tells nothing of this match. */
  missed: boolean;
  dismissed?: boolean;
}

/** What a player's mode is told: their own messages, and what they do on its panels. */
export type ModeInput = View | GameEvent | SceneUpdate | { t: "panel"; change: unknown };

/** What an observer has been told of a match. A map among the entries is a fresh briefing on the same match. */
export interface MatchLog {
  map: WholeMap;
  entries: readonly { time: number; happening: Happening | WholeMap }[];
}

/** `played` milliseconds of play at the instant `since`, which is absent while play stands still. */
export interface PlayClock {
  played: number;
  since?: number;
}

export interface MatchState {
  clock: PlayClock;
  countdown?: Countdown;
  pause?: Paused;
  view?: View;
  /** The events that have come since `view`. The next view shows what they did. */
  events: readonly GameEvent[];
  /** The player knows that their key has left its stand. */
  standBare?: boolean;
  /** The mode's own state, and what has come for it while its code was on the way. */
  part?: unknown;
  unread: readonly { input: ModeInput; now: number }[];
  log?: MatchLog;
}

export interface State {
  connection: ConnectionStatus;
  session: Session;
  lobby?: Lobby;
  match: MatchState;
  result?: ShownResult;
}

export const NO_MATCH: MatchState = { clock: { played: 0 }, events: [], unread: [] };

export const START: State = { connection: "connecting", session: { role: "guest", slot: null }, match: NO_MATCH };

/** The state that a reloaded page starts from: only what the server's briefing will not tell it again. */
export function keptOf({ session, match: { clock, standBare, part, unread, log }, result }: State): State {
  return {
    ...START,
    session,
    match: { ...NO_MATCH, clock: { played: clock.played }, standBare, part, unread, log },
    result,
  };
}

export const resultOf = ({ result }: State) => (result?.dismissed ? undefined : result);

export const playedAt = ({ played, since }: PlayClock, now: number) => played + Math.max(0, now - (since ?? now));

export function screenOf(state: State) {
  const { connection, session, lobby, match } = state;
  if (connection === "replaced") return "replaced";
  // What was kept for a reload is shown only once the server has confirmed whose it is.
  if (!lobby) return "welcome";
  if (session.role === "observer") return "observer";
  if (resultOf(state)) return "result";
  if (session.role === "guest") return "welcome";
  if (lobby.phase === "lobby") return "lobby";
  if (lobby.phase !== "countdown" && match.view) return "running";
  return match.countdown ? "countdown" : "lobby";
}
