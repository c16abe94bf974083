// What may be shown of a match while its players can see the screen. Only what this file lists is included.
import type { GameEvent, Scene } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { ofSlot, slotsOf } from "../../modules/shared/slots";
import type { SharedHooks } from "../mode";
import type { Stage } from "../party/Lane";
import { nameEvent, type MatchLog } from "../state/state";

/** Not `key_returned`, which tells an owner where their key is, and no hint that a mode adds. */
const HARMLESS = ["pickup", "theft", "drop", "meeting", "vision", "compass", "exit_locked", "exit_open"] as const;

export type Subject = (typeof HARMLESS)[number];

/** An event and its player, or a mode's headline. Narration is never shown, because it may contain an answer. */
export type Line = { time: number; slot?: Slot } & ({ subject: Subject } | { headline: string });

export interface Digest {
  stages: readonly Stage[];
  /** The earliest first. */
  lines: Line[];
}

function lineOf(event: GameEvent, time: number, mode: SharedHooks): Line | undefined {
  const { kind, slot } = nameEvent(event);
  const headline = kind === "story" && mode.describe?.(event)?.words?.().shout;
  if (headline) return { time, slot, headline };
  const subject = HARMLESS.find((harmless) => harmless === (kind === "dropStolen" ? "drop" : kind));
  return subject && { time, slot, subject };
}

/** A compass and a locked door send their event again on each step onto their cell. */
const repeats = (line: Line, last?: Line) =>
  last && "subject" in line && "subject" in last && line.subject === last.subject && line.slot === last.slot;

export function digestOf({ map, entries }: MatchLog, mode: SharedHooks): Digest {
  let { players } = map;
  const scenes: Partial<Record<Slot, Scene>> = {};
  const lines: Line[] = [];
  for (const { update, time } of entries) {
    if (update.t === "scene") scenes[update.slot] = update.scene;
    else if (update.t !== "event") players = update.players ?? players;
    else {
      const line = lineOf(update, time, mode);
      if (line && !repeats(line, lines.at(-1))) lines.push(line);
    }
  }
  const stageOf = (slot: Slot): Stage => ({
    carrying: ofSlot(players, slot).carrying,
    task: mode.standing?.(scenes[slot]).task,
  });
  return { stages: slotsOf(players).map(stageOf), lines };
}
