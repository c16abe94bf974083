import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { errandText, hintText } from "../../../client/expedition/advice";
import { SITE_ART } from "../../../client/expedition/art/sites";
import { beamPath } from "../../../client/expedition/mirrors";
import { waterBeside } from "../../../client/expedition/pictures/waters";
import { reduce } from "../../../client/expedition/reduce";
import { describe as describeEvent, wordsOf } from "../../../client/expedition/story";
import { text } from "../../../client/expedition/text";
import { cueOf } from "../../../client/expedition/tunes";
import { decode } from "../../../client/history/decode";
import { ITEM_NAMES, VERSES } from "../../../client/text/ru/expedition/names";
import { LINES } from "../../../client/text/ru/expedition/story";
import { counted } from "../../../client/text/ru/grammar";
import { TIERS } from "../../../modules/expedition/puzzles/catalogue";
import { EXPEDITION } from "../../../modules/expedition/tuning";
import { seedWith } from "../../support/adventurer";
import { outing } from "../expedition/rig";

const told = (line, value = undefined) => Object.values(wordsOf(line, value)).join(" ");

/** A blank that was filled with nothing, or with the wire's English. */
const BOTCHED = /[a-z]|«»|[:,] *[.,»]|^[?.]/i;

describe("the story's words", () => {
  test.each(TIERS.flat().map(({ id }) => id))("all that is told in a match with the %s is Russian", (puzzle) => {
    const trip = outing({ seed: seedWith(puzzle) });
    expect(trip.finishByBot()).toMatchObject({ winner: 1 });
    const stories = trip.told[1].filter(({ line }) => line && !line.startsWith("fish.") && line !== "puzzle.moved");
    expect(stories.map(({ line }) => line)).toContain(`${puzzle}.solved`);
    for (const { line, value } of stories) {
      expect(told(line, value), line).toMatch(/[а-я]{3}/);
      expect(told(line, value), line).not.toMatch(BOTCHED);
    }
  });

  test("no line is English, and no two lines have the same words", () => {
    const fixed = Object.values(LINES).filter((wording) => typeof wording === "string" && wording);
    expect(fixed.filter((wording) => /[a-z]/i.test(wording))).toEqual([]);
    expect(new Set(fixed).size).toBe(fixed.length);
  });

  test("the dolphin, the fish and the gulls each have an answer of their own to each thing", () => {
    const answers = ["dolphin", "fish", "gulls"].flatMap((who) =>
      Object.keys(ITEM_NAMES).map((item) => told(`offer.${who}`, item)),
    );
    expect(new Set(answers).size).toBe(answers.length);
    expect(answers.filter((answer) => BOTCHED.test(answer))).toEqual([]);
  });

  test.each([
    ["study.hint3", "5", "медведь"],
    ["safe.hint3", "0417", "0 4 1 7"],
    ["organ.hint3", "20313", "квадрат, круг, крест, треугольник, крест"],
    ["boiler.hint3", "2031", "3 1 4 2"],
    ["scroll.hint3", "17", "сдвиг 17"],
    ["gallery.hint3", "13", "ряд 3, столбец 4"],
    ["robot.hint3", "201", "таран, молоток, дрель"],
    ["cellar.hint3", "5", "Перелить: большое ведро"],
    ["roof.hint3", "3", "влево"],
    ["pantry.hint3", "5", "с подноса 2 на поднос 3"],
    ["shelf.hint3", "4", "свисток"],
    ["vault.hint3", "rooms,sea,volcano", "комнаты, море, вулкан"],
  ])("%s gives the answer as the panel names it", (line, value, answer) => {
    expect(told(line, value)).toContain(answer);
  });

  test("a verse does not number itself", () => {
    expect(Object.values(VERSES).filter((verse) => /\d|перв|втор|трет/i.test(verse))).toEqual([]);
  });

  test("the fuel's lines state the turns that the rules give", () => {
    expect(told("fuel.loaded", "newspaper")).toContain(`${EXPEDITION.fuelTurns} ходов`);
    expect(told("fuel.loaded", "log")).toContain(`${2 * EXPEDITION.fuelTurns} ходов`);
    expect(told("fuel.low")).toContain(`${EXPEDITION.fuelWarningTurns} ходов`);
  });

  test("a count agrees with its noun", () => {
    const forms = [1, 2, 5, 11, 12, 21, 24, 40].map((count) => counted(count, "ход", "хода", "ходов"));
    expect(forms.join(", ")).toBe("1 ход, 2 хода, 5 ходов, 11 ходов, 12 ходов, 21 ход, 24 хода, 40 ходов");
  });

  test("the ticker skips scenery, and lines that a replay has and the game no longer does", () => {
    const event = (line) => describeEvent({ kind: "story", line }).words().fact;
    expect(event("shark.bites")).toContain("Ам!");
    expect([event("fish.fat"), event("kraken.wakes")]).toEqual(["", ""]);
  });
});

test("the whale and the shark each have a tune", () => {
  const [whale, shark] = (["whale.surfaces", "shark.warning"] as const).map((line) => cueOf(line).tune.notes);
  expect(whale).not.toEqual(shark);
  for (const notes of [whale, shark]) expect(new Set(notes).size).toBeGreaterThan(4);
});

describe("the panel's notes", () => {
  test("no goal and no hint sends the player to a cache: only the note does, while there is one to search", () => {
    const standing = Object.keys(LINES).filter((line) => /\.(goal|hint\d)$/.test(line));
    expect(standing.filter((line) => /тайник/i.test(told(line, "0")))).toEqual([]);

    const trip = outing({ seed: seedWith("well") }).visit("room", 0);
    expect([errandText(trip.scene), trip.scene.offers]).toEqual([
      expect.stringContaining("тайник"),
      expect.arrayContaining(["combine"]),
    ]);
    expect(errandText(trip.visit("cache", 0).visit("cache", 1).visit("room", 0).scene)).toBeUndefined();
  });

  test("the volcano names what is missing and tells no step, until the third hint names a button that is on", () => {
    const trip = outing().visit("matches").visit("fuel", 2).visit("volcano");
    expect([errandText(trip.scene), hintText(trip.scene)]).toEqual([expect.stringContaining("Нет верёвки"), undefined]);
    expect(hintText(trip.askForAdvice().scene)).toContain("идите по стрелке");
    expect(hintText(trip.visit("rope").visit("volcano").scene)).toBe("Нажмите «Сесть в корзину».");
  });

  test("a hint about the method goes when the method has been found", () => {
    const trip = outing({ seed: seedWith("study") })
      .visit("cache", 0)
      .visit("room", 0);
    trip.act("hint");
    expect(hintText(trip.scene)).toBeDefined();
    trip.act("examine", Number(trip.scene.clue));
    expect(hintText(trip.scene)).toBeUndefined();
  });
});

describe("what stays on the screen", () => {
  const after = (...timed) =>
    timed
      .reduce((journal, [line, now]) => reduce(journal, { t: "event", line }, now), undefined)
      .lines.map(({ line }) => line);

  test.each(["vault.solved", "fragment", "shark.warning", "key_left"])("%s is not overwritten by a trifle", (big) => {
    for (const trifle of ["nightfall", "daybreak", "awake", "not_yours", "watch.rises"]) {
      expect(after([big, 0], [trifle, 1000])).toEqual([big]);
      expect(after([big, 0], [trifle, 9000])).toEqual([trifle]);
    }
  });

  test("a danger, or the answer to a deed, replaces even a big moment", () => {
    expect(after(["fragment", 0], ["shark.warning", 1000], ["look.shark", 2000])).toEqual(["look.shark"]);
  });
});

test("a waiting dolphin is drawn in the water, on whichever side that lies", () => {
  expect(waterBeside({ radius: 1, ground: "wwwwiiwii" })).toMatchObject({ dx: -1, dy: 0 });
  expect(waterBeside({ radius: 1, ground: "i" })).toBeUndefined();
});

test("every line and thing of a stored version 1 Expedition still has its words and its picture", () => {
  const replay = decode(readFileSync(new URL("../history/golden/expedition.m32", import.meta.url)));
  const updates = replay.moments.map(({ update }) => update);
  const lines = updates.flatMap(({ line }) => line ?? []);
  const scenes = updates.flatMap(({ scene }) => scene ?? []);
  expect(lines).toContain("vault.solved");
  expect(lines.filter((line) => !(line in LINES))).toEqual([]);
  expect(scenes.filter(({ puzzle, goal }) => (puzzle && !text().rooms[puzzle]) || (goal && !SITE_ART[goal]))).toEqual(
    [],
  );
  // That match did not draw the cloakroom, whose lines only stored matches hold.
  for (const line of ["clue", "dressed", "undressed", "near", "crawling"])
    expect(told(`cloakroom.${line}`, "boots")).toMatch(/[а-я]{3}/);
});

test("a beam that misses is drawn to the wall, the way that its last mirror sends it", () => {
  const grid = (rows) => rows.replaceAll(" ", "");
  const end = (rows, beam) => beamPath({ grid: grid(rows), beam }).at(-1);
  expect(end("..... ..... ..... ..... ....*", [10, 11, 12, 13, 14])).toEqual({ x: 4.5, y: 2 });
  expect(end("\\.... ..... /.... ..... ....*", [10, 5, 0])).toEqual({ x: -0.5, y: 0 });
  expect(end("..... ..... \\.... ..... *....", [10, 15, 20])).toEqual({ x: 0, y: 4 });
  expect(beamPath({ grid: grid("..... ..... ..... ..... ....*") })).toEqual([]);
});
