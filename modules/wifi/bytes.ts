const REPLACEMENT = "\ufffd";

/** The bytes of a string whose characters are all below 256. */
export function bytesOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** One character for each byte. Only for bytes that are known to be ASCII, or are about to be checked. */
export function textOf(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at++) text += String.fromCharCode(bytes[at] ?? 0);
  return text;
}

export function sameBytes(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, at) => byte === other[at]);
}

export function isDigit(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x39;
}

export function isLetter(byte: number): boolean {
  return (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;
}

/** The value of a hex digit, or -1. */
export function hexValue(byte: number): number {
  if (isDigit(byte)) return byte - 0x30;
  return isLetter(byte) && (byte | 0x20) <= 0x66 ? (byte | 0x20) - 0x57 : -1;
}

/** Escapes all but letters and digits, so the result is safe in a form, in JSON and in a log. */
export function percentEncode(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    const plain = isDigit(byte) || isLetter(byte);
    text += plain ? String.fromCharCode(byte) : `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;
  }
  return text;
}

/**
 * The text that these bytes spell in UTF-8, or a replacement character if they are broken or hold an emoji or the like.
 * `decodeURIComponent` would throw at them, and XS has no `TextDecoder` of its own.
 */
export function utf8(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length;) {
    const lead = bytes[at++] ?? 0;
    const following = lead < 0x80 ? 0 : lead < 0xc2 ? -1 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : -1;
    let code = following > 0 ? lead & (0x3f >> following) : lead;
    for (let left = following; left > 0; left--) {
      const byte = bytes[at++] ?? 0;
      if (byte >> 6 !== 2) return REPLACEMENT;
      code = (code << 6) | (byte & 0x3f);
    }
    if (following < 0 || code === 0 || code >= 0xd800) return REPLACEMENT;
    text += String.fromCharCode(code);
  }
  return text;
}

/** The number that these digits spell, if it is at most `most`. */
export function wholeNumber(bytes: Uint8Array, most: number): number | undefined {
  const value = bytes.length > 0 && bytes.every(isDigit) ? Number(textOf(bytes)) : Infinity;
  return value <= most ? value : undefined;
}
