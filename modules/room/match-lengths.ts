import type { ModeDescriptor } from "../match/mode";
import type { ModeName, Settings } from "../protocol/commands";
import type { Size } from "../protocol/things";
import { nearestMap, sizeOf } from "./maps";

type Kind = Pick<Settings, "mode" | "map">;

/** How long a match of each mode and map is likely to take: the mode's own guess, corrected by this evening's matches. */
export class MatchLengths {
  readonly #modes: Record<ModeName, ModeDescriptor>;
  readonly #fullMap: Size | undefined;
  /** A running average for each kind that has been played. */
  readonly #averages = new Map<string, number>();

  constructor(modes: Record<ModeName, ModeDescriptor>, fullMap: Size | undefined) {
    this.#modes = modes;
    this.#fullMap = fullMap;
  }

  likelyMs({ mode, map }: Kind): number {
    const usualSeconds = this.#modes[mode].usualSeconds[nearestMap(sizeOf(map, this.#fullMap))];
    return this.#averages.get(mode + map) ?? usualSeconds * 1000;
  }

  record(kind: Kind, duration: number): void {
    this.#averages.set(kind.mode + kind.map, Math.round((this.likelyMs(kind) + duration) / 2));
  }
}
