import { WIFI } from "../limits";
import {
  addressRecord,
  CLASS,
  FIRST_NAME,
  FLAG,
  HEADER_BYTES,
  isQuery,
  nameEnd,
  packetOf,
  TYPE,
  word,
  words,
} from "./dns-message";

/** Short, so that a phone forgets these answers soon after it leaves the access point. */
const TTL_SECONDS = 10;
const RECURSION_AVAILABLE = 0x0080;
const FORMAT_ERROR = 1;
const NOT_IMPLEMENTED = 4;
const OPT_BYTES = 11;

/** The captive resolver: every name has the board's address and no other record. */
export function answerDns(query: Uint8Array, address: string): Uint8Array | undefined {
  if (!isQuery(query)) return undefined;
  const id = word(query, 0);
  const asked = word(query, 2);
  const flags = FLAG.response | FLAG.authoritative | RECURSION_AVAILABLE | (asked & (FLAG.opcode | FLAG.recursion));
  if (asked & FLAG.opcode) return packetOf(words(id, flags | NOT_IMPLEMENTED, 0, 0, 0, 0));

  const typeAt = nameEnd(query, HEADER_BYTES, false);
  const end = typeAt + 4;
  if (word(query, 4) !== 1 || typeAt < 0 || end > query.length) {
    return packetOf(words(id, flags | FORMAT_ERROR, 0, 0, 0, 0));
  }

  // EDNS (RFC 6891): a query with an OPT record gets one back, which refuses any version but 0.
  const extended = word(query, 10) > 0 && end + OPT_BYTES <= query.length && isOpt(query, end);
  const badVersion = extended && query[end + 6] !== 0;
  const type = word(query, typeAt);
  const found = !badVersion && (type === TYPE.a || type === TYPE.any) && word(query, typeAt + 2) === CLASS.internet;
  return packetOf(
    words(id, flags, 1, found ? 1 : 0, 0, extended ? 1 : 0),
    query.subarray(HEADER_BYTES, end),
    found ? [...FIRST_NAME, ...addressRecord(CLASS.internet, TTL_SECONDS, address)] : [],
    extended ? [0, ...words(TYPE.opt, WIFI.datagramBytes, badVersion ? 0x0100 : 0, 0, 0)] : [],
  );
}

function isOpt(query: Uint8Array, at: number): boolean {
  return query[at] === 0 && word(query, at + 1) === TYPE.opt;
}
