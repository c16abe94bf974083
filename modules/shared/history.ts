import { frozen } from "./frozen";

/** The numbers of a stored match. Files outlive firmware, so none may change: a new layout is a new version. */
export const FORMAT = frozen({
  /** How a file of each version begins. */
  signatures: { 1: "maze32 1 ", 2: "maze32 2 " },
  /** A card is a signature, a checksum and a space, and then JSON. */
  cardJsonAt: 18,
  cardBytes: 384,
  /** Version 2 ends with the tape's length and the file's CRC-32. */
  footerBytes: 8,
  /** What a card's `tally` counts up to, so that it always fits. */
  mostTallied: 99,
  /** A record has one bit for the slot, so both versions hold matches of exactly two players. */
  players: 2,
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

/** The version of a file that begins with this text. */
export function versionOf(start: string): 1 | 2 | undefined {
  return start.startsWith(FORMAT.signatures[1]) ? 1 : start.startsWith(FORMAT.signatures[2]) ? 2 : undefined;
}
