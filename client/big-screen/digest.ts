// What may be shown of a match while its players can see the screen. Only what this file lists is included.
import type { GameEvent, Patch, Scene, WholeMap } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { knownKeys, type KnownThefts } from "../../modules/shared/secrets";
import type { SharedHooks } from "../mode";
import type { Stage } from "../party/Lane";
import { nameEvent, type MatchLog } from "../state/state";

/** Nothing that is done with somebody else's key, nor its return to the stand, and no hint that a mode adds. */
const HARMLESS = ["pickup", "drop", "meeting", "vision", "compass", "exit_locked", "exit_open"] as const;

/** `robbed` is a player who has just found their stand empty. The server says when that is. */
export type Subject = (typeof HARMLESS)[number] | "robbed";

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
  const subject = HARMLESS.find((harmless) => harmless === kind);
  return subject && { time, slot, subject };
}

/** A compass and a locked door send their event again on each step onto their cell. */
const repeats = (line: Line, last?: Line) =>
  last && "subject" in line && "subject" in last && line.subject === last.subject && line.slot === last.slot;

/** A map says that nobody is robbed by leaving the list out, and a patch that the list has not changed. */
const robbedAfter = (update: (Patch | WholeMap) & KnownThefts, before: readonly Slot[] = []) =>
  update.robbed ?? (update.t === "map" ? [] : before);

export function digestOf({ map, entries }: MatchLog, mode: SharedHooks): Digest {
  let { players } = map;
  let robbed = robbedAfter(map);
  const scenes: Partial<Record<Slot, Scene>> = {};
  const lines: Line[] = [];
  for (const { update, time } of entries) {
    if (update.t === "scene") scenes[update.slot] = update.scene;
    else if (update.t === "event") {
      const line = lineOf(update, time, mode);
      if (line && !repeats(line, lines.at(-1))) lines.push(line);
    } else {
      const before = robbed;
      players = update.players ?? players;
      robbed = robbedAfter(update, before);
      for (const slot of robbed) if (!before.includes(slot)) lines.push({ time, slot, subject: "robbed" });
    }
  }
  const stageOf = (carrying: Slot | null, index: number): Stage => ({
    carrying,
    task: mode.standing?.(scenes[index + 1]).task,
  });
  return { stages: knownKeys(players, robbed).map(stageOf), lines };
}
