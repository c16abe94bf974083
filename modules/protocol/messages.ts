import type { BotLevel, ModeName, Settings } from "./commands";
import type { ModePart } from "./modes";
import type { Party, Waiting } from "./party";
import type { Appearance, Area, Bearing, Cell, Hero, PickupKind, Region, SeenThing, Size, Slot, Thing } from "./things";

export type Role = "guest" | "player" | "observer" | "queue";
export type Phase = "lobby" | "countdown" | "running" | "paused" | "result";

export type ErrorCode =
  | "malformed"
  | "too_large"
  | "version"
  | "stale"
  | "forbidden"
  | "wrong_phase"
  | "name_invalid"
  | "name_taken"
  | "hero_taken"
  | "slots_full"
  /** A device that plays the present match cannot watch it. */
  | "own_match"
  | "not_ready"
  | "cooldown"
  | "blocked"
  | "empty_handed"
  | "rate_limited"
  | "generation_failed"
  /** Sent before close 4001: a newer connection holds this token. Do not retry. */
  | "replaced"
  /** Sent before close 1013: there is no room for another visitor just now. */
  | "server_full"
  | ModePart<"refusal">;

export interface Welcome {
  t: "welcome";
  token: string;
  seq: number;
  role: Role;
  slot: Slot | null;
  now: number;
  /** Differs each time that the server is started. */
  run: number;
  /** Why this guest has lost a seat or a place in the queue, unless it was by their own `leave`. */
  dismissed?: Dismissal;
  /** This player has just been given a seat from the queue. Sent once. */
  called?: true;
}

/**
 * `turn`: their turn ended while they were away, and the queue was full. `idle`: they did not answer the idle check.
 * `away`: they were disconnected for too long. `owner`: the board's owner freed the seat or the place. `own_match`: this
 * observer's device plays the present match.
 */
export type Dismissal = "turn" | "idle" | "away" | "owner" | "own_match";

/** To the connection of another page that keeps a seat or a place in the queue, whenever the room changes. */
export interface Kept {
  t: "kept";
  now: number;
  /** Present while others wait for this player, who must be back in the game by then. */
  until?: number;
  /** This person is in the queue, and gets no turn before they are back in the game. */
  passedOver?: true;
}

export interface Refusal {
  t: "error";
  code: ErrorCode;
  seq?: number;
  /** With `server_full`: about how many milliseconds to wait before connecting again. */
  retry?: number;
}

export interface LobbyPlayer {
  name: string;
  hero: Hero;
  ready: boolean;
  connected: boolean;
  /** Has asked for a rematch. */
  rematch?: true;
  /** Not connected to the game, but on another of the server's pages. */
  away?: true;
  bot?: BotLevel;
  /** The idle check: the player loses the seat at this time, unless they send a command. */
  idleUntil?: number;
  /** After a result with somebody waiting: gives up the seat at the lobby's `deadline`. */
  going?: true;
}

/** Why a countdown was called off, and who caused it. */
export interface CalledOff {
  reason: "disconnect" | "leave" | "network";
  name?: string;
}

/** What is being done to the board's Wi-Fi: another network, a new password for its own, a new name or country, or a reset. */
export type NetworkChange = "join" | "password" | "radio" | "forget" | "reset";

/** The room as a whole. Sent to everyone whenever any of it changes, in every phase. */
export interface Lobby {
  t: "lobby";
  phase: Phase;
  /** The number of the latest match of this run, from its countdown on; 0 before the first. */
  match: number;
  /** One item for each seat of the chosen mode; null for an empty seat. */
  players: readonly (LobbyPlayer | null)[];
  observers: number;
  settings: Settings;
  /**
   * Nobody waits for anybody in this mode. A newcomer sits down in any phase, bots make up the number at the start, nobody
   * has to be ready or connected, one `rematch` is enough, and any player may `start` while Player 1 is disconnected.
   */
  dropIn?: true;
  /** With `dropIn`: at the start, bots of this level make the players up to this number. */
  fill?: { players: number; bot: BotLevel };
  /** Each seat's wins since the players last changed. */
  score: readonly number[];
  cooldown: number;
  /** The numeric address for others to open, such as `http://192.0.2.1`. */
  address: string;
  /** Present when the server has a radio, and so a setup page. */
  wifi?: "joining" | "station" | "access_point" | "both";
  /** The check that the last maze failed, if no maze could be made. */
  failure?: string;
  calledOff?: CalledOff;
  /** Present while the change is under way. */
  change?: NetworkChange;
  /** Milliseconds of play as of this message, while a match runs or is paused. */
  elapsed?: number;
  /**
   * Present exactly while somebody in the queue is connected: when this phase ends by itself. In the lobby the
   * countdown begins then, or as soon after as all the players are connected; after a result the seats change; and a
   * match, from its countdown on, ends in a draw.
   */
  deadline?: number;
}

export interface Countdown {
  t: "countdown";
  now: number;
  startsAt: number;
  mode: ModeName;
}

export interface View {
  t: "view";
  /** The last `move`, `drop` or `act` of this player that was accepted; 0 before the first. */
  ack: number;
  radius: number;
  walls: string;
  /** A `Ground` for each character of `walls`, or just one if the whole square shares it. */
  ground: string;
  things: SeenThing[];
  carrying: Slot | null;
  vision: number;
  hint: Bearing | null;
  /** Declared hint: the region of the player's own stand, until they hold their key. */
  region?: Region;
  /** Declared hint: the bearing to the player's present goal. */
  guide?: Bearing;
  /** The player's cooldown, while it is not the lobby's. */
  cooldown?: number;
  /** The mode's own part, with the hints that it declares. */
  status?: ModePart<"status">;
}

export interface PlayerSnapshot extends Cell, Appearance {
  carrying: Slot | null;
  vision: number;
  /** In a mode that is won on points. */
  points?: number;
  /** Not in the maze just now, so nobody sees or meets them. */
  absent?: true;
}

export interface WholeMap extends Size {
  t: "map";
  mode: ModeName;
  walls: string;
  areas: Area[];
  things: Thing[];
  players: readonly PlayerSnapshot[];
  /** Milliseconds of play so far. */
  elapsed: number;
}

/** Apply `removed` before `added`. */
export interface Patch {
  t: "patch";
  /** The list grows when a newcomer drops in. */
  players?: readonly PlayerSnapshot[];
  added?: Thing[];
  removed?: Thing[];
}

/** `slot` is whom it happened to, and `owner` whose key. A meeting has `slot` only for observers: who walked in. */
export interface GameEvent {
  t: "event";
  kind:
    | "meeting"
    | "pickup"
    | "drop"
    | PickupKind
    | "exit_open"
    /** On one's own exit without the key. */
    | "exit_locked"
    /** Observers only: a key left by the opponent is back on its stand. */
    | "key_returned"
    /** Moved by other means than a step. */
    | "carried"
    /** A mode's narration. */
    | "story"
    | ModePart<"event">;
  slot?: Slot;
  owner?: Slot;
  line?: ModePart<"line">;
  /** Fills the blank in `line`. */
  value?: string | number;
}

/** One player's part of a mode. Only that mode looks inside it. */
export type Scene = ModePart<"scene">;

/** To that player and to observers, whenever it changes. */
export interface SceneUpdate {
  t: "scene";
  slot: Slot;
  scene: Scene;
}

export interface Paused {
  t: "paused";
  slot: Slot;
  now: number;
  deadline: number;
}

export interface Outcome {
  /** Null unless exactly one player has won. */
  winner: Slot | null;
  /** Present only when several players have won together. */
  winners?: readonly Slot[];
  /** `network`: the board's Wi-Fi is being changed. */
  reason: "exit" | "tie" | "timeout" | "forfeit" | "network" | ModePart<"reason">;
}

export interface Ending extends Outcome {
  /**
   * With `timeout`, if no connection was lost: a player did not answer, the queue had waited for too long, or the owner
   * erased everything. With `forfeit`, `owner` says that the loser did not give up: the owner freed their seat.
   */
  cause?: "idle" | "overtime" | "owner";
  /** With `timeout`: the players who had stopped playing or were disconnected. Absent unless somebody else stayed. */
  left?: readonly Slot[];
}

/** A player as a result or the history names them. */
export interface NamedPlayer {
  name: string;
  /** Absent in a match that was stored without heroes. Its players have heroes 1 and 2, by slot. */
  hero?: Hero;
  bot?: BotLevel;
}

/** One line of a ranking. */
export interface RankedPlayer extends NamedPlayer {
  points: number;
  /** Absent for somebody who left, and whose slot went to a newcomer. */
  slot?: Slot;
}

/** Somebody whose slot went to a newcomer in the middle of a match. */
export interface FormerPlayer extends NamedPlayer {
  slot: Slot;
  points: number;
  /** When it did, in milliseconds of play. */
  until: number;
}

export interface Result extends Ending {
  t: "result";
  seed: number;
  /** Milliseconds of play. */
  duration: number;
  /** The match's id in the history. */
  replay: number | null;
  /** As in the lobby when the match ended. The seats may change while a result is being read. */
  match: number;
  players: readonly NamedPlayer[];
  score: readonly number[];
  /** In a mode that is won on points: the best first. */
  ranking?: readonly RankedPlayer[];
  /**
   * In a result that the player may have missed: their slot in that match, which may not be their slot now. Null for a
   * player who has sat down since.
   */
  slot?: Slot | null;
}

/** What observers are sent during a match, and what a replay is made of. */
export type MatchUpdate = Patch | GameEvent | SceneUpdate;

/** Everything a server may send; on the wire each also has `"v":1`. */
export type ServerMessage =
  | Welcome
  | Refusal
  | Lobby
  | Party
  | Waiting
  | Kept
  | Countdown
  | View
  | WholeMap
  | MatchUpdate
  | Paused
  | Result
  /** Before the view in a snapshot, to a player who has held their own key in this match. */
  | { t: "key_held" }
  | { t: "resumed" }
  | { t: "pong"; now: number }
  /** To all: the board's Wi-Fi is about to change. */
  | { t: "notice"; kind: "network" };
