import type { Tune } from "../sound";

/** A major scale, on which each further key of a load sounds a step higher. */
const RISING = [72, 74, 76, 77, 79];

export const HUNT_TUNES = {
  /** The bellow that the victim of a catch hears. */
  caught: { notes: [52, 45, 40, 33], step: 190, wave: "sawtooth", slide: -6, buzz: [300, 60, 120, 60, 400] },
  /** A thud, then a fanfare for the catcher. */
  catch: { notes: [36, 0, 67, 72, 76, 79, 84], step: 75, buzz: [140, 50, 50, 40, 50] },
  appointed: { notes: [40, 43, 46], step: 200, wave: "sawtooth", slide: 2, buzz: [200, 80, 200] },
  /** A new Minotaur may move. */
  unleashed: { notes: [45, 52], step: 130, wave: "sawtooth", slide: 5, buzz: 90 },
  rage: { notes: [33, 36, 39, 45], step: 130, wave: "sawtooth", slide: 7, buzz: [60, 30, 60, 30, 240] },
  /** A whistle of relief. */
  nearMiss: { notes: [91, 84], step: 150, wave: "sine", slide: -7, buzz: [25, 40, 25] },
  /** The Minotaur's side of a near miss. */
  snort: { notes: [41, 0, 38], step: 90, wave: "sawtooth", slide: -5, buzz: 40 },
  heartbeat: { notes: [45, 0, 43], step: 80, wave: "triangle", slide: -4, buzz: [30, 110, 20] },
  hoof: { notes: [38], step: 60, volume: 0.7, slide: -7 },
  rush: { notes: [72, 72, 79, 0, 72, 79, 84, 84], step: 90, buzz: [80, 50, 80, 50, 200] },
  lead: { notes: [79, 84, 88, 91], step: 70, wave: "triangle" },
  /** Each of the round's last seconds. */
  second: { notes: [81], step: 70, volume: 0.7, buzz: 15 },
  snore: { notes: [43, 0, 50], step: 320, wave: "triangle", slide: 3, buzz: [200, 200, 200] },
} satisfies Record<string, Tune>;

/** For the key that makes the load this large. */
export function keyTune(load: number): Tune {
  const note = RISING[load - 1] ?? 79;
  return { notes: load < RISING.length ? [note, note + 7] : [note, note + 5, note + 9, note + 12], step: 55, buzz: 20 };
}

/** A run of coins, which is longer for more points. */
export function deliveryTune(points: number): Tune {
  const coins = 3 + Math.min(9, Math.ceil(points / 2));
  const notes = Array.from(
    { length: coins },
    (_, coin) => 67 + 12 * Math.floor(coin / 4) + ([0, 4, 7, 9][coin % 4] ?? 0),
  );
  return { notes, step: 55, wave: "triangle", buzz: [40, 30, 40, 30, 10 * coins] };
}
