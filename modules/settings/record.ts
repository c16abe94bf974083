// The one record that holds the settings. docs/wifi.md gives its layout.
import { consistsOf } from "../bytes/characters";
import { crc32, decodeLatin1, encodeLatin1 } from "../bytes/engine";
import { bytesIn } from "../bytes/fields";
import { readBoardName } from "../shared/board";
import { channelsIn } from "../shared/countries";
import { frozen } from "../shared/frozen";
import {
  isAccessPointPassword,
  isNetworkPassword,
  isPin,
  isSsid,
  LANGUAGES,
  PRINTABLE,
  type Settings,
} from "./settings";

export const SETTINGS_KEY = "wifi";

/** The version that is written. Version 1 is still read. */
const VERSION = 2;
const CHECK_BYTES = 4;
/** The fields that version 2 adds, in their order. Each is ASCII, and empty in the record where it is undefined. */
const ADDED = frozen(["name", "country", "language", "mode", "passwordShown", "erasing"] as const);

export function encodeSettings(settings: Settings): Uint8Array {
  const { network, accessPointPassword, pin } = settings;
  const none = new Uint8Array(0);
  const fields = [
    network?.ssid ?? none,
    network?.password ?? none,
    encodeLatin1(accessPointPassword),
    encodeLatin1(pin),
  ];
  for (const key of ADDED) fields.push(encodeLatin1(settings[key] ?? ""));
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
export function decodeSettings(record: Uint8Array): Settings | undefined {
  const end = record.length - CHECK_BYTES;
  const version = record[0];
  if (end < 1 || (version !== 1 && version !== 2)) return undefined;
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
  const added: Partial<Record<(typeof ADDED)[number], string>> = {};
  for (const key of version === 2 ? ADDED : []) {
    const field = next();
    if (field.length === 0) continue;
    if (!bytesIn(field, PRINTABLE) || !isValid(key, decodeLatin1(field))) return undefined;
    added[key] = decodeLatin1(field);
  }
  if (at !== end || !isAccessPointPassword(accessPointPassword)) return undefined;
  if (!isPin(pin) && (version === 1 || pin.length > 0)) return undefined;
  const valid = ssid.length > 0 ? isSsid(ssid) && isNetworkPassword(password) : password.length === 0;
  if (!valid) return undefined;
  return {
    network: ssid.length > 0 ? { ssid, password } : undefined,
    accessPointPassword: decodeLatin1(accessPointPassword),
    pin: decodeLatin1(pin),
    ...(added as Partial<Settings>),
  };
}

function isValid(key: (typeof ADDED)[number], value: string): boolean {
  switch (key) {
    case "name": {
      const read = readBoardName(value);
      return typeof read !== "string" && read.name === value;
    }
    case "country":
      return channelsIn(value) !== undefined;
    case "language":
      return LANGUAGES.some((known) => known === value);
    case "mode":
      // A later release may have more modes, and the same record.
      return consistsOf(value, "a-z");
    case "passwordShown":
      return value === "1";
    case "erasing":
      return value === "history" || value === "everything";
  }
}
