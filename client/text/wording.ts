// The shapes that a catalogue's tables have in every language.
import type { GameEvent } from "../../modules/protocol/messages";
import type { ModePart } from "../../modules/protocol/modes";

/** The events of every mode. A mode has the words for its own. */
export type CommonEvent = Exclude<GameEvent["kind"], ModePart<"event">>;

/** The fact, then `|` and the joke. A function is given the event's `value`. An empty line is drawn and not told. */
export type Wording = string | ((value: string) => string);

/** The table of every `Line` whose id begins with one of `Prefix`. */
export type Chapter<Line extends string, Prefix extends string> = Record<Extract<Line, `${Prefix}.${string}`>, Wording>;

/** What is said when something happens: the fact, then one of the jokes. */
export interface Topic {
  fact: string;
  jokes: readonly string[];
  /** Shouted across the observers' map. */
  shout?: string;
}

/** What a table has under a key that came over the wire. */
export const entry = (table: Partial<Record<string, string>> | string[], key: string): string =>
  (table as Partial<Record<string, string>>)[key] ?? "";
