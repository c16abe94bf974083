// Turns a line's id into words, for the player and for the observers.
import type { Line } from "../../modules/expedition/wire";
import type { GameEvent } from "../../modules/protocol/messages";
import type { TUNES } from "../sound";
import type { Wording } from "../text/wording";
import { text } from "./text";

export interface Words {
  fact: string;
  joke?: string;
}

export function wordsOf(line: Line, value: GameEvent["value"] = ""): Words {
  // A replay may hold a line that the game no longer has.
  const wording = (text().lines[line] as Wording | undefined) ?? "";
  const [fact = "", joke] = (typeof wording === "string" ? wording : wording(`${value}`)).split("|");
  return { fact, joke };
}

/** Lines that would crowd out the rest of the observers' ticker, while its picture shows them anyway. */
const ROUTINE: Line[] = [
  "intro",
  "guide",
  "balloon.wait",
  "balloon.wait_over",
  "hint.later",
  "puzzle.progress",
  "puzzle.no_way",
  "sea.tired",
  "gate.picking",
];
const TICKER_WIDTH = 80;

/** A line for the observers' ticker, with its joke if there is room. */
export function narrate(event: GameEvent): string | undefined {
  const line = event.line as Line | undefined;
  if (!line || ROUTINE.includes(line)) return undefined;
  const { fact, joke } = wordsOf(line, event.value);
  return joke && fact.length + joke.length < TICKER_WIDTH ? `${fact} ${joke}` : fact || undefined;
}

type Headline = keyof ReturnType<typeof text>["headlines"];

const HEADLINE_TUNES: Record<Headline, keyof typeof TUNES> = {
  fragment: "pickup",
  "dolphin.mount": "vision",
  "whale.surfaces": "meeting",
  "shark.chases": "theft",
  "shark.bites": "defeat",
  "sea.drowned": "defeat",
  "ride.rim": "defeat",
  "ride.wrecked": "defeat",
};

const isHeadline = (line = ""): line is Headline => line in HEADLINE_TUNES;

export const headline = ({ line }: GameEvent) =>
  isHeadline(line) ? { shout: text().headlines[line], tune: HEADLINE_TUNES[line] } : undefined;
