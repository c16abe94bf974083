// Work on every byte or character of something, each in one call. A loop in script costs XS thousands of instructions
// an item, and one that indexes a string is quadratic there. So the firmware's manifest puts xs.ts in place of this file.
export { crc32 } from "../shared/crc32";

declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };
declare function atob(text: string): string;

export function encodeUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Broken sequences become U+FFFD. */
export function decodeUtf8(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

/** One byte for each character, all of which must be below 256. */
export function encodeLatin1(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/** One character for each byte, of a few thousand at most. */
export function decodeLatin1(bytes: Uint8Array, start = 0, end = bytes.length): string {
  return String.fromCharCode(...bytes.subarray(start, end));
}

export function decodeBase64(text: string): Uint8Array {
  return encodeLatin1(atob(text));
}

/** As a template literal, which XS builds by copying the whole text once for each piece. */
export function concat(...pieces: (string | number | null)[]): string {
  return pieces.map(String).join("");
}

/** As `bytes.indexOf`, which takes XS over a hundred instructions a byte. */
export function indexOfByte(bytes: Uint8Array, byte: number, start: number): number {
  return bytes.indexOf(byte, start);
}

/**
 * Replaces each character that is in a set. The set is written as between a pattern's brackets, but with no escapes:
 * up to 24 characters and ranges such as `a-z`, a leading `^` for all the others, and any plain `-` last.
 */
export function replaceEach(text: string, set: string, replacement: string): string {
  return text.replace(new RegExp(`[${set.replace(/[\\\]]/g, "\\$&")}]`, "gu"), () => replacement);
}

/**
 * The JSON object in the text, if it holds no object or array; otherwise undefined. Safe for any text. The caller may
 * read only `keys` of it, because the firmware may leave the others out.
 */
export function parseFlatObject<Key extends string>(
  text: string,
  _keys: readonly Key[],
): Partial<Record<Key, unknown>> | undefined {
  const withoutStrings = text.replace(/"(?:[^"\\]|\\.)*"/g, "");
  if (!/^\s*\{[^{[]*$/.test(withoutStrings)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
