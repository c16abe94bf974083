// Turns a line's id into words, for the player and for the observers.
import type { Line, Scene } from "../../modules/expedition/wire";
import type { GameEvent } from "../../modules/protocol/messages";
import type { Description, Standing } from "../mode";
import { TUNES } from "../sound";
import type { NamedEvent } from "../state/state";
import type { Wording } from "../text/wording";
import { TRIALS } from "./scene";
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

/** Frequent lines that the observers' ticker leaves out. The scene's picture shows them anyway. */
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
function narrate(line: Line, value: GameEvent["value"]): string {
  if (ROUTINE.includes(line)) return "";
  const { fact, joke } = wordsOf(line, value);
  return joke && fact.length + joke.length < TICKER_WIDTH ? `${fact} ${joke}` : fact;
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

const isHeadline = (line: string): line is Headline => line in HEADLINE_TUNES;

export function describe(event: NamedEvent): Description | undefined {
  const line = event.line as Line | undefined;
  if (event.kind !== "story" || !line) return undefined;
  const headline = isHeadline(line) ? line : undefined;
  return {
    words: () => ({ fact: narrate(line, event.value), jokes: [], shout: headline && text().headlines[headline] }),
    slot: event.slot,
    tune: headline && TUNES[HEADLINE_TUNES[headline]],
    milestone: line === "fragment",
  };
}

/** The key lies in the vault, which opens with a fragment from each trial. */
export function standing(scene: Scene | undefined): Standing {
  const fragments = scene?.fragments?.length ?? 0;
  const status = text().gauges.fragments(fragments);
  return { busy: !!scene?.at, task: { kind: "vault", share: 0.45, progress: fragments / TRIALS.length, status } };
}
