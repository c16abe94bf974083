import type { Card } from "../../modules/protocol/history";
import type { WholeMap } from "../../modules/protocol/messages";
import { crc32 } from "../../modules/shared/crc32";
import { FORMAT } from "../../modules/shared/history";
import type { Moment } from "../observer/feed";
import { parseJson, readCard } from "./cards";
import { Playback } from "./playback";
import { fail, TapeReader } from "./reader";

export interface Replay {
  card: Card;
  map: WholeMap;
  moments: Moment[];
  /** The part of a very long match that was not stored. One patch at its end brings the map up to date. */
  gap?: { from: number; to: number };
}

/** Turns a stored file back into the observers' stream, or throws `DamagedFile`. */
export function decode(file: Uint8Array): Replay {
  const { card, length, version } = readCard(file);
  const { body, tapeLength } = version === 1 ? checkByCard(file, length, card) : checkByFooter(file, length);
  const { mode, width, height } = card;
  const wallBytes = Math.ceil((width * height) / 4);
  const end = wallBytes + tapeLength;
  const { words, cut, tickMs } = parseJson(body.subarray(end));
  if (!Array.isArray(words) || words.some((word) => typeof word !== "string")) fail("the words are missing");
  if (tickMs !== undefined && !(typeof tickMs === "number" && tickMs >= 1)) fail("the tick has no length");

  const tape = new TapeReader(body.subarray(0, end), words);
  const walls = btoa(String.fromCharCode(...tape.list(wallBytes, () => tape.byte())));
  const { first, moments, gap } = new Playback(tape, { version, slots: card.players.length, tickMs });
  const map: WholeMap = { t: "map", mode, width, height, walls, ...first, elapsed: 0 };
  return { card, map, moments, ...(cut === true && gap && { gap }) };
}

/** The bytes between a file's card and its footer, and the length of the tape in them. */
interface Contents {
  body: Uint8Array;
  tapeLength: number;
}

function checkByCard(file: Uint8Array, start: number, { tape = 0, crc }: Card): Contents {
  const body = file.subarray(start);
  return crc32(body) === crc ? { body, tapeLength: tape } : fail("the tape fails its checksum");
}

function checkByFooter(file: Uint8Array, start: number): Contents {
  const footer = new DataView(file.buffer, file.byteOffset + file.length - FORMAT.footerBytes);
  if (crc32(file.subarray(0, -4)) !== footer.getUint32(4, true)) fail("the file fails its checksum");
  return { body: file.subarray(start, -FORMAT.footerBytes), tapeLength: footer.getUint32(0, true) };
}
