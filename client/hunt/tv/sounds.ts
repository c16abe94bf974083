import { createEffect, on } from "solid-js";
import { play, TUNES, type Tune } from "../../sound";
import { deliveryTune, HUNT_TUNES } from "../tunes";
import type { Happening, Occasion } from "./happening";

/** Winding a replay passes many happenings. Only one as fresh as this is heard. */
const FRESH_MS = 600;

const TUNE_OF: Partial<Record<Occasion, Tune>> = {
  caught: HUNT_TUNES.caught,
  near_miss: HUNT_TUNES.nearMiss,
  appointed: HUNT_TUNES.appointed,
  rages: HUNT_TUNES.rage,
  leads: HUNT_TUNES.lead,
  rush: HUNT_TUNES.rush,
  arrives: TUNES.open,
};

/** Plays each new happening's tune, for as long as the calling component lives. */
export function playHappenings(happenings: () => readonly Happening[], time: () => number): void {
  createEffect(
    on(happenings, (all, before = all) => {
      const fresh = all.filter((it) => !before.includes(it) && time() - it.time < FRESH_MS);
      for (const { kind, value = 0 } of fresh) {
        const tune = kind === "delivered" ? deliveryTune(value) : TUNE_OF[kind];
        if (tune) play({ ...tune, buzz: 0 });
      }
    }),
  );
}
