import { frozen } from "./frozen";

/** The numbers of a stored match, version 1. Files outlive firmware, so none may change: a new layout is a new version. */
export const FORMAT = frozen({
  signature: "maze32 1 ",
  cardBytes: 384,
  tickMs: 40,
  /** Any record but a step counts time in beats of this many ticks. */
  beatTicks: 8,
  /** A record that is not a step: `0ooosbbb`, an operation, a slot and beats. A step is `1sddtttt`. */
  op: { wait: 0, player: 1, add: 2, remove: 3, story: 4, event: 5, scene: 6, resume: 7 },
  /** The first byte of a value. */
  tag: {
    end: 0,
    null: 1,
    false: 2,
    true: 3,
    object: 4,
    array: 5,
    count: 6,
    text: 7,
    number: 8,
    same: 9,
    rare: 10,
    small: 16,
    word: 64,
  },
} as const);
