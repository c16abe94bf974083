import type { Card } from "../../modules/protocol/history";
import { crc32 } from "../../modules/shared/crc32";
import { cardLength, FORMAT, versionOf, type Version } from "../../modules/shared/history";
import { HEROES } from "../../modules/shared/protocol";
import { isMode } from "../modes";
import { fail } from "./reader";

/** Written as an object, so that a mode's new reason does not compile until it is here. */
const REASONS: readonly unknown[] = Object.keys({
  exit: 0,
  tie: 0,
  timeout: 0,
  forfeit: 0,
  network: 0,
  time: 0,
} satisfies Record<Card["reason"], 0>);
const CAUSES: readonly unknown[] = [undefined, "idle", "overtime", "owner"] satisfies Card["cause"][];

export function parseJson(bytes: Uint8Array): Record<string, unknown> {
  try {
    return Object(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return fail("not JSON");
  }
}

/** The card that these bytes begin with, its length, and the version of its file. */
export function readCard(bytes: Uint8Array): { card: Card; length: number; version: Version } {
  const head = String.fromCharCode(...bytes.subarray(0, FORMAT.cardHeadBytes));
  const version = versionOf(head) ?? fail("an unknown version");
  const length = cardLength(head);
  const json = bytes.subarray(FORMAT.cardJsonAt, length - 1);
  const checksum = crc32(json).toString(16).padStart(8, "0");
  if (!head.startsWith(FORMAT.signatures[version] + checksum)) fail("the card fails its checksum");
  const card = parseJson(json);
  delete card.bytes;
  return isCard(card, version) ? { card, length, version } : fail("the card is incomplete");
}

/** The answer to `GET /history/cards`, which has a line for each file. A damaged card is counted, and spoils no other. */
export function readCards(bytes: Uint8Array): { cards: Card[]; damaged: number } {
  const cards: Card[] = [];
  let damaged = 0;
  for (let at = 0, end; at < bytes.length; at = end) {
    end = bytes.indexOf(0x0a, at) + 1 || bytes.length;
    try {
      cards.push(readCard(bytes.subarray(at, end)).card);
    } catch {
      damaged++;
    }
  }
  return { cards, damaged };
}

type Check = (value: unknown) => boolean;

const isCount: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
const isUpTo = (most: number, value: unknown) => isCount(value) && Number(value) >= 1 && Number(value) <= most;
const isList = (list: unknown, check: Check): list is unknown[] => Array.isArray(list) && list.every(check);
const isListIfAny = (list: unknown, check: Check) => list === undefined || isList(list, check);

function isPlayer(player: unknown): boolean {
  const { name, hero }: Record<string, unknown> = Object(player);
  return typeof name === "string" && (hero === undefined || isUpTo(HEROES, hero));
}

function isCard(card: Partial<Record<keyof Card, unknown>>, version: Version): card is Card {
  const { id, seed, duration, tape, crc, width, height, steps, players, points, winner } = card;
  if (!isList(players, isPlayer)) return false;
  const isSlot: Check = (value) => isUpTo(players.length, value);
  const isBySlot: Check = (list) => isList(list, isCount) && list.length === players.length;
  const isFormer: Check = (player) => {
    const { slot, points, until }: Record<string, unknown> = Object(player);
    return isPlayer(player) && isSlot(slot) && isCount(points) && isCount(until);
  };
  return (
    (version < 3 ? players.length === 2 : isUpTo(FORMAT.slots, players.length)) &&
    [id, seed, duration, ...(version === 1 ? [tape, crc] : [])].every(isCount) &&
    [width, height].every((side) => isUpTo(256, side)) &&
    isBySlot(steps) &&
    (points === undefined || isBySlot(points)) &&
    isListIfAny(card.former, isFormer) &&
    isListIfAny(card.tally, isCount) &&
    isListIfAny(card.left, isSlot) &&
    isListIfAny(card.winners, isSlot) &&
    (winner === null || isSlot(winner)) &&
    isMode(card.mode) &&
    REASONS.includes(card.reason) &&
    CAUSES.includes(card.cause)
  );
}
