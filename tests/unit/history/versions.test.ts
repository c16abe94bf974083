import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readCards } from "../../../client/history/cards";
import { decode } from "../../../client/history/decode";
import { DamagedFile } from "../../../client/history/reader";
import { standingsOf } from "../../../client/history/standings";
import { Archive } from "../../../modules/history/archive";
import { cardBytes } from "../../../modules/history/format";
import { historyRoute } from "../../../modules/history/route";
import { botMatch, fileOfMatch, MemoryFiles, writeMatch } from "../../support/history";
import { stillMatch, toldOf } from "./states";

const signatureOf = (file) => Buffer.from(file.subarray(0, 8)).toString();
const endedBy = (cause) => ({ ...stillMatch(), outcome: { winner: null, reason: "timeout", cause } });
const duelOf = (kinds) => ({
  ...botMatch({ mode: "duel", minutes: 0 }),
  moments: kinds.map((kind) => ({ time: 0, update: { t: "event", kind, slot: 1 } })),
});

test("every match is written in version 2", () => {
  const matches = [stillMatch(), botMatch({ mode: "expedition", minutes: 0 }), duelOf([]), endedBy("idle")];
  expect(matches.map((match) => signatureOf(fileOfMatch(match)))).toEqual(Array(4).fill("maze32 2"));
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

test("the fullest card of version 2 fits", () => {
  const card = {
    ...{ id: 2 ** 31 - 1, mode: "expedition", width: 128, height: 64, seed: 2 ** 32 - 1 },
    players: [{ name: "🐺".repeat(16) }, { name: "🐱".repeat(16) }],
    ...{ winner: null, reason: "timeout", cause: "overtime", duration: 2 ** 32, steps: [2 ** 25, 2 ** 25] },
    tally: [99, 99, 99],
  };
  // Only a Duel has a tally, and `left` comes with no longer cause.
  const walkedOut = { ...card, mode: "duel", cause: "idle", left: [2] };
  for (const full of [card, walkedOut]) expect(readCards(cardBytes(full))).toEqual({ cards: [full], damaged: 0 });
});

test("both versions share one list, whose lines a script reads alike, and ids go on after a restart", () => {
  const store = new MemoryFiles();
  store.files.set("match-1.m32", readFileSync(new URL("golden/classic.m32", import.meta.url)));
  for (const match of [duelOf([]), endedBy("idle"), stillMatch()]) {
    writeMatch(new Archive(store, () => undefined), match);
  }
  const { body } = historyRoute(store)({ method: "GET", path: "/history/cards" });
  const lines = Buffer.from(body.read(0, body.length)).toString().trimEnd().split("\n");
  expect(
    lines.map((line) => JSON.parse(line.slice(18))).map(({ id, mode, players }) => [id, mode, players[0].name]),
  ).toEqual([
    [4, "classic", "Аня"],
    [3, "classic", "Аня"],
    [2, "duel", "Аня"],
    [1, "classic", "Ёжик🐺"],
  ]);
});

test("a version 2 file that is cut short anywhere, or has another's card, is damaged", () => {
  const [file, other] = ["idle", "owner"].map((cause) => fileOfMatch(endedBy(cause)));
  for (let length = 0; length < file.length; length++) expect(() => decode(file.slice(0, length))).toThrow(DamagedFile);
  expect(() => decode(Buffer.concat([other.subarray(0, 384), file.subarray(384)]))).toThrow(DamagedFile);
});
