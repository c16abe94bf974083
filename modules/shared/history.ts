import { frozen } from "./frozen";

/** The numbers of a stored match. Files outlive firmware, so none may change: a new layout is a new version. */
export const FORMAT = frozen({
  /** How a file of each version begins. */
  signatures: { 1: "maze32 1 ", 2: "maze32 2 ", 3: "maze32 3 " },
  /** A card is one line: a signature, a checksum and a space, and then JSON. */
  cardJsonAt: 18,
  /** In version 3 the JSON opens with this, and then the line's length in four characters. */
  cardOpening: '{"bytes":',
  /** So this much of a file tells how long its card is. */
  cardHeadBytes: 31,
  longestCard: 4096,
  /** The length of every card in versions 1 and 2. */
  fixedCard: 384,
  /** Since version 2, a file ends with the tape's length and the file's CRC-32. */
  footerBytes: 8,
  /** What a card's `tally` counts up to. */
  mostTallied: 99,
  /** The most players that a match may have. */
  slots: 10,
  /** The unit of time, unless the mode has a tick of its own. */
  tickMs: 40,
  /** Without such a tick, any record but a step counts time in beats of this many ticks. */
  beatTicks: 8,
  /** A record whose top bit is clear is `0ooossss`: an operation and a slot. A `trait` with no slot is a `resume`. */
  op: { wait: 0, player: 1, add: 2, remove: 3, story: 4, event: 5, scene: 6, trait: 7 },
  resume: 0x70,
  /** In place of the slot of an `add` or a `remove`: the thing is like the last one, and its cell follows. */
  elsewhere: 15,
  /** The low two bits of a `trait`'s count. */
  trait: { form: 0, load: 1, points: 2, absent: 3 },
  /** What going north, east, south or west, or standing still, adds to a player's code. */
  strides: [-256, 1, 256, -1, 0],
  /** In place of one of those in a course: a move of up to seven cells each way, which leaves the course as it was. */
  leap: 5,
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

export type Version = keyof typeof FORMAT.signatures;

const VERSIONS = frozen([1, 2, 3] as const);

/** The version of a file that begins with this text. */
export function versionOf(start: string): Version | undefined {
  return VERSIONS.find((version) => start.startsWith(FORMAT.signatures[version]));
}

/** The length of the card that begins with this text. If it states none that is possible, it has the fixed length. */
export function cardLength(start: string): number {
  if (!start.startsWith(FORMAT.cardOpening, FORMAT.cardJsonAt)) return FORMAT.fixedCard;
  const length = Number(start.slice(FORMAT.cardHeadBytes - 4, FORMAT.cardHeadBytes)) | 0;
  return length > FORMAT.cardHeadBytes && length <= FORMAT.longestCard ? length : FORMAT.fixedCard;
}
