// Checks and encodes the text of messages. The bodies are in text.c.

export const NOT_UTF8 = 0;
/** A JSON object that holds no object or array, as every command is. */
export const FLAT_JSON = 2;

/** What the bytes from `start` on are. XS's own decoder and parser could tell only by throwing. */
export const kindOfText = native<(bytes: ArrayBuffer, start: number) => number>("xs_text_kind");

/** The text as UTF-8, or undefined if that takes more than `longest` bytes. */
export const utf8Within = native<(text: string, longest: number) => ArrayBuffer | undefined>("xs_text_utf8_within");
