import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readCards } from "../../../client/history/cards";
import { decode } from "../../../client/history/decode";
import { DamagedFile } from "../../../client/history/reader";
import { standingsOf } from "../../../client/history/standings";
import { Archive } from "../../../modules/history/archive";
import { cardBytes } from "../../../modules/history/format";
import { historyRoute } from "../../../modules/history/route";
import { LIMITS } from "../../../modules/limits";
import { botMatch, fileOfMatch, MemoryFiles, roundMatch, writeMatch } from "../../support/history";
import { stillMatch, toldOf } from "./states";

const signatureOf = (file) => Buffer.from(file.subarray(0, 8)).toString();
const endedBy = (cause) => ({ ...stillMatch(), outcome: { winner: null, reason: "timeout", cause } });
const duelOf = (kinds) => ({
  ...botMatch({ mode: "duel", minutes: 0 }),
  moments: kinds.map((kind) => ({ time: 0, update: { t: "event", kind, slot: 1 } })),
});

test("every match is written in version 3", () => {
  const matches = [stillMatch(), botMatch({ mode: "expedition", minutes: 0 }), duelOf([]), roundMatch({ ticks: 1 })];
  expect(matches.map((match) => signatureOf(fileOfMatch(match)))).toEqual(Array(4).fill("maze32 3"));
});

test("a Duel's card counts its meetings, thefts and uses of a spark", () => {
  const actions = ["rocket", "meeting", "spark", "gust", "gusted", "stand_bare", "theft_worked", "rocket", "meeting"];
  expect(decode(fileOfMatch(duelOf(actions))).card.tally).toEqual([2, 1, 3]);
});

test("the tally stops at 99, and counts what a marathon's gap has lost", () => {
  const replay = decode(fileOfMatch(duelOf([...Array(4000).fill("rocket"), "meeting", ...Array(4000).fill("gust")])));
  expect(toldOf(replay, "event").some(({ kind }) => kind === "meeting")).toBe(false);
  expect(replay.card.tally).toEqual([1, 0, 99]);
});

test("the card says why a match was cut short, and one that the owner stopped counts for nobody", () => {
  const cards = ["idle", "overtime", "owner"].map((cause) => decode(fileOfMatch(endedBy(cause))).card);
  expect(cards.map(({ cause }) => cause)).toEqual(["idle", "overtime", "owner"]);
  expect(standingsOf(cards).map(({ draws }) => draws)).toEqual([2, 2]);
});

test.each(["🐺", "界", "Ш", '"'])("the fullest card is one line and reads back, with sixteen names of %s", (letter) => {
  const player = { name: letter.repeat(LIMITS.nameCharacters), hero: 10, bot: "normal" };
  const slots = Array.from({ length: 10 }, (_, index) => index + 1);
  const card = {
    ...{ id: 2 ** 31 - 1, mode: "expedition", width: 128, height: 64, seed: 2 ** 32 - 1 },
    players: slots.map(() => player),
    points: slots.map(() => 99_999),
    former: Array(LIMITS.formerPlayers).fill({ ...player, slot: 10, points: 99_999, until: 2 ** 32 }),
    ...{ winner: null, winners: slots, reason: "timeout", cause: "overtime", left: slots, duration: 2 ** 32 },
    steps: slots.map(() => 2 ** 25),
    tally: [99, 99, 99],
  };
  const line = cardBytes(card);
  expect(line.length).toBeLessThan(2400);
  expect(readCards(line)).toEqual({ cards: [card], damaged: 0 });
});

test("every version shares one list, whose lines a script reads alike, and ids go on after a restart", () => {
  const store = new MemoryFiles();
  const golden = (name) => readFileSync(new URL(`golden/${name}.m32`, import.meta.url));
  store.files.set("match-1.m32", golden("classic"));
  for (const match of [roundMatch({ ticks: 1 }), endedBy("idle"), stillMatch()]) {
    writeMatch(new Archive(store, () => undefined), match);
  }
  store.files.set("match-3.m32", golden("duel"));
  const { body } = historyRoute(store)({ method: "GET", path: "/history/cards" });
  const list = Buffer.from(body.read(0, body.length));
  const lines = list.toString().trimEnd().split("\n");
  expect(lines.map((line) => [line[7], JSON.parse(line.slice(18)).mode])).toEqual([
    ["3", "classic"],
    ["2", "duel"],
    ["3", "hunt"],
    ["1", "classic"],
  ]);
  const cards = [4, 3, 2, 1].map((id) => decode(store.files.get(`match-${id}.m32`)).card);
  expect(readCards(list)).toEqual({ cards, damaged: 0 });
  expect(cards[0].id).toBe(4);
});

test("a file that is cut short anywhere, or has another's card, is damaged", () => {
  const [file, other] = ["Аня", "Оля"].map((name) => fileOfMatch(stillMatch(), [name, "Боря"]));
  for (let length = 0; length < file.length; length++) expect(() => decode(file.slice(0, length))).toThrow(DamagedFile);
  const end = file.indexOf(10);
  expect(() => decode(Buffer.concat([other.subarray(0, end), file.subarray(end)]))).toThrow(DamagedFile);
});
