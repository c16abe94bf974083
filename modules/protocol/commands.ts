import type { Modes } from "./modes";
import type { Direction, Hero } from "./things";

export type ModeName = keyof Modes;
export type MapName = "short" | "medium" | "full";
export type BotLevel = "easy" | "normal" | "hard";

/** What Player 1 chooses in the lobby. */
export interface Settings {
  mode: ModeName;
  map: MapName;
  /** Whether a player who has searched for long is shown a bearing. */
  hints: boolean;
}

/** What a player does inside a match. */
export type Play =
  /** With `hold`, a move that arrives inside the cooldown waits for its end instead of being refused. */
  { t: "move"; dir: Direction; hold?: boolean } | { t: "drop" } | { t: "act"; action: string; arg?: string | number };

/** A command without its sequence number. */
export type Intent =
  | Play
  /** Takes a free seat, or is refused. The guest gets that `hero` if it is free, and otherwise another. */
  | { t: "join"; role: "player"; name: string; hero?: Hero }
  /** Takes a seat if one is free or a bot has it in the lobby, and otherwise a place in the queue. */
  | { t: "join"; role: "queue"; name: string; hero?: Hero }
  | { t: "join"; role: "observer" }
  /** Changes one's hero, in a seat or in the queue, but not during one's own match. */
  | { t: "hero"; hero: Hero }
  | { t: "ready"; ready: boolean }
  | ({ t: "configure" } & Partial<Settings>)
  | { t: "bot"; level: BotLevel | null }
  /** Plays the lobby's mode, unless it names one. */
  | { t: "start"; mode?: ModeName }
  /** Gives up the match and keeps the seat. */
  | { t: "resign" }
  /** The next match starts once all the players have sent it. In a drop-in mode one is enough. */
  | { t: "rematch" }
  /** After a result, returns the room to the lobby. With somebody waiting, the seats change at once. */
  | { t: "lobby" }
  /** Answers the idle check, as any other command would, and does nothing else. */
  | { t: "here" }
  /** Clears the leaderboard. For Player 1, in the lobby. */
  | { t: "clear_table" }
  | { t: "leave" };

export type Command = Intent & { seq: number };

/** Everything a client may send; on the wire each also has `"v":1`. */
export type ClientMessage =
  | Command
  /** With `away`, the connection only keeps that token's seat or place, for a person who is on another page. */
  | { t: "hello"; token?: string; away?: boolean }
  | { t: "ping" };
