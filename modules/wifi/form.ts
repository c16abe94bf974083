import { WIFI } from "../limits";
import { hexValue, textOf } from "./bytes";

const AMPERSAND = 0x26;
const EQUALS = 0x3d;
const PERCENT = 0x25;
const PLUS = 0x2b;
const SPACE = 0x20;

export type Form<Name extends string> = Partial<Record<Name, Uint8Array>>;

/**
 * Reads the fields called `names` from a URL-encoded body, as exact bytes, and ignores the others. Undefined if the
 * body is too long, has a broken escape or gives a field twice.
 */
export function readForm<Name extends string>(body: Uint8Array, names: readonly Name[]): Form<Name> | undefined {
  if (body.length > WIFI.formBytes) return undefined;
  const form: Form<Name> = {};
  for (let start = 0, end; start < body.length; start = end + 1) {
    end = body.indexOf(AMPERSAND, start);
    if (end < 0) end = body.length;
    const field = body.subarray(start, end);
    const equals = field.includes(EQUALS) ? field.indexOf(EQUALS) : field.length;
    const key = unescapeBytes(field.subarray(0, equals));
    const name = names.find((candidate) => candidate.length === key?.length && candidate === textOf(key));
    if (name === undefined) continue;
    const value = unescapeBytes(field.subarray(equals + 1));
    if (!value || form[name]) return undefined;
    form[name] = value;
  }
  return form;
}

export function unescapeBytes(escaped: Uint8Array): Uint8Array | undefined {
  const bytes = new Uint8Array(escaped.length);
  let length = 0;
  for (let at = 0; at < escaped.length; at++) {
    const byte = escaped[at] ?? 0;
    if (byte !== PERCENT) {
      bytes[length++] = byte === PLUS ? SPACE : byte;
      continue;
    }
    const high = hexValue(escaped[++at] ?? 0);
    const low = hexValue(escaped[++at] ?? 0);
    if (high < 0 || low < 0) return undefined;
    bytes[length++] = high * 16 + low;
  }
  return bytes.slice(0, length);
}
