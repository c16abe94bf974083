import type { Card } from "../../modules/protocol/history";
import { crc32 } from "../../modules/shared/crc32";
import { FORMAT, versionOf } from "../../modules/shared/history";
import { isMode } from "../modes";
import { fail } from "./reader";

const REASONS: readonly unknown[] = ["exit", "tie", "timeout", "forfeit", "network"] satisfies Card["reason"][];
const CAUSES: readonly unknown[] = [undefined, "idle", "overtime", "owner"] satisfies Card["cause"][];

export function parseJson(bytes: Uint8Array): Record<string, unknown> {
  try {
    return Object(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return fail("not JSON");
  }
}

/** The card that these bytes begin with, and the version of its file. */
export function readCard(bytes: Uint8Array): { card: Card; version: 1 | 2 } {
  const json = bytes.subarray(FORMAT.cardJsonAt, FORMAT.cardBytes - 1);
  const head = new TextDecoder().decode(bytes.subarray(0, FORMAT.cardJsonAt - 1));
  const version = versionOf(head) ?? fail("an unknown version");
  if (!head.endsWith(crc32(json).toString(16).padStart(8, "0"))) fail("the card fails its checksum");
  const card = parseJson(json);
  return isCard(card, version) ? { card, version } : fail("the card is incomplete");
}

/** The answer to `GET /history/cards`. A damaged card is counted, and spoils no other. */
export function readCards(bytes: Uint8Array): { cards: Card[]; damaged: number } {
  const cards: Card[] = [];
  let damaged = 0;
  for (let at = 0; at < bytes.length; at += FORMAT.cardBytes) {
    try {
      cards.push(readCard(bytes.subarray(at)).card);
    } catch {
      damaged++;
    }
  }
  return { cards, damaged };
}

function isCard(card: Partial<Record<keyof Card, unknown>>, version: 1 | 2): card is Card {
  const { id, seed, duration, tape, crc, width, height, steps, players, winner, tally, left } = card;
  const isCount = (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 0;
  const isSlot = (value: unknown) => value === 1 || value === 2;
  const isPair = (pair: unknown): pair is unknown[] => Array.isArray(pair) && pair.length === 2;
  return (
    [id, seed, duration, ...(version === 1 ? [tape, crc] : [])].every(isCount) &&
    (tally === undefined || (Array.isArray(tally) && tally.every(isCount))) &&
    (left === undefined || (Array.isArray(left) && left.every(isSlot))) &&
    CAUSES.includes(card.cause) &&
    [width, height].every((side) => isCount(side) && Number(side) >= 1 && Number(side) <= 256) &&
    isPair(steps) &&
    steps.every(isCount) &&
    isPair(players) &&
    players.every((player) => typeof Object(player).name === "string") &&
    (winner === null || isSlot(winner)) &&
    isMode(card.mode) &&
    REASONS.includes(card.reason)
  );
}
