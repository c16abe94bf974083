import { readFileSync } from "node:fs";
import { createRoot } from "solid-js";
import { expect, test } from "vitest";
import { heroOf, showCast } from "../../../client/art/cast";
import { REGIONS } from "../../../client/art/grounds";
import { heroArt, portrait } from "../../../client/art/heroes";
import "../../../client/art/more-heroes";
import { coloursOf, heroColour, rowsOf, slotClass, slotColour } from "../../../client/art/sprite";
import { keyArt } from "../../../client/art/things";
import { swimmerArt } from "../../../client/expedition/art/creatures";
import { splitAtPodium } from "../../../client/ranking/places";
import english from "../../../client/text/en/game";
import { nameOf } from "../../../client/text/game";
import russian from "../../../client/text/ru/game";
import { HEROES } from "../../../modules/shared/protocol";

const ALL = Array.from({ length: HEROES }, (_, index) => index + 1);
const PAIRS = ALL.flatMap((a) => ALL.slice(a).map((b) => [a, b]));
const tokens = readFileSync("client/styles/tokens.css", "utf8");

const channels = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** WCAG's relative luminance. */
function luminance(colour: string): number {
  const [r, g, b] = channels(colour).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** The places of a standing hero's pixels, counted from the feet. */
const silhouette = (hero: number) =>
  rowsOf(portrait(hero))
    .reverse()
    .flatMap((row, y) => [...row].flatMap((letter, x) => (letter === "." ? [] : `${x},${y}`)));

function withCast(cast, check: () => void): void {
  createRoot((dispose) => {
    showCast(() => cast);
    check();
    dispose();
  });
}

test.each(ALL)("hero %i has three different frames of one size, in the palette's letters", (hero) => {
  const frames = [0, 1, 2].map((frame) => portrait(hero, frame));
  expect(new Set(frames).size).toBe(3);
  for (const rows of frames.map(rowsOf)) {
    expect(Math.max(...rows.map((row) => row.length))).toBe(15);
    expect(rows.length).toBe(rowsOf(frames[0]).length);
    expect([13, 14]).toContain(rows.length);
    expect([...rows.join("")].filter((letter) => letter !== "." && !coloursOf(hero)[letter])).toEqual([]);
  }
});

test("any two heroes differ in at least 30 pixels of their silhouettes, in colour, and in both names", () => {
  for (const [a, b] of PAIRS) {
    const [first, second] = [silhouette(a), silhouette(b)];
    const shared = first.filter((pixel) => second.includes(pixel)).length;
    expect(first.length + second.length - 2 * shared, `${a} and ${b}`).toBeGreaterThanOrEqual(30);
    const distance = Math.hypot(...channels(heroColour(a)).map((value, at) => value - channels(heroColour(b))[at]));
    expect(distance, `${a} and ${b}`).toBeGreaterThan(60);
  }
  for (const { heroes } of [russian, english]) expect(new Set(heroes).size).toBe(HEROES);
});

test.each(ALL)("hero %i's colour is the style sheet's, and has a contrast of 4.5 on the panels and floors", (hero) => {
  expect(tokens).toContain(`.hero${hero} {\n  --own: ${heroColour(hero)};`);
  const panels = ["night", "panel", "raised"].map((name) => new RegExp(`--${name}: (#\\w+)`).exec(tokens)[1]);
  for (const ground of [...panels, ...Object.values(REGIONS).map(({ floor }) => floor)])
    expect((luminance(heroColour(hero)) + 0.05) / (luminance(ground) + 0.05), ground).toBeGreaterThanOrEqual(4.5);
});

test("a slot's art, colour and class are those of its hero in the match on show", () => {
  const swimmer = swimmerArt(1);
  withCast([{ hero: 9 }, { hero: 1 }], () => {
    expect([heroArt(1, 2), slotColour(1), slotClass(1)]).toEqual([portrait(9, 2), heroColour(9), "p1 hero9"]);
    expect(swimmerArt(1)).not.toBe(swimmer);
    expect(swimmerArt(2)).toBe(swimmer);
    expect(keyArt(1)).not.toBe(keyArt(2));
  });
});

test("a match that was stored without heroes has the hedgehog and the goose", () => {
  withCast([{ name: "Аня" }, { name: "Боря" }], () => expect([heroOf(1), heroOf(2)]).toEqual([1, 2]));
});

test("a bot goes by its level in a match of two, and by its hero in a crowd", () => {
  const bot = { name: "Bot", hero: 4, bot: "easy" } as const;
  withCast([{ hero: 1 }, bot], () => expect(nameOf(bot)).toBe("Бот Растяпа"));
  withCast([{ hero: 1 }, bot, null], () => expect(nameOf(bot)).toBe("Бот Краб"));
});

test.each([
  { points: [9, 7, 4, 2], podium: [1, 2, 3], rest: [4] },
  { points: [9, 9, 4, 4, 0], podium: [1, 1, 3], rest: [3, 5] },
  { points: [5, 0, 0], podium: [1], rest: [2, 2] },
  { points: [0, 0], podium: [], rest: [1, 1] },
])("equal points share a place, and the podium is for those who scored: $points", ({ points, podium, rest }) => {
  const parts = splitAtPodium(points.map((it) => ({ name: "", points: it })));
  expect(parts.map((lines) => lines.map(({ place }) => place))).toEqual([podium, rest]);
});
