// Multicast DNS (RFC 6762) for one name.

import { encodeLatin1 } from "../bytes/engine";
import {
  addressRecord,
  CLASS,
  FIRST_NAME,
  FLAG,
  HEADER_BYTES,
  isQuery,
  nameEnd,
  packetOf,
  POINTER,
  TYPE,
  word,
  words,
} from "./dns-message";

export const MDNS_PORT = 5353;

const TTL_SECONDS = 120;
const ONE_SHOT_TTL_SECONDS = 10;
/** In a record's class: replace what is cached. In a question's: a unicast answer would do. */
const TOP_BIT = 0x8000;
const ANSWER = FLAG.response | FLAG.authoritative;
const RCODE = 0x000f;
/** Enough for a pointer before each label. */
const JUMPS = 3;

function wireName(name: string): Uint8Array {
  return encodeLatin1(`${String.fromCharCode(name.length)}${name}\x05local\x00`);
}

/** The address, and a record that says that there is no other: without it, resolvers wait seconds for IPv6. */
export function announcement(name: string, address: string): Uint8Array {
  const unique = CLASS.internet | TOP_BIT;
  const onlyA = [...FIRST_NAME, 0, 1, 0x80 >> TYPE.a];
  return packetOf(
    words(0, ANSWER, 0, 1, 0, 1),
    wireName(name),
    addressRecord(unique, TTL_SECONDS, address),
    FIRST_NAME,
    words(TYPE.nsec, unique, 0, TTL_SECONDS, onlyA.length),
    onlyA,
  );
}

export function answerMdns(query: Uint8Array, name: string, address: string, port: number): Uint8Array | undefined {
  if (!isQuery(query) || word(query, 2) & (FLAG.opcode | RCODE)) return undefined;
  const wanted = wireName(name);
  for (let left = word(query, 4), at = HEADER_BYTES; left > 0; left--) {
    const typeAt = nameEnd(query, at, true);
    if (typeAt < 0 || typeAt + 4 > query.length) return undefined;
    const questionClass = word(query, typeAt + 2) & ~TOP_BIT;
    if ((questionClass === CLASS.internet || questionClass === CLASS.any) && spells(query, at, wanted)) {
      return port === MDNS_PORT
        ? announcement(name, address)
        : oneShot(word(query, 0), word(query, typeAt), name, address);
    }
    at = typeAt + 4;
  }
  return undefined;
}

/** A plain resolver asks from a port of its own and expects a plain DNS reply (section 6.7). */
function oneShot(id: number, type: number, name: string, address: string): Uint8Array {
  const found = type === TYPE.a || type === TYPE.any;
  return packetOf(
    words(id, ANSWER, 1, found ? 1 : 0, 0, 0),
    wireName(name),
    words(type, CLASS.internet),
    found ? [...FIRST_NAME, ...addressRecord(CLASS.internet, ONE_SHOT_TTL_SECONDS, address)] : [],
  );
}

/** Stops at the first byte that differs: nearly every question on a home network is for somebody else. */
function spells(packet: Uint8Array, start: number, wanted: Uint8Array): boolean {
  for (let matched = 0, at = start, label = 0, jumps = 0; matched < wanted.length;) {
    const byte = packet[at];
    if (byte === undefined) return false;
    if (matched === label && byte >= POINTER) {
      if (++jumps > JUMPS) return false;
      at = word(packet, at) & 0x3fff;
      continue;
    }
    if ((byte >= 0x41 && byte <= 0x5a ? byte | 0x20 : byte) !== wanted[matched]) return false;
    if (matched === label) label += 1 + byte;
    matched++;
    at++;
  }
  return true;
}
