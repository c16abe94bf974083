// A round on the real rules, in the real room.
import { expect, test } from "vitest";
import { decode } from "../../../client/history/decode";
import { holdersAt } from "../../../client/history/holders";
import { rankingOf } from "../../../modules/shared/ranking";
import { playedRound } from "./played-round";

test("a round in which people come and go replays exactly what the screen was sent, with the result's ranking", () => {
  const { file, map, updates, result } = playedRound();
  const { card, ...replay } = decode(file);
  expect(replay.map).toEqual(map);
  expect(replay.moments.map(({ update }) => update)).toEqual(updates);
  expect(new Set(updates.map(({ kind }) => kind))).toContain("caught");
  expect(rankingOf(card)).toEqual(result.ranking);
  expect([map.players.length, card.players.length]).toEqual([9, 10]);
  expect([0, card.duration].map((time) => holdersAt(card, time)[2].name)).toEqual(["Вера", "Лёва"]);
});
