import { expect, test } from "vitest";
import { heapBudget } from "../../device/net/heap-budget";
import { CHIP, LIMITS, NET_LIMITS } from "../../modules/limits";
import { Client } from "../support/client";
import { RACES } from "../support/races";
import { ask, head } from "../support/wire";
import { AT_HOME, Board, health } from "./board";
import { fullHouse, gather, midMatch, stallDownload, withTinyBuffers } from "./guests";

/** What lwIP's leftover blocks may weigh. */
const LEFTOVER_BYTES = 4000;

const floorOf = (board) => heapBudget(Number(/^heap: (\d+) bytes free/m.exec(board.log)[1])).floorBytes;

test("stalled downloads leave the reserve alone, and all that they took comes back", async () => {
  const { board, party, pace } = await midMatch();
  const before = await board.freeAtRest();
  for (let count = 0; count < 40; count++) {
    await board.watch(stallDownload());
    expect(await pace()).toMatchObject({ t: "view" });
    await party.settle();
  }
  await party.pass(2 * NET_LIMITS.responseStallMs + 1000);
  expect((await board.tell("look")).leastForRadio).toBeGreaterThanOrEqual(CHIP.reserveBytes);
  expect(await board.freeAtRest()).toBeGreaterThanOrEqual(before - LEFTOVER_BYTES);
  expect(await health(AT_HOME)).toMatchObject({ phase: "running", links: 6 });
});

test("however many downloads stall, together they stay above the floor", async () => {
  const board = await Board.boot({ saved: true });
  for (let count = 0; count < NET_LIMITS.boardConnections; count++) await stallDownload();
  await board.step(1000);
  const { blocks, leastForRadio } = await board.tell("look");
  expect(blocks).toBe(NET_LIMITS.boardConnections);
  expect(leastForRadio).toBeGreaterThanOrEqual(floorOf(board));
});

test("a download that is cut off is freed at once", async () => {
  const board = await Board.boot({ saved: true });
  const before = await board.freeAtRest();
  await stallDownload();
  await expect.poll(async () => (await board.tell("look")).free).toBeLessThan(before - LEFTOVER_BYTES);
  const holding = async () => (await board.tell("look")).blocks > 0;
  const cut = async () => (await health(AT_HOME)).refusals.transport.stalled;
  while ((await holding()) && !(await cut())) await board.step(500);
  expect((await board.tell("look")).free).toBeGreaterThanOrEqual(before - LEFTOVER_BYTES);
});

test("a full house with the longest names plays the largest maps, nobody is cut off, and a newcomer gets in", async () => {
  const board = await Board.boot({ saved: true });
  const house = await fullHouse(board);
  for (const mode of RACES) {
    await board.watch(house.begin({ mode, map: "full" }));
    for (const screen of house.withRole("observer")) expect(screen.last("map")).toMatchObject({ mode, width: 128 });
    // At worst a second map has just joined the first, and a `party` that everyone shares waits too.
    const [map, party] = ["map", "party"].map((t) => Buffer.byteLength(JSON.stringify(house.clients[2].latest[t])));
    expect(CHIP.mapRoomBytes + map + party).toBeLessThan(NET_LIMITS.queuedBytes);
    const page = await fetch(AT_HOME.url);
    expect([page.status, await page.text()]).toEqual([200, expect.stringContaining("</html>")]);
    house.clients[0].command({ t: "leave" });
    await board.watch(house.nextPair());
  }
  const { links, refusals } = await health(AT_HOME);
  expect([links, refusals.transport, refusals.game]).toEqual([LIMITS.webSockets, {}, {}]);
  expect((await board.tell("look")).leastForRadio).toBeGreaterThanOrEqual(CHIP.reserveBytes);
  house.clients.push(await Client.hello(AT_HOME));
});

test.each([
  ["all but the players", 0, 2],
  ["everyone", 0, 0],
  ["all but the players", 40_000, 2],
])(
  "the reserve holds when matches start with every connection taken, %s stalled and %i bytes missing",
  async (_who, missingBytes, reading) => {
    const board = await Board.boot({ saved: true, missingBytes });
    const house = await withTinyBuffers(() => fullHouse(board));
    const players = house.clients.slice(0, 2);
    for (let count = LIMITS.webSockets; count < CHIP.sockets; count++) await stallDownload();
    for (let seat = reading; seat < house.clients.length; seat++) house.stall(seat);
    // With the seats changing, a stalled phone would become a player.
    for (const phone of house.withRole("queue")) phone.command({ t: "leave" });

    for (let round = 0; round < 20; round++) {
      for (const client of house.stalled) {
        for (let count = 0; count < 30; count++) client.send({ t: "ping" });
        // In one burst, the pings could take more of the radio's buffers than a short heap has room for.
        await board.step(1);
      }
      for (const intent of [{ t: "configure", map: "full" }, { t: "start" }]) players[0].command(intent);
      await house.pass(1000);
      for (const t of ["resign", "lobby"]) players[0].command({ t });
      await house.pass(1000);
      await stallDownload();
    }
    const { leastForRadio } = await board.tell("look");
    expect(leastForRadio).toBeLessThan(floorOf(board));
    expect(leastForRadio).toBeGreaterThanOrEqual(CHIP.reserveBytes - missingBytes);
    for (const player of players.slice(0, reading)) expect(player.last("paused")).toBeUndefined();
  },
);

test("finished requests leave only a few blocks behind", async () => {
  const board = await Board.boot({ saved: true });
  const before = await board.freeAtRest();
  for (let count = 0; count < 100; count++) await ask(AT_HOME, head("GET /nothing"));
  expect(await board.freeAtRest()).toBeGreaterThanOrEqual(before - LEFTOVER_BYTES);
});

test("with the heap short, a new visitor is turned away and a player comes back", async () => {
  const { board, party, pace } = await midMatch();
  const { etag } = (await ask(AT_HOME, head("GET /"))).headers;
  await board.tell(`ballast ${(await board.freeAtRest()) - CHIP.downloadBytes + 1000}`);
  expect((await fetch(AT_HOME.url)).status).toBe(503);
  // The log comes through a pipe, and the answer to a command follows all that was printed before it.
  await board.tell("look");
  expect(board.log).toContain("refused a download");

  expect((await ask(AT_HOME, head("GET /", { "If-None-Match": etag }))).status).toBe(304);
  party.clients[0] = await Client.hello(AT_HOME, party.clients[0].token);
  expect(await pace()).toMatchObject({ t: "view" });

  await board.tell("ballast 0");
  expect((await ask(AT_HOME, head("GET /"))).status).toBe(200);
});

test("with the heap short, every big screen gets its map once, and nobody is cut off", async () => {
  const board = await Board.boot({ saved: true, missingBytes: 70_000 });
  const party = await gather(board);
  await board.tell("buffers 40");
  await board.watch(party.begin({ mode: "expedition", map: "full" }));
  for (const { log } of party.clients.slice(2)) {
    expect(log.filter(({ t }) => t === "map" || t === "welcome")).toMatchObject([{ t: "map", width: 128 }]);
  }
  expect(await health(AT_HOME)).toMatchObject({ links: 6, phase: "running" });
});

test("a screen that does not take its map gives way to those that wait for theirs", async () => {
  const board = await Board.boot({ saved: true, missingBytes: 40_000 });
  const party = await gather(board);
  const [host, , stalled, ...screens] = party.clients;
  await party.settle();
  await board.deliver();
  party.stall(2);
  await board.tell(`lose ${stalled.socket._socket.localPort}`);
  host.command({ t: "start", mode: "expedition" });
  await host.next("countdown");
  await party.pass(LIMITS.mapWaitMs - 1);
  for (const screen of screens) expect([screen.last("lobby").phase, !!screen.last("map")]).toEqual(["running", false]);

  await party.pass(LIMITS.sweepMs + 1);
  for (const screen of screens) await board.watch(screen.next("map"));
  expect(stalled.last("map")).toBeUndefined();
  expect(await health(AT_HOME)).toMatchObject({ links: 5, refusals: { game: { behind: 1 } } });
  expect(board.log.match(/a map waits/g)).toHaveLength(1);
});
