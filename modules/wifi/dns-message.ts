// As much of the DNS message format (RFC 1035, section 4.1) as the two responders need.

import { WIFI } from "../limits";
import { frozen } from "../shared/frozen";

export const HEADER_BYTES = 12;
export const TYPE = frozen({ a: 1, opt: 41, nsec: 47, any: 255 } as const);
export const CLASS = frozen({ internet: 1, any: 255 } as const);
export const FLAG = frozen({ response: 0x8000, opcode: 0x7800, authoritative: 0x0400, recursion: 0x0100 } as const);
/** A compression pointer to the name that follows the header. */
export const FIRST_NAME = frozen([0xc0, HEADER_BYTES] as const);

export const POINTER = 0xc0;
const LABEL_BYTES = 63;
const NAME_BYTES = 255;

export function word(packet: Uint8Array, at: number): number {
  return ((packet[at] ?? 0) << 8) | (packet[at + 1] ?? 0);
}

/** Sixteen-bit values in network order. */
export function words(...values: number[]): number[] {
  return values.flatMap((value) => [value >> 8, value & 0xff]);
}

export function isQuery(packet: Uint8Array): boolean {
  return packet.length >= HEADER_BYTES && packet.length <= WIFI.datagramBytes && !(word(packet, 2) & FLAG.response);
}

/** Where the name at `start` ends, or -1 if it is broken. A compression pointer ends a name and is not followed. */
export function nameEnd(packet: Uint8Array, start: number, compressed: boolean): number {
  for (let at = start; at < packet.length && at - start < NAME_BYTES;) {
    const length = packet[at] ?? 0;
    if (length === 0) return at + 1;
    if (length >= POINTER && compressed) return at + 2 <= packet.length ? at + 2 : -1;
    if (length > LABEL_BYTES) return -1;
    at += 1 + length;
  }
  return -1;
}

/** All of an A record but its name. */
export function addressRecord(recordClass: number, seconds: number, address: string): number[] {
  return [...words(TYPE.a, recordClass, 0, seconds, 4), ...address.split(".").map(Number)];
}

export function packetOf(...parts: ArrayLike<number>[]): Uint8Array {
  const packet = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    packet.set(part, at);
    at += part.length;
  }
  return packet;
}
