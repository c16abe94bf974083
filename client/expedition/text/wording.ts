import type { Line } from "../../../modules/expedition/wire";

/** The fact, then `|` and the joke. A function is given the event's `value`. An empty line is drawn and not told. */
export type Wording = string | ((value: string) => string);

/** The table of every line whose id begins with one of `Topic`. */
export type Chapter<Topic extends string> = Record<Extract<Line, `${Topic}.${string}`>, Wording>;

/** What a table has under a key that came over the wire. */
export const entry = (table: Partial<Record<string, string>> | string[], key: string): string =>
  (table as Partial<Record<string, string>>)[key] ?? "";
