import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../../../modules/limits";
import { Leaderboard } from "../../../modules/room/leaderboard";
import { evening } from "./evening";
import { racing } from "./rig";

test("the table outlives changes of pair, with the leader first", () => {
  const room = evening(3);
  for (const winners of [[2], [1], [2], [1, 2]]) room.turn(...winners);
  expect(room.table()).toEqual(["Боря 2/3", "Аня 1/3", "Вера 0/2"]);
});

test("a match that a change of network ends is not counted", () => {
  const room = racing();
  room.game.interrupt();
  expect(room.screen.last("party").table).toEqual([]);
});

test("Player 1 starts the table afresh, in the lobby only", () => {
  const room = evening(3);
  room.begin();
  room.finish(1);
  expect(room.at(1).refusal({ t: "clear_table" })).toBe("wrong_phase");
  room.at(1).command({ t: "lobby" });
  for (const other of [room.at(2), room.screen]) expect(other.refusal({ t: "clear_table" })).toBe("forbidden");
  expect(room.table()).toHaveLength(2);
  room.at(1).command({ t: "clear_table" });
  expect(room.table()).toEqual([]);
});

test("a name is one row however it is typed, under its latest spelling", () => {
  const table = new Leaderboard();
  for (const name of ["Ёжик", "ежик"]) table.record([{ name, won: true }], [name]);
  expect(JSON.parse(table.json)).toEqual([{ name: "ежик", played: 2, wins: 2 }]);
});

test("a full table loses its lowest row, but never that of somebody who is there", () => {
  const table = new Leaderboard();
  for (let n = 0; n < LIMITS.leaderboardRows; n++) table.record([{ name: `${n}`, won: false }], []);
  table.record([{ name: "new", won: false }], ["15", "new"]);
  expect(
    JSON.parse(table.json)
      .map(({ name }) => name)
      .slice(13),
  ).toEqual(["13", "15", "new"]);
});

test("whatever the results, each row counts them, and the rows are in order", () => {
  const results = fc.array(fc.tuple(fc.constantFrom(..."abcdefgh"), fc.boolean()), { maxLength: 200, size: "max" });
  fc.assert(
    fc.property(results, (played) => {
      const table = new Leaderboard();
      for (const [name, won] of played) table.record([{ name, won }], []);
      const rows = JSON.parse(table.json);
      expect(rows).toHaveLength(new Set(played.map(([name]) => name)).size);
      const arrival = (row) => played.findIndex(([name]) => name === row.name);
      const tieBreak = (a, b) => (a.wins > 0 ? a.played - b.played : arrival(a) - arrival(b));
      expect(rows).toEqual(rows.toSorted((a, b) => b.wins - a.wins || tieBreak(a, b)));
      for (const row of rows) {
        const own = played.filter(([name]) => name === row.name);
        expect(row).toMatchObject({ played: own.length, wins: own.filter(([, won]) => won).length });
      }
    }),
    { seed: 32, numRuns: 30 },
  );
});
