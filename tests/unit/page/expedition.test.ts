import { describe, expect, test } from "vitest";
import { flightAdvice } from "../../../client/expedition/advice";
import { beamPath } from "../../../client/expedition/mirrors";
import { narrate, wordsOf } from "../../../client/expedition/story";
import { cueOf } from "../../../client/expedition/tunes";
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
    const stories = trip.told[1].filter(({ line }) => line && !line.startsWith("fish."));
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
    const event = (line) => narrate({ t: "event", kind: "story", line });
    expect(event("shark.bites")).toContain("Ам!");
    expect([event("fish.fat"), event("kraken.wakes")]).toEqual([undefined, undefined]);
  });
});

test("the whale and the shark each have a tune", () => {
  const [whale, shark] = (["whale.surfaces", "shark.warning"] as const).map((line) => cueOf(line).tune.notes);
  expect(whale).not.toEqual(shark);
  for (const notes of [whale, shark]) expect(new Set(notes).size).toBeGreaterThan(4);
});

describe("the volcano's advice", () => {
  const DEEDS = [
    ["Садитесь", "board"],
    ["Откройте", "open_lid"],
    ["Закройте", "close_lid"],
    ["Заложите", "load"],
    ["Подожгите", "light"],
    ["Ждите", "wait"],
    ["причаливайте", "land"],
    ["Привяжите", "tie"],
    ["Отвяжите", "untie"],
    ["Вылезайте", "leave"],
    ["Заберите", "take"],
    ["Слезайте", "climb_down"],
  ];

  /** Does as the panel says, until it says that one may go. */
  function obey(trip) {
    for (let turn = 0; turn < 120; turn++) {
      const advice = flightAdvice(trip.scene);
      const action = DEEDS.find(([word]) => advice.includes(word))?.[1];
      if (advice.includes("Можно уходить")) return;
      if (action) expect(trip.scene.offers, advice).toContain(action);
      else expect(trip.scene.standing, advice).toBe("bottom");
      if (action) trip.act(action);
      else (advice.includes("спичками") ? trip.visit("matches") : trip.visit("fuel", 2)).visit("volcano");
      if (trip.scene.busy || !trip.scene.balloon) trip.wait(EXPEDITION.climbMs);
    }
  }

  test("a newcomer who does as it says flies up and back with no wreck", () => {
    const trip = outing().visit("volcano");
    obey(trip);
    expect(trip.scene).toMatchObject({ fragments: ["volcano"], standing: "bottom", balloon: "bottom" });
    expect(trip.scene.wreck).toBeUndefined();
  });

  test.each([
    ["boarding with nothing", undefined, "board"],
    ["a newspaper for fuel", 1, "board"],
    ["a balloon sent up empty", 2, "open_lid load light wait wait wait"],
    ["a stop at the narrow ledge", 2, `board open_lid load light ${"wait ".repeat(6)}land tie`],
    ["being left on a ledge", 2, `board open_lid load light ${"wait ".repeat(6)}land tie leave untie wait wait wait`],
  ])("it leads to the fragment after %s", (_, fuel, blunders) => {
    const trip = outing();
    if (fuel) trip.visit("matches").visit("fuel", fuel);
    trip.visit("volcano").acts(blunders);
    obey(trip);
    expect(trip.scene).toMatchObject({ fragments: ["volcano"], standing: "bottom" });
  });
});

test("a beam that misses is drawn to the wall, the way that its last mirror sends it", () => {
  const grid = (rows) => rows.replaceAll(" ", "");
  const end = (rows, beam) => beamPath({ grid: grid(rows), beam }).at(-1);
  expect(end("..... ..... ..... ..... ....*", [10, 11, 12, 13, 14])).toEqual({ x: 4.5, y: 2 });
  expect(end("\\.... ..... /.... ..... ....*", [10, 5, 0])).toEqual({ x: -0.5, y: 0 });
  expect(end("..... ..... \\.... ..... *....", [10, 15, 20])).toEqual({ x: 0, y: 4 });
  expect(beamPath({ grid: grid("..... ..... ..... ..... ....*") })).toEqual([]);
});
