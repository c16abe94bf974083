import { expect, test } from "vitest";
import { nameKey } from "../../../modules/names/key";
import { indexOfName, tidyName } from "../../../modules/names/names";
import { BAD_NAMES, DUPLICATE_NAMES, GOOD_NAMES } from "../../support/names";

const sameName = (a, b) => indexOfName([a], b) === 0;

test.each(GOOD_NAMES)("%j is shown as %j", (typed, shown) => {
  expect(tidyName(typed)).toBe(shown);
});

test.each(BAD_NAMES)("%j is not a name", (typed) => {
  expect(tidyName(typed)).toBeUndefined();
});

test.each(DUPLICATE_NAMES)("%j and %j are duplicates", (a, b) => {
  expect(sameName(a, b)).toBe(true);
});

test("й is not и, and é is not e", () => {
  expect([sameName("Майя", "Маия"), sameName("José", "Jose")]).toEqual([false, false]);
});

const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));

/** All that `normalize` takes apart, up to U+FAFF, less Tibetan and the marks that are made of other marks. */
const COMPOSED = [...range(0xc0, 0xd7ff), ...range(0xe000, 0xfaff)].filter((character) => {
  const parts = character.normalize("NFD");
  const excluded = /\u0344|[\u0f00-\u0fff]|[\u1b3b-\u1b43]/.test(character);
  return [...parts].length > 1 && !excluded;
});

test("every composed character, Hangul and kana included, equals its decomposed form", () => {
  expect(COMPOSED.length).toBeGreaterThan(12_000);
  const unequal = COMPOSED.map((character) => character.normalize()).filter(
    (character) => !sameName(character, character.normalize("NFD")),
  );
  expect(unequal).toEqual([]);
});

test("a key joins nothing that `normalize` keeps apart, but for case and ё", () => {
  const folded = (text) => text.toUpperCase().toLowerCase().normalize("NFD").replaceAll("ς", "σ");
  const parts = [...new Set(COMPOSED.flatMap((character) => [...character.normalize("NFD")]))];
  const marks = [...parts.filter((part) => /\p{M}/u.test(part)), ...range(0x1161, 0x11c3)];
  const texts = [...parts, "ế", "가", "각", "힣", "🐺"].flatMap((base) => marks.map((mark) => base + mark));
  const changed = texts.filter((text) => nameKey(text).normalize("NFD") !== folded(text));
  expect(changed).toEqual(["Е\u0308", "е\u0308"]);
});
