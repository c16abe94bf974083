// The fixed core of the protocol, through real sockets.
import { afterEach, beforeEach, expect, test } from "vitest";
import { BAD_MESSAGES } from "../support/bad-messages";
import { Client, startMatch } from "../support/client";
import { BAD_NAMES, DUPLICATE_NAMES, GOOD_NAMES } from "../support/names";
import { findRoute, thingOf, wallReader, winningRoute } from "../support/route";
import { ENGINE, startServer } from "../support/server";

let server;
beforeEach(async () => void (server = await startServer({ size: "16x12", cooldown: 0, seed: 7 })));
afterEach(() => server.stop());

test("two players race to a result while four observers watch, and then have a rematch", async () => {
  const { players, observers, map } = await startMatch(server, { observers: 4 });
  expect(await server.health()).toMatchObject({ engine: ENGINE, phase: "running", players: 2, observers: 4 });
  expect(await players[1].walk(winningRoute(map, 2))).toMatchObject({ carrying: 2, radius: expect.any(Number) });

  const { x, y } = thingOf(map, "exit", 2);
  for (const client of [...players, ...observers]) {
    expect(await client.next("result")).toMatchObject({ v: 1, winner: 2, reason: "exit", seed: 7 });
  }
  for (const observer of observers) expect(observer.last("patch").players[1]).toMatchObject({ x, y, carrying: 2 });
  const kinds = players[1].log.map((message) => message.kind);
  expect(kinds).toEqual(expect.arrayContaining(["pickup", "exit_open"]));
  expect(players[0].log.filter(({ t }) => t === "map" || t === "patch")).toEqual([]);

  for (const player of players) player.command({ t: "rematch" });
  expect((await observers[0].skipTo("map")).walls).toBe(map.walls);
});

test("a view's walls are those of the observers' map", async () => {
  const { players, map } = await startMatch(server);
  const key = thingOf(map, "key", 1);
  const { radius, walls } = await players[0].walk(findRoute(map, map.players[0], key));
  const walled = wallReader(map);
  let expected = "";
  for (let y = key.y - radius; y <= key.y + radius; y++) {
    for (let x = key.x - radius; x <= key.x + radius; x++) {
      const bits = [..."nesw"].reduce((sum, dir, bit) => sum + (Number(walled(x, y, dir)) << bit), 0);
      expected += x < 0 || y < 0 || x >= map.width || y >= map.height ? "-" : bits.toString(16);
    }
  }
  expect(walls).toBe(expected);
});

test("a stolen key goes back to its owner at a meeting", async () => {
  const { players, observers, map } = await startMatch(server);
  const [loot, own] = [thingOf(map, "key", 2), thingOf(map, "key", 1)];
  const theft = await players[0].walk(findRoute(map, map.players[0], loot, [own, map.players[1]]));
  expect(theft).toMatchObject({
    carrying: 2,
    things: expect.arrayContaining([{ kind: "stand", dx: 0, dy: 0, owner: 2 }]),
  });
  expect((await observers[0].next("patch", (patch) => patch.removed?.[0].kind === "key")).removed).toEqual([loot]);

  expect((await players[0].walk(findRoute(map, loot, map.players[1]))).carrying).toBeNull();
  await players[1].next("event", (event) => event.kind === "meeting");
  const view = await players[1].next("view", ({ carrying }) => carrying === 2);
  expect(view.things).toContainEqual({ kind: "opponent", dx: 0, dy: 0 });
});

test("a player who reconnects finds the same view, and the match resumes", async () => {
  const { players, map } = await startMatch(server);
  const view = await players[0].walk(findRoute(map, map.players[0], thingOf(map, "key", 1)));
  await players[0].close();
  const pause = await players[1].next("paused");
  expect([pause.slot, pause.deadline - pause.now]).toEqual([1, 60_000]);
  expect(await players[1].refusal({ t: "move", dir: "n" })).toBe("wrong_phase");

  const back = await Client.hello(server, players[0].token);
  expect(back.last("welcome")).toMatchObject({ role: "player", slot: 1, seq: players[0].seq });
  expect(await back.next("view")).toEqual(view);
  await players[1].next("resumed");

  await Client.hello(server, back.token);
  expect([await back.closed, back.last("error").code]).toEqual([4001, "replaced"]);
});

test("malformed, stale and unauthorised messages get their codes, and the server lives", async () => {
  const { players, observers } = await startMatch(server);
  for (const [what, text, code] of BAD_MESSAGES) {
    players[0].socket.send(text);
    expect((await players[0].next("error")).code, what).toBe(code);
  }
  expect(await observers[0].refusal({ t: "move", dir: "n" })).toBe("forbidden");
  expect(await (await Client.hello(server)).refusal({ t: "drop" })).toBe("forbidden");
  expect(await players[0].refusal({ t: "drop" })).toBe("empty_handed");

  const loud = await Client.hello(server);
  loud.send({ t: "ping", pad: "x".repeat(600) });
  expect(await loud.closed).toBe(1009);
  expect(await server.health()).toMatchObject({ phase: "running", refusals: { game: { observer_command: 1 } } });
});

test("names are tidied, refused and compared alike on every engine", async () => {
  for (const [typed, shown] of GOOD_NAMES) {
    const player = await Client.player(server, typed);
    expect((await player.next("lobby", ({ players }) => players[0])).players[0].name).toBe(shown);
    await standUp(player);
  }
  const visitor = await Client.hello(server);
  for (const name of BAD_NAMES) {
    expect(await visitor.refusal({ t: "join", role: "player", name }), JSON.stringify(name)).toBe("name_invalid");
  }
  for (const [name, twin] of DUPLICATE_NAMES) {
    const player = await Client.player(server, name);
    expect(await visitor.refusal({ t: "join", role: "player", name: twin }), twin).toBe("name_taken");
    await standUp(player);
  }
});

async function standUp(player) {
  player.command({ t: "leave" });
  await player.settle();
  await player.close();
}
