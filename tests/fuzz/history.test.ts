import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { readCards } from "../../client/history/cards";
import { decode } from "../../client/history/decode";
import { holdersAt } from "../../client/history/holders";
import { DamagedFile } from "../../client/history/reader";
import { highScoresOf } from "../../client/history/records";
import { lengthsOf, standingsOf } from "../../client/history/standings";
import { Commentator } from "../../client/observer/commentator";
import { WatchedMatch } from "../../client/observer/watched-match";
import { fileParts } from "../../modules/history/format";
import { historyRoute } from "../../modules/history/route";
import { FORMAT } from "../../modules/shared/history";
import { fileOfMatch, MemoryFiles, roundMatch, tapeLength } from "../support/history";
import { pacing, stillMatch } from "../unit/history/states";
import { fuzz, mutations } from "./harness";

const told = [
  { t: "scene", slot: 1, scene: { items: ["oil"], beam: [1, 99, -2.5], clue: "Ёж", night: true } },
  { t: "scene", slot: 1, scene: { items: ["oil", "rod"], beam: [1] } },
  { t: "event", kind: "story", slot: 2, line: "found", value: "rod" },
  { t: "event", kind: "story", slot: 2, line: "intro" },
  { t: "patch", removed: stillMatch().map.things, added: [{ kind: "cache", x: 1, y: 2, variant: 3 }] },
].map((update, index) => ({ update, time: 9000 * (index + 1) }));
const EVERY_RECORD = fileOfMatch(stillMatch([...pacing(9), ...told]));
const ROUND = fileOfMatch(roundMatch({ players: 5, newcomers: 1, ticks: 30 }));
const golden = (name) => readFileSync(new URL(`../unit/history/golden/${name}.m32`, import.meta.url));
const EVERY_VERSION = [golden("classic"), golden("duel"), Buffer.from(ROUND)];

/** A replay, or undefined for a file that is refused as damaged. Any other error is a fault. */
function read(file) {
  try {
    return decode(file);
  } catch (error) {
    if (error instanceof DamagedFile) return undefined;
    throw error;
  }
}

fuzz(
  "a mangled file is refused or reads as it was, and hides no other match",
  mutations(EVERY_VERSION),
  (file) => {
    expect([undefined, ...EVERY_VERSION.map(decode)]).toContainEqual(read(file));

    const store = new MemoryFiles();
    store.files.set("match-1.m32", EVERY_RECORD).set("match-2.m32", file).set("match-3.m32", EVERY_RECORD);
    const { body } = historyRoute(store)({ method: "GET", path: "/history/cards" });
    const { cards, damaged } = readCards(body.read(0, body.length));
    expect(cards.length + damaged).toBe(3);
    expect([cards[0], cards.at(-1)]).toEqual(Array(2).fill(decode(EVERY_RECORD).card));
  },
  300,
);

// Checksums stop nearly all of the above at the door. These files have good ones, as a faulty recorder's would.
function forgeriesOf(file) {
  const { card } = decode(file);
  const wallsAt = file.indexOf(0x0a) + 1;
  const tapeAt = wallsAt + (card.width * card.height) / 4;
  const trailerAt = tapeAt + tapeLength(file);
  const walls = file.subarray(wallsAt, tapeAt);
  const tape = file.subarray(tapeAt, trailerAt);
  const trailer = file.subarray(trailerAt, -FORMAT.footerBytes);
  const sealed = (parts, changes = {}) => Buffer.concat(fileParts({ ...card, ...changes }, walls, ...parts));

  const field = fc.constantFrom(...Object.keys(card), "cause", "tally", "winners", "former", "points");
  const odd = fc.constantFrom(null, "x", [], [1, 2], [null], [{ name: "x", hero: 11 }], {}, 1e99);
  return fc.oneof(
    { arbitrary: mutations([tape]).map((bytes) => sealed([bytes, trailer])), weight: 4 },
    mutations([trailer]).map((bytes) => sealed([tape, bytes])),
    fc
      .tuple(field, fc.oneof(fc.integer({ min: -1, max: 300 }), odd))
      .map(([name, value]) => sealed([tape, trailer], { [name]: value })),
  );
}

fuzz(
  "nonsense under a good checksum is refused, or plays to its end",
  forgeriesOf(EVERY_RECORD),
  (file) => {
    const replay = read(file);
    if (!replay) return;
    const race = new WatchedMatch(replay.map);
    const commentator = new Commentator(race, {});
    for (const { update, time } of replay.moments) {
      expect(time).toBeGreaterThanOrEqual(race.time);
      race.apply(update, time);
      commentator.hear(update);
    }
    expect(standingsOf([replay.card]).length).toBeGreaterThan(0);
    expect(lengthsOf([replay.card]).length).toBeLessThan(2);
  },
  1500,
);

fuzz(
  "a forged round is refused, or names only players who are there, and its time runs forwards",
  forgeriesOf(ROUND),
  (file) => {
    const replay = read(file);
    if (!replay) return;
    let [count, now] = [replay.map.players.length, 0];
    for (const { update, time } of replay.moments) {
      const { players: { length } = { length: count }, slot = 1, owner = 1 } = update;
      expect(length >= count && time >= now && slot <= count && owner <= count).toBe(true);
      [count, now] = [length, time];
    }
    expect(holdersAt(replay.card, now).length).toBeGreaterThanOrEqual(count);
    expect(highScoresOf([replay.card]).length).toBeLessThan(2);
  },
  700,
);
