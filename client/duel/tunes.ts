import type { Tune } from "../sound";

export const DUEL_TUNES = {
  /** A falling fanfare. */
  rivalKey: { notes: [64, 64, 64, 60, 0, 63, 63, 63, 59], step: 95, wave: "sawtooth", buzz: [120, 60, 120] },
  siren: { notes: [76, 69, 76, 69, 76, 69], step: 170, slide: 2, buzz: [200, 80, 200, 80, 200] },
  heartbeat: { notes: [45, 0, 43], step: 90, wave: "triangle", slide: -4, buzz: 25 },
  homeStretch: { notes: [67, 71, 74, 79, 83], step: 60, wave: "triangle", buzz: 60 },
  footstep: { notes: [57], step: 55, volume: 0.6, slide: -7 },
  /** The first footstep, which also vibrates. */
  footfall: { notes: [57, 0, 55], step: 60, slide: -7, buzz: [20, 100, 20] },
  spark: { notes: [88, 95, 91, 100], step: 45, wave: "triangle", buzz: 30 },
  rocket: { notes: [43, 55, 67], step: 180, wave: "sawtooth", slide: 12, buzz: 350 },
  gust: { notes: [72, 79, 74, 84], step: 150, wave: "sine", slide: 7, buzz: [40, 30, 80, 30, 160] },
  gusted: { notes: [84, 77, 79, 65], step: 150, wave: "sawtooth", slide: -7, buzz: [160, 30, 80, 30, 300] },
  chase: { notes: [60, 65, 69, 72, 0, 69, 72, 72], step: 85, buzz: [90, 50, 90, 50, 200] },
  snigger: { notes: [79, 0, 77, 0, 76, 0, 74], step: 55, wave: "triangle", slide: -2, buzz: [30, 60, 30, 60, 30] },
} satisfies Record<string, Tune>;
