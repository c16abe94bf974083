// Hashes and encodes strings. The bodies are in text.c.

/** The SDK's SHA-1, without the ciphers that its `crypt` module would add to the image. */
export const sha1 = native<(text: string) => ArrayBuffer>("xs_text_sha1");

/** The text as UTF-8, or undefined if that takes more than `longest` bytes. */
export const utf8Within = native<(text: string, longest: number) => ArrayBuffer | undefined>("xs_text_utf8_within");
