import { frozen } from "./frozen";

const CRC_TABLE = frozen(
  /* @__PURE__ */ Array.from({ length: 256 }, (_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
    return crc | 0;
  }),
);

/** The CRC-32 of zlib and PNG. Pass an earlier result to carry on from it. */
export function crc32(bytes: Uint8Array, earlier = 0): number {
  const table = CRC_TABLE;
  let crc = ~earlier;
  for (let i = 0, end = bytes.length; i < end; i++) {
    crc = (crc >>> 8) ^ (table[(crc ^ (bytes[i] ?? 0)) & 255] ?? 0);
  }
  return ~crc >>> 0;
}
