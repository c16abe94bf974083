// Converts between network names as text and the bytes that a router uses.
const utf8 = (text: string) => new TextEncoder().encode(text);

export const byteLength = (text: string): number => utf8(text).length;

/** Spelled as the board spells it, so that names can be compared. Unlike `encodeURIComponent`, it cannot throw. */
export const encode = (text: string): string =>
  text.replace(/[^\dA-Za-z]+/g, (run) =>
    [...utf8(run)].map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join(""),
  );

/** A name that is not UTF-8 most likely comes from an old Russian router. */
export function readable(ssid: string): string {
  try {
    return decodeURIComponent(ssid);
  } catch {
    const bytes = Uint8Array.from(ssid.match(/%..|./g) ?? [], (part) =>
      part.length > 1 ? parseInt(part.slice(1), 16) : part.charCodeAt(0),
    );
    return new TextDecoder("windows-1251").decode(bytes);
  }
}
