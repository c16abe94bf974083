// What happens in a round, and which of it the commentator speaks of. Ten players make more news than anybody can read.
import type { HuntEvent } from "../../../modules/hunt/wire";
import type { NamedPlayer } from "../../../modules/protocol/messages";
import type { Cell, Hero } from "../../../modules/protocol/things";
import { ROUND, worth } from "../../../modules/shared/hunt";
import { reach } from "../../observer/grid";

export interface Person extends NamedPlayer {
  hero: Hero;
}

export type Occasion =
  | HuntEvent
  | "start"
  | "rush"
  | "finish"
  | "leads"
  | "rages"
  /** A runner's hands are full. */
  | "laden"
  /** A runner carries enough to take the lead. */
  | "threatens"
  | "arrives"
  | "leaves"
  | "vanishes"
  | "returns";

export interface Happening {
  kind: Occasion;
  time: number;
  /** How many of its kind came before it. */
  count: number;
  who?: Person;
  /** The Minotaur, in a catch or a near miss. */
  by?: Person;
  /** The keys taken in a catch, or the points of a delivery. */
  value?: number;
  /** Only the server's own events have a place. */
  at?: Cell;
}

/** A line stays for this long, unless there is greater news. */
const READING_MS = 2600;
/** How long a place stays marked on the map, and how many cells around it the mark covers. */
const SPOT_MS = 2000;
const SPOT_CELLS = 4;
/** From this many keys, a catch or a delivery is big news. */
const HEAVY_LOAD = ROUND.fullLoad - 1;

export type Subject = Occasion | "robbed" | "jackpot";

const WEIGHTS: Record<Subject, number> = {
  finish: 9,
  rush: 9,
  start: 8,
  arrives: 7,
  leads: 6,
  robbed: 5,
  caught: 4,
  jackpot: 4,
  appointed: 4,
  leaves: 3,
  rages: 3,
  threatens: 3,
  laden: 2,
  near_miss: 2,
  vanishes: 2,
  returns: 2,
  delivered: 1,
};

export function subjectOf({ kind, value = 0 }: Happening): Subject {
  if (kind === "caught" && value >= HEAVY_LOAD) return "robbed";
  return kind === "delivered" && value >= worth(ROUND.fullLoad, 0) ? "jackpot" : kind;
}

const weightOf = (happening: Happening) => WEIGHTS[subjectOf(happening)];

/** The line to show once `next` has happened. A new leader makes the line about the last one untrue. */
export function headlineAfter(shown: Happening | undefined, next: Happening): Happening {
  if (!shown || next.time - shown.time >= READING_MS) return next;
  return weightOf(next) > weightOf(shown) || (next.kind === "leads" && shown.kind === "leads") ? next : shown;
}

/** The happenings that are marked on the map at this time. Of two that would overlap, the greater or else the later stays. */
export function spotsAt(happenings: readonly Happening[], time: number): Happening[] {
  let spots: Happening[] = [];
  for (const next of happenings) {
    const { at } = next;
    if (!at) continue;
    const rivals = spots.filter((it) => it.at && reach(at, it.at) <= SPOT_CELLS && next.time - it.time < SPOT_MS);
    if (rivals.every((it) => weightOf(it) <= weightOf(next)))
      spots = [...spots.filter((it) => !rivals.includes(it)), next];
  }
  return spots.filter((it) => time - it.time < SPOT_MS);
}
