// All that the page knows of the room, as plain data, and the questions that screens ask of it.
import type {
  Countdown,
  Dismissal,
  GameEvent,
  MatchUpdate,
  Lobby,
  NamedPlayer,
  Outcome,
  Paused,
  Result,
  Role,
  Scene,
  SceneUpdate,
  View,
  WholeMap,
} from "../../modules/protocol/messages";
import type { Party, Waiting } from "../../modules/protocol/party";
import type { Bearing, Slot } from "../../modules/protocol/things";

export type ConnectionStatus = "connecting" | "online" | "lost" | "full" | "replaced";

/** Who this page is to the server. */
export interface Session {
  token?: string;
  role: Role;
  slot: Slot | null;
  run?: number;
  /** Why this guest lost their seat or queue place, unless they left by themselves. */
  dismissal?: "restart" | Dismissal;
}

/** A result with this page's slot in that match, since it stays on screen after the seats have changed. */
export interface ShownResult extends Omit<Result, "t" | "slot"> {
  slot: Slot | null;
  dismissed?: boolean;
}

/** What a player's mode is told: their own messages, and what they do on its panels. */
export type ModeInput = View | GameEvent | SceneUpdate | { t: "panel"; change: unknown };

/** What an observer has been told of a match. A map among the entries is a fresh snapshot on the same match. */
export interface MatchLog {
  map: WholeMap;
  entries: readonly { time: number; update: MatchUpdate | WholeMap }[];
}

/** `played` milliseconds of play at the instant `since`, which is absent while play stands still. */
export interface PlayClock {
  played: number;
  since?: number;
}

export interface MatchState {
  /** The lobby's number for the match that all this is about. */
  number?: number;
  clock: PlayClock;
  countdown?: Countdown;
  pause?: Paused;
  /** The milliseconds that this page's earlier absences have taken. */
  absent?: number;
  view?: View;
  /** The player's latest scene. Only the mode looks inside it. */
  scene?: Scene;
  /** The events that have come since `view`. The next view shows what they did. */
  events: readonly GameEvent[];
  /** The player knows that their key has left its stand. */
  standEmpty?: boolean;
  /** What the last compass showed. */
  bearing?: Bearing;
  /** The mode's own state. `unread` holds the inputs that arrived before the mode's code did. */
  part?: unknown;
  unread: readonly { input: ModeInput; now: number }[];
  log?: MatchLog;
}

export interface State {
  connection: ConnectionStatus;
  /** When the connection went, on the server's clock. Present until the server answers again. */
  lostAt?: number;
  session: Session;
  lobby?: Lobby;
  party?: Party;
  /** Present while this page is in the queue. */
  waiting?: Waiting;
  match: MatchState;
  result?: ShownResult;
}

export const NO_MATCH: MatchState = { clock: { played: 0 }, events: [], unread: [] };

export const START: State = { connection: "connecting", session: { role: "guest", slot: null }, match: NO_MATCH };

/** The state that a reloaded page starts from: only what the server's snapshot does not repeat. */
export function savedState({ lostAt, session, match, result }: State, now?: number): State {
  const { number, clock, absent, scene, standEmpty, bearing, part, unread, log } = match;
  return {
    ...START,
    lostAt: lostAt ?? now,
    session,
    match: {
      ...NO_MATCH,
      number,
      clock: { played: clock.played },
      absent,
      scene,
      standEmpty,
      bearing,
      part,
      unread,
      log,
    },
    result,
  };
}

/** The items of a list of players, without the one of this slot. */
export const othersIn = <Item>(list: readonly Item[], slot: Slot) => list.filter((_, index) => index + 1 !== slot);

/** Empty for a draw. */
export const winnersOf = ({ winner, winners }: Outcome) => winners ?? (winner ? [winner] : []);

export const resultOf = ({ result }: State) => (result?.dismissed ? undefined : result);

/** The players whom slots stand for. A result has its own, whoever has the seats now. */
export const playersOnShow = (state: State): readonly (NamedPlayer | null)[] =>
  (resultOf(state) ?? state.lobby)?.players ?? [];

/** This page's own seat, or its place in the queue. */
export const ownEntry = ({ session, lobby, party, waiting }: State) =>
  session.slot ? lobby?.players[session.slot - 1] : waiting && party?.queue[waiting.place - 1];

/** Whether the room is still at the player's result, so that a rematch may follow. */
export const atResult = ({ session, lobby, result }: State) =>
  !!session.slot && lobby?.phase === "result" && lobby.match === result?.match;

/** Where the opponent of the result's match is now. Undefined for a bot, and for a match of more than two. */
export function rivalOf(state: State) {
  const { session, lobby, result } = state;
  const then = result?.slot && result.players.length === 2 && othersIn(result.players, result.slot)[0];
  if (!then || then.bot || !session.slot) return undefined;
  const [now] = othersIn(lobby?.players ?? [], session.slot);
  if (now?.name !== then.name || now.bot) return "gone";
  if (!now.connected) return now.away ? "away" : "offline";
  if (!atResult(state)) return "inLobby";
  return now.rematch && "eager";
}

/** Who takes a seat when a result's time is up. */
export function nextPlayers(lobby?: Lobby, party?: Party): string[] {
  const seats = lobby?.players.filter((seat) => seat?.going).length;
  return (party?.queue ?? []).flatMap(({ name, connected }) => (connected ? name : [])).slice(0, seats ?? 0);
}

/** An event under the page's name for it. The wire and the stored files have only `pickup` and `drop` for a key. */
export interface NamedEvent extends Omit<GameEvent, "t" | "kind"> {
  /** `robbed` has no message of its own: a player's page reports it when they first see their empty stand. */
  kind: GameEvent["kind"] | "theft" | "dropStolen" | "robbed";
}

/** Tells picking up or dropping somebody else's key from doing so with one's own. */
export function nameEvent(event: GameEvent): NamedEvent {
  if (event.owner === event.slot) return event;
  if (event.kind === "pickup") return { ...event, kind: "theft" };
  return event.kind === "drop" ? { ...event, kind: "dropStolen" } : event;
}

export const playedAt = ({ played, since }: PlayClock, now: number) => played + Math.max(0, now - (since ?? now));

export function screenOf(state: State) {
  const { connection, session, lobby, match } = state;
  if (connection === "replaced") return "replaced";
  if (connection === "full" && session.role === "guest") return "full";
  // What was kept for a reload is shown only once the server has confirmed whose it is.
  if (!lobby) return session.slot || session.role === "queue" ? "returning" : "welcome";
  if (session.role === "observer") return "observer";
  if (resultOf(state)) return "result";
  if (session.role === "guest") return "welcome";
  if (session.role === "queue") return "queue";
  if (lobby.phase === "lobby") return "lobby";
  if (lobby.phase !== "countdown" && match.view) return "running";
  if (match.countdown) return "countdown";
  // In a snapshot, the view comes some messages after the lobby.
  return lobby.elapsed === undefined ? "lobby" : "returning";
}
