// What phones do to a running match.
import { afterEach, beforeEach, expect, test } from "vitest";
import { LIMITS } from "../../modules/limits";
import { Client, startMatch } from "../support/client";
import { winningRoute } from "../support/route";
import { startServer } from "../support/server";
import { closeFrame, frame, head, message, OPCODE, UPGRADE_HEADERS, Wire } from "../support/wire";

let server, players, observers, route;
beforeEach(async () => {
  server = await startServer({ seed: 1, cooldown: 0 });
  const match = await startMatch(server, { observers: LIMITS.observers });
  ({ players, observers } = match);
  route = winningRoute(match.map, 1);
});
afterEach(() => server.stop());

const times = (count, make) => Promise.all(Array.from({ length: count }, make));
/** The request for `/health` is itself one. */
const connections = async () => (await server.health()).connections - 1;

async function expectUndisturbed() {
  expect(await players[0].walk(route.slice(0, 3))).toMatchObject({ t: "view" });
  expect(players.map((player) => player.last("paused"))).toEqual([undefined, undefined]);
}

test("an observer that stops reading is dropped, and the players notice nothing", async () => {
  observers[0].socket.pause();
  await players[0].walk(route.splice(0, 100));
  await players[1].skipTo("lobby", (lobby) => lobby.phase === "running" && lobby.observers === 3);
  await expect.poll(connections).toBe(5);
  await expectUndisturbed();
});

test("a player whose connection goes silent pauses the match, and the socket is freed", async () => {
  players[1].socket.pause();
  expect(await players[0].skipTo("paused")).toMatchObject({ slot: 2 });
  await expect.poll(connections).toBe(5);
});

test("six clients reload together and all get back; a seventh reads why it cannot join", async () => {
  const reload = async (client) => {
    await client.close();
    await times(2, async () => (await fetch(server.url)).text());
    return Client.hello(server, client.token);
  };
  const back = await Promise.all([...players, ...observers].map(reload));
  expect(back.map((client) => client.last("welcome").role)).toEqual([
    ...Array(2).fill("player"),
    ...Array(4).fill("observer"),
  ]);
  await Promise.all(back.map((client, seat) => client.next(seat < 2 ? "view" : "map")));

  const seventh = await Client.hello(server);
  expect(await seventh.refusal({ t: "join", role: "observer" })).toBe("slots_full");
  expect(await back[0].walk(route.slice(0, 3))).toMatchObject({ t: "view" });
});

const CROWDS = {
  "idle connections": () => Wire.open(server),
  "unfinished requests": async () => (await Wire.open(server)).send(head("POST /", { "Content-Length": 1000 })),
  visitors: async () => (await Wire.open(server)).send(head("GET /ws", UPGRADE_HEADERS), message({ t: "hello" })),
  "unfinished messages": async () =>
    (await Wire.open(server)).send(
      head("GET /ws", UPGRADE_HEADERS),
      frame(OPCODE.text, "x".repeat(500), { final: false }),
    ),
};

test("no crowd of connections or sessions keeps a player from coming back", async () => {
  for (const join of Object.values(CROWDS)) {
    await players[0].close();
    const crowd = await times(150, join);
    // Served in order of arrival, so that the whole crowd is there before the player.
    await server.health();
    players[0] = await Client.hello(server, players[0].token);
    expect(await players[0].walk([route.shift()])).toMatchObject({ t: "view" });
    await Promise.all(crowd.map((wire) => wire.reset()));
  }
  await expect.poll(connections).toBe(6);
});

test("a reset or a hang-up at any byte of a conversation leaves nothing behind", async () => {
  const hello = [head("GET /ws", UPGRADE_HEADERS), message({ t: "hello" }), frame(OPCODE.ping, "a"), closeFrame(1000)];
  for (const talk of [Buffer.from(head("GET /")), Buffer.concat(hello.map((part) => Buffer.from(part)))]) {
    for (let length = 0; length <= talk.length; length++) {
      const [reset, ended] = await times(2, async () => (await Wire.open(server)).send(talk.subarray(0, length)));
      ended.socket.end();
      await ended.closed;
      await reset.reset();
    }
  }
  await expect.poll(connections).toBe(6);
  expect((await server.health()).refusals.transport.fault).toBeUndefined();
  await expectUndisturbed();
});
