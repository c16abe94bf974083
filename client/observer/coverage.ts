// How a match reaches the audience, live or replayed. A race has the arena, and a mode may bring a view of its own.
import type { JSX } from "solid-js";
import type { Card } from "../../modules/protocol/history";
import type { Ending, NamedPlayer, Outcome, RankedPlayer, WholeMap } from "../../modules/protocol/messages";
import type { Intake, Moment } from "./intake";

/** Who has each slot at this time of play. Null for a slot that is empty. */
export type LineupAt = (time: number) => readonly (NamedPlayer | null)[];

/** For the big screen's lobby: the game in one sentence, and tips in place of the race's. */
export interface Lesson {
  sentence: string;
  tips: readonly string[];
}

export interface Audience {
  cover(map: WholeMap, lineupAt: LineupAt): Coverage;
  /** The speed at which a replay begins. */
  replaySpeed: number;
  lesson?(): Lesson;
}

/** One match. */
export interface Coverage {
  feed: Intake;
  View(props: ViewProps): JSX.Element;
  /** Who won, for the panel over the map. */
  Summary(props: SummaryProps): JSX.Element;
  /** How long `Summary` keeps a live audience waiting for the winner. */
  suspenseMs?: number;
  /** `View` can leave out what the players must not see. Otherwise the screen without spoilers shows a digest. */
  keepsSecrets?: true;
}

export interface ViewProps {
  names: readonly string[];
  /** Milliseconds of play, as often as a clock needs them. */
  time: number;
  /** The same for one frame of animation. */
  now(): number;
  /** The players may be watching. */
  hidden?: boolean;
  /** Once the match is over. */
  outcome?: Outcome;
  paused?: boolean;
  score?: readonly number[];
  /** How to join, for a view that stays up while newcomers drop in. */
  joining?: JSX.Element;
  /** More buttons, after the view's own. */
  tools: JSX.Element;
  /** Laid over the map. */
  overlay: JSX.Element;
  /** A row under everything else. */
  children?: JSX.Element;
}

export interface SummaryProps {
  outcome: Ending;
  names: readonly string[];
  ranking?: readonly RankedPlayer[];
  /** The match has only just ended, and the winner is yet to be told. */
  live?: boolean;
  /** The stored match, once the feed holds it. */
  stored?: { card: Card; moments: readonly Moment[]; gap?: { to: number } };
}
