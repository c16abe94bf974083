import { expect, test } from "vitest";
import { highScoresOf, recordsOf } from "../../../client/history/records";

const win = (name, duration, more = {}) => ({
  mode: "classic",
  width: 128,
  height: 64,
  players: [{ name: "Боря" }, { name }],
  winner: 2,
  reason: "exit",
  duration,
  ...more,
});

const rows = (cards) =>
  recordsOf(cards).map(({ mode, width, bests }) => [
    `${mode} ${width}`,
    ...bests.map(({ player, duration }) => `${player.name} ${duration}`),
  ]);

test("each mode and map has its own best times, one for each winner", () => {
  const small = { width: 48, height: 24 };
  const cards = [win("Аня", 900, { mode: "expedition" }), win("Аня", 300), win("Вера", 250), win("аня", 400)];
  expect(rows([...cards, win("Аня", 40, small)])).toEqual([
    ["classic 48", "Аня 40"],
    ["classic 128", "Вера 250", "Аня 300"],
    ["expedition 128", "Аня 900"],
  ]);
});

test("only walking out first sets a record, and a bot is not the person who took its name", () => {
  const bot = { players: [{ name: "Боря" }, { name: "Bot", bot: "easy" }] };
  const unfinished = [win("Аня", 1, { reason: "forfeit" }), win("Аня", 2, { reason: "tie", winner: null })];
  expect(rows([...unfinished, win("Bot", 5), win("Bot", 7, bot)])).toEqual([["classic 128", "Bot 5", "Bot 7"]]);
});

test("a mode that is won on points lists each player's best score, a leaver's too, and no time", () => {
  const round = (points, more = {}) => win("Аня", 120_000, { mode: "hunt", reason: "time", points, ...more });
  const former = [{ name: "Вера", slot: 1, points: 9, until: 5000 }];
  const cards = [round([0, 6], { former }), win("Аня", 5), round([0, 21]), round([0, 3])];
  expect(highScoresOf(cards)).toMatchObject([
    {
      mode: "hunt",
      bests: [
        { name: "Аня", points: 21 },
        { name: "Вера", points: 9 },
      ],
    },
  ]);
  expect(rows(cards)).toEqual([["classic 128", "Аня 5"]]);
});
