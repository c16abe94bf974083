import { crc32, encodeUtf8 } from "../bytes/engine";
import type { AllOf } from "../protocol/fields";
import type { Card } from "../protocol/history";
import type { PlayerSnapshot } from "../protocol/messages";
import type { Thing } from "../protocol/things";
import { FORMAT } from "../shared/history";

/** A player's first four fields make their code, and the others are their traits. */
export type StoredPlayer = AllOf<PlayerSnapshot, "x" | "y" | "carrying" | "vision" | keyof typeof FORMAT.trait>;

/** What one more move of vision adds to a player's code. */
export const VISION_UNIT = 1 << 20;

/** A thing's details lie above its 24 bits of place and kind. They can pass 32 bits, so they cannot be shifted there. */
const DETAILS_UNIT = 1 << 24;

/** A player as one number, so that a step is a subtraction. */
export function playerCode({ x, y, carrying, vision }: StoredPlayer): number {
  return x | (y << 8) | ((carrying ?? 0) << 16) | (vision << 20);
}

/** A thing as one number above zero; `kind` is the number of its word. */
export function thingCode(
  { x, y, owner, dir, variant }: AllOf<Thing, "kind" | "x" | "y" | "owner" | "dir" | "variant">,
  kind: number,
): number {
  const outward = dir ? "nesw".indexOf(dir) + 1 : 0;
  const look = variant === undefined ? 0 : variant + 1;
  return (x | (y << 8) | ((kind + 1) << 16)) + ((owner ?? 0) | (outward << 4) | (look << 7)) * DETAILS_UNIT;
}

export function jsonBytes(value: unknown): Uint8Array {
  return encodeUtf8(JSON.stringify(value));
}

/** One line of text: the signature, a checksum of the rest, and the card as JSON, which begins with the line's length. */
export function cardBytes(card: Card): Uint8Array {
  const members = jsonBytes(card).subarray(1);
  const length = FORMAT.cardHeadBytes + members.length + 2;
  if (length > FORMAT.longestCard) throw new RangeError("the card is too long");
  const line = new Uint8Array(length);
  line.set(encodeUtf8(`${FORMAT.cardOpening}${String(length).padStart(4)},`), FORMAT.cardJsonAt);
  line.set(members, FORMAT.cardHeadBytes + 1);
  const checksum = crc32(line.subarray(FORMAT.cardJsonAt, -1));
  line.set(encodeUtf8(`${FORMAT.signatures[3]}${checksum.toString(16).padStart(8, "0")} `));
  line[length - 1] = 0x0a;
  return line;
}

const crcOf = (parts: Uint8Array[]): number => parts.reduce((crc, part) => crc32(part, crc), 0);

/** A whole file, in version 3. */
export function fileParts(card: Card, walls: Uint8Array, tape: Uint8Array, trailer: Uint8Array): Uint8Array[] {
  const footer = new DataView(new ArrayBuffer(FORMAT.footerBytes));
  const parts = [cardBytes(card), walls, tape, trailer];
  footer.setUint32(0, tape.length, true);
  footer.setUint32(4, crc32(new Uint8Array(footer.buffer, 0, 4), crcOf(parts)), true);
  return [...parts, new Uint8Array(footer.buffer)];
}
