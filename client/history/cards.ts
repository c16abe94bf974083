import type { Card } from "../../modules/protocol/history";
import { crc32 } from "../../modules/shared/crc32";
import { FORMAT } from "../../modules/shared/history";
import { isMode } from "../modes";
import { fail } from "./reader";

const REASONS: readonly unknown[] = ["exit", "tie", "timeout", "forfeit", "network"] satisfies Card["reason"][];

export function parseJson(bytes: Uint8Array): Record<string, unknown> {
  try {
    return Object(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return fail("not JSON");
  }
}

/** The card that these bytes begin with. */
export function readCard(bytes: Uint8Array): Card {
  const { signature, cardBytes } = FORMAT;
  const json = bytes.subarray(signature.length + 9, cardBytes - 1);
  const head = new TextDecoder().decode(bytes.subarray(0, signature.length + 8));
  if (head !== signature + crc32(json).toString(16).padStart(8, "0")) fail("the card fails its checksum");
  const card = parseJson(json);
  return isCard(card) ? card : fail("the card is incomplete");
}

/** The answer to `GET /history/cards`. A damaged card is counted, and spoils no other. */
export function readCards(bytes: Uint8Array): { cards: Card[]; damaged: number } {
  const cards: Card[] = [];
  let damaged = 0;
  for (let at = 0; at < bytes.length; at += FORMAT.cardBytes) {
    try {
      cards.push(readCard(bytes.subarray(at)));
    } catch {
      damaged++;
    }
  }
  return { cards, damaged };
}

function isCard(card: Partial<Record<keyof Card, unknown>>): card is Card {
  const { id, seed, duration, tape, crc, width, height, steps, players, winner } = card;
  const isCount = (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 0;
  const isPair = (pair: unknown): pair is unknown[] => Array.isArray(pair) && pair.length === 2;
  return (
    [id, seed, duration, tape, crc].every(isCount) &&
    [width, height].every((side) => isCount(side) && Number(side) >= 1 && Number(side) <= 256) &&
    isPair(steps) &&
    steps.every(isCount) &&
    isPair(players) &&
    players.every((player) => typeof Object(player).name === "string") &&
    (winner === null || winner === 1 || winner === 2) &&
    isMode(card.mode) &&
    REASONS.includes(card.reason)
  );
}
