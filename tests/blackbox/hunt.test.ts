// Hunt as a program sees it.
import { expect, onTestFinished, test } from "vitest";
import { DIRECTIONS } from "../../modules/shared/geometry";
import { ROUND } from "../../modules/shared/hunt";
import { TUNING } from "../../modules/tuning";
import { Client } from "../support/client";
import { crowd } from "../support/party";
import { startServer } from "../support/server";

const NAMES = ["Аня", "Боря", "Вера", "Гоша", "Даша", "Егор", "Женя", "Зоя", "Илья", "Катя"];

test("ten people and four screens play a round, with one view or patch a tick, to a ranking that adds up", async () => {
  const server = await startServer({ seed: 1 });
  onTestFinished(server.stop);
  const players = await crowd(server, NAMES);
  const screens = [];
  while (screens.length < 4) screens.push(await Client.observer(server));
  const eleventh = await Client.hello(server);
  expect(await eleventh.refusal({ t: "join", role: "queue", name: "Лёва" })).toBe("slots_full");

  await server.clock.hold(async () => {
    players[0].command({ t: "start", mode: "hunt" });
    for (const screen of screens) await screen.next("map");
    await server.clock.pass(TUNING.countdownMs);
    for (let turn = 0; !players[0].latest.result; turn++) {
      players.forEach((player, index) =>
        player.command({ t: "move", dir: DIRECTIONS[(turn * (index + 1) + (turn >> 2)) % 4] }),
      );
      await server.clock.pass(2 * ROUND.tickMs);
    }
  });

  const [{ ranking, reason, duration }] = await Promise.all(
    [...players, ...screens].map((client) => client.next("result")),
  );
  const all = (client, type) => client.log.filter(({ t }) => t === type);
  const delivered = (slot) =>
    all(screens[0], "event").reduce(
      (sum, event) => sum + (event.kind === "delivered" && event.slot === slot ? event.value : 0),
      0,
    );
  const expected = NAMES.map((name, index) => ({ name, points: delivered(index + 1) })).sort(
    (a, b) => b.points - a.points,
  );
  expect([reason, duration]).toEqual(["time", 120_000]);
  expect(ranking).toMatchObject(expected);
  expect(ranking[0].points).toBeGreaterThan(0);
  expect(players.map(({ latest }) => latest.welcome.slot)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  for (const player of players) {
    const ticks = all(player, "view").map(({ status }) => status.tick);
    expect([new Set(ticks).size, ticks.at(-1), all(player, "error")]).toEqual([ticks.length, ROUND.ticks, []]);
  }
  for (const screen of screens) expect(all(screen, "patch")).toHaveLength(all(players[0], "view").length);
});
