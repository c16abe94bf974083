import { expect, test } from "vitest";
import { lengthsOf, standingsOf, tablesOf } from "../../../client/history/standings";
import { INVISIBLE } from "../../../modules/names/unicode";
import { DUPLICATE_NAMES } from "../../support/names";

const seat = (player) => (typeof player === "string" ? { name: player } : player);
const card = (players, winner, minutes, more = {}) => ({
  mode: "classic",
  width: 128,
  height: 64,
  players: players.map(seat),
  winner,
  reason: winner ? "exit" : "tie",
  duration: minutes * 60_000,
  ...more,
});

test("the table of wins takes one name for one player, however it was spelled", () => {
  const table = standingsOf([
    card(["Ёжик", "Боря"], 1, 5),
    card(["Боря", "ежик"], 2, 4),
    card(["Е ЖИК", "Боря"], null, 3),
  ]);
  expect(table).toEqual([
    { player: { name: "Ёжик" }, wins: 2, draws: 1, losses: 0 },
    { player: { name: "Боря" }, wins: 0, draws: 1, losses: 2 },
  ]);
});

test("a bot is not the person who took its name", () => {
  const [first, second] = standingsOf([card(["Bot", { name: "Bot", bot: "easy" }], 2, 1, { reason: "forfeit" })]);
  expect(first).toEqual({ player: { name: "Bot", bot: "easy" }, wins: 1, draws: 0, losses: 0 });
  expect(second).toMatchObject({ player: { name: "Bot" }, losses: 1 });
});

const BOT = { name: "Bot", bot: "normal" };
const rowsOf = (table) => table.map(({ player, wins, draws, losses }) => [player.name, wins, draws, losses].join(" "));
const round = (players, winner, more = {}) => card(players, winner, 2, { mode: "hunt", reason: "time", ...more });

test("a round of several people counts for each of them, and its bots stay out of the people's table", () => {
  const { people, withBots } = tablesOf([
    round(["Аня", "Боря", "Вера", BOT], null, { winners: [1, 3] }),
    round(["Аня", "Боря", BOT, BOT], 4),
    card(["Боря", "Аня"], 2, 1),
  ]);
  expect([rowsOf(people), withBots]).toEqual([["Аня 2 0 1", "Вера 1 0 0", "Боря 0 0 3"], []]);
});

test("a round of one person is against bots, and counts once for bots of one level", () => {
  const { people, withBots } = tablesOf([3, 1, 1].map((winner) => round(["Аня", BOT, BOT, BOT], winner)));
  expect([people, rowsOf(withBots)]).toEqual([[], ["Аня 2 0 1", "Bot 1 0 2"]]);
});

test("lengths count finished matches only, and keep people apart from bots and other maps", () => {
  const people = ["Аня", "Боря"];
  const lengths = lengthsOf([
    card(people, 1, 1, { width: 48, height: 24 }),
    card(["Аня", { name: "Bot", bot: "hard" }], 2, 2),
    card(people, 1, 40, { reason: "forfeit" }),
    ...[10, 3, 6, 4].map((minutes) => card(people, 1, minutes)),
  ]);
  expect(lengths).toHaveLength(3);
  expect(lengths[0]).toMatchObject({ withBot: false, count: 4, shortest: 180_000, median: 300_000, longest: 600_000 });
});

test("a match that a change of network stopped is not counted", () => {
  expect(standingsOf([card(["Аня", "Боря"], null, 1, { reason: "network" })])).toEqual([]);
});

test("no sign that the lobby overlooks makes a second row", () => {
  // Both ends of each range.
  const unseen = Array.from(INVISIBLE.replaceAll("-", ""), (sign) => `Аня❤${sign}`);
  const names = ["Аня❤", "Аня❤\ufe0f", ...unseen, "straße", "STRASSE"];
  const rows = standingsOf(names.map((name) => card([name, "Боря"], 1, 1)));
  expect(rows.map(({ player }) => player.name)).toEqual(["Аня❤", "straße", "Боря"]);
});

test.each(DUPLICATE_NAMES)("%j and %j share a row, as they would share a name in the lobby", (name, twin) => {
  expect(standingsOf([card([name, "Боря"], 1, 1), card([twin, "Боря"], 1, 1)])[0].wins).toBe(2);
});
