import { expect, test } from "vitest";
import { indexOfName, tidyName } from "../../../modules/room/names";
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

test("every accented Latin and Cyrillic letter equals its decomposed form", () => {
  const letters = Array.from({ length: 0x460 - 0xc0 }, (_, index) => String.fromCodePoint(0xc0 + index));
  const accented = letters.filter((letter) => /\p{Script=Latin}|\p{Script=Cyrillic}/u.test(letter));
  expect(accented.filter((letter) => !sameName(letter, letter.normalize("NFD")))).toEqual([]);
});
