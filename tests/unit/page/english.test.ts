import { expect, test } from "vitest";
import { ALPHABET, scroll } from "../../../client/text/en/expedition/cipher";
import { WORDS } from "../../../modules/expedition/puzzles/words";

const TWINS = `KETCHUP BALLOON ORANGE PANCAKES RACCOON CABBAGE BISCUIT KANGAROO XYLOPHONE CUSTARD PENGUIN KEYBOARD
  RAINBOW SAUSAGE LOBSTER PUMPKIN`.split(/\s+/);

const CATALOGUES = import.meta.glob("../../../client/text/en/**/*.ts", { eager: true });

/** Every string of a catalogue, and the source of every function. */
const wordsIn = (value) => (value && typeof value === "object" ? Object.values(value).flatMap(wordsIn) : `${value}`);

test("under every shift, the scroll gives an English word at the same notch and by the same clue as the Russian", () => {
  for (let shift = 1; shift < 32; shift++) {
    const read = WORDS.map((word) =>
      scroll(word.map((letter) => (letter + shift) % 32))
        .map((letter) => ALPHABET[(letter - shift + 32) % 32])
        .join(""),
    );
    expect(read).toEqual(TWINS);
  }
  expect(TWINS.map((word) => word[0])).toEqual(WORDS.map(([first]) => ALPHABET[first]));
});

test("the English has no Russian left in it", () => {
  const words = wordsIn(CATALOGUES);
  expect(words.length).toBeGreaterThan(900);
  expect(words.filter((line) => /[а-яё«№]/i.test(line))).toEqual([]);
});

test.each(["ru", "en"])("every name that the dice can give in %s fits in 16 characters", async (language) => {
  const { nameWords } = (await import(`../../../client/text/${language}/game.ts`)).default.welcome;
  const [first, second] = nameWords.map((words) => Math.max(...words.split(" ").map(({ length }) => length)));
  expect(first + 1 + second).toBeLessThanOrEqual(16);
});
