// A round on the real rules, in the real room.
import { expect, test } from "vitest";
import { decode } from "../../../client/history/decode";
import { holdersAt } from "../../../client/history/holders";
import { Archive } from "../../../modules/history/archive";
import { ROUND } from "../../../modules/shared/hunt";
import { rankingOf } from "../../../modules/shared/ranking";
import { MemoryFiles } from "../../support/history";
import { hunting, NAMES } from "../room/hunting";
import { dice } from "./rounds";

/** Nine people steer at random. A tenth drops in, one leaves and is replaced, and one disconnects. */
function playedRound() {
  const store = new MemoryFiles();
  const room = hunting(9, { historyWriter: new Archive(store, console.error) });
  const players = [...room.players];
  const roll = dice(7);
  for (let tick = 1; tick <= ROUND.ticks; tick++) {
    room.clock.pass(70);
    if (tick === 100) players.push(room.queued(NAMES[9]));
    if (tick === 200) players.splice(2, 1)[0].command({ t: "leave" });
    if (tick === 210) players.push(room.queued(NAMES[10]));
    if (tick === 400) players.shift().close();
    for (const player of players) if (roll(2)) player.command({ t: "move", dir: "nesw"[roll(4)] });
    room.clock.pass(ROUND.tickMs - 70);
  }
  room.ticks(1);
  const told = room.screen.inbox.map(({ v: _version, ...message }) => message);
  const start = told.findLastIndex(({ t }) => t === "map");
  return {
    file: store.files.get("match-1.m32"),
    map: told[start],
    updates: told.slice(start).filter(({ t }) => t === "patch" || t === "event"),
    result: room.screen.last("result"),
  };
}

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
