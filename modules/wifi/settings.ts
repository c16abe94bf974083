// What the board remembers, and the one record that holds it. docs/wifi.md gives the layout.

import { crc32 } from "../shared/crc32";
import { frozen } from "../shared/frozen";
import { bytesOf, hexValue, isDigit, textOf } from "./bytes";

export const SETTINGS_KEY = "wifi";
export const DEFAULT_PASSWORD = "labirint";

const VERSION = 1;
const CHECK_BYTES = 4;

export interface Credentials {
  readonly ssid: Uint8Array;
  readonly password: Uint8Array;
}

export interface WifiSettings {
  readonly network: Credentials | undefined;
  readonly accessPointPassword: string;
  /** Empty until something is saved. */
  readonly pin: string;
}

export const FACTORY_SETTINGS = frozen<WifiSettings>({
  network: undefined,
  accessPointPassword: DEFAULT_PASSWORD,
  pin: "",
});

/** The driver takes C strings, so a zero byte would cut a name or a password short. */
export function isSsid(bytes: Uint8Array): boolean {
  return bytes.length >= 1 && bytes.length <= 32 && !bytes.includes(0);
}

/** None, a WPA passphrase, or the key itself in hex. */
export function isNetworkPassword(bytes: Uint8Array): boolean {
  if (bytes.length === 64) return bytes.every((byte) => hexValue(byte) >= 0);
  return bytes.length === 0 || (bytes.length >= 8 && bytes.length <= 63 && !bytes.includes(0));
}

/** Printable ASCII, as WPA2 asks: a phone that could not type it would be locked out. */
export function isAccessPointPassword(bytes: Uint8Array): boolean {
  return bytes.length >= 8 && bytes.length <= 63 && bytes.every((byte) => byte >= 0x20 && byte <= 0x7e);
}

export function isPin(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && bytes.length <= 8 && bytes.every(isDigit);
}

export function encodeSettings({ network, accessPointPassword, pin }: WifiSettings): Uint8Array {
  const none = new Uint8Array(0);
  const fields = [network?.ssid ?? none, network?.password ?? none, bytesOf(accessPointPassword), bytesOf(pin)];
  const record = new Uint8Array(fields.reduce((size, field) => size + 1 + field.length, 1 + CHECK_BYTES));
  let at = 0;
  record[at++] = VERSION;
  for (const field of fields) {
    record[at++] = field.length;
    record.set(field, at);
    at += field.length;
  }
  new DataView(record.buffer).setUint32(at, crc32(record.subarray(0, at)), true);
  return record;
}

/** Undefined unless the record is whole, of a known version, and holds only what setup would have accepted. */
export function decodeSettings(record: Uint8Array): WifiSettings | undefined {
  const end = record.length - CHECK_BYTES;
  if (end < 1 || record[0] !== VERSION) return undefined;
  const check = new DataView(record.buffer, record.byteOffset).getUint32(end, true);
  if (check !== crc32(record.subarray(0, end))) return undefined;

  let at = 1;
  const next = (): Uint8Array => {
    const start = at + 1;
    at = start + (record[at] ?? 0);
    return record.slice(start, at);
  };
  const ssid = next();
  const password = next();
  const accessPointPassword = next();
  const pin = next();
  if (at !== end || !isAccessPointPassword(accessPointPassword) || !isPin(pin)) return undefined;
  const sound = ssid.length > 0 ? isSsid(ssid) && isNetworkPassword(password) : password.length === 0;
  if (!sound) return undefined;
  return {
    network: ssid.length > 0 ? { ssid, password } : undefined,
    accessPointPassword: textOf(accessPointPassword),
    pin: textOf(pin),
  };
}
