// engine.ts as the firmware has it: XS's own conversions, the SDK's decoder, and C for what both lack.
import TextDecoder from "text/decoder";
import type * as Engine from "./engine";

declare function native(name: string): never;
declare const ArrayBuffer: { fromString(text: string): ArrayBuffer };
declare const Uint8Array: Uint8ArrayConstructor & { fromBase64(text: string): Uint8Array };

const latin1Buffer: (text: string) => ArrayBuffer = native("xs_bytes_encode_latin1");
const jsonShape: (text: string) => number = native("xs_json_shape");
const NOT_FLAT = 0;
const KNOWN_KEYS = 2;

export const encodeUtf8: typeof Engine.encodeUtf8 = (text) => new Uint8Array(ArrayBuffer.fromString(text));
export const decodeUtf8: typeof Engine.decodeUtf8 = (bytes) => new TextDecoder().decode(bytes);
export const encodeLatin1: typeof Engine.encodeLatin1 = (text) => new Uint8Array(latin1Buffer(text));
export const decodeLatin1: typeof Engine.decodeLatin1 = native("xs_bytes_decode_latin1");
export const decodeBase64: typeof Engine.decodeBase64 = (text) => Uint8Array.fromBase64(text);
export const concat: typeof Engine.concat = native("xs_bytes_concat");
export const indexOfByte: typeof Engine.indexOfByte = native("xs_bytes_index_of");
export const replaceEach: typeof Engine.replaceEach = native("xs_bytes_replace_each");
export const crc32: typeof Engine.crc32 = native("xs_bytes_crc32");

export const parseFlatObject: typeof Engine.parseFlatObject = (text, keys) => {
  // XS parses nested values by recursion, and a stack overflow cannot be caught. xsbug stops at a syntax error too.
  const shape = jsonShape(text);
  if (shape === NOT_FLAT) return undefined;
  try {
    // XS keeps every new property name for ever, unless it is given the names to accept. That list is slow to apply.
    return shape === KNOWN_KEYS ? JSON.parse(text) : JSON.parse(text, keys as never);
  } catch {
    // A number has more digits than XS reads.
    return undefined;
  }
};
