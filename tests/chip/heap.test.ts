import { expect, test } from "vitest";
import { CHIP, LIMITS, NET_LIMITS } from "../../modules/limits";
import { MODE_NAMES } from "../../modules/modes";
import { Client } from "../support/client";
import { ask, head } from "../support/wire";
import { AT_HOME, Board, health } from "./board";
import { fullHouse, gather, midMatch, stallDownload, withTinyBuffers } from "./guests";

/** What lwIP's leftover blocks may weigh. */
const LEFTOVER_BYTES = 4000;

test("stalled downloads leave the reserve alone, and all that they took comes back", async () => {
  const { board, party, pace } = await midMatch();
  const before = await board.freeAtRest();
  for (let count = 0; count < 40; count++) {
    await board.watch(stallDownload());
    expect(await pace()).toMatchObject({ t: "view" });
    await party.settle();
  }
  await party.pass(2 * NET_LIMITS.responseStallMs + 1000);
  expect((await board.tell("look")).lowWater).toBeGreaterThanOrEqual(CHIP.reserveBytes);
  expect(await board.freeAtRest()).toBeGreaterThanOrEqual(before - LEFTOVER_BYTES);
  expect(await health(AT_HOME)).toMatchObject({ phase: "running", links: 6 });
});

test("however many downloads stall, together they stay above the floor", async () => {
  const board = await Board.boot({ saved: true });
  for (let count = 0; count < NET_LIMITS.boardConnections; count++) await stallDownload();
  await board.step(1000);
  const { blocks, lowWater } = await board.tell("look");
  expect(blocks).toBe(NET_LIMITS.boardConnections);
  expect(lowWater).toBeGreaterThanOrEqual(CHIP.floorBytes);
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
  for (const mode of MODE_NAMES) {
    await board.watch(house.begin({ mode, map: "full" }));
    for (const screen of house.withRole("observer")) expect(screen.last("map")).toMatchObject({ mode, width: 128 });
    const page = await fetch(AT_HOME.url);
    expect([page.status, await page.text()]).toEqual([200, expect.stringContaining("</html>")]);
    house.clients[0].command({ t: "leave" });
    await board.watch(house.nextPair());
  }
  const { links, refusals } = await health(AT_HOME);
  expect([links, refusals.transport, refusals.game]).toEqual([LIMITS.webSockets, {}, {}]);
  expect((await board.tell("look")).lowWater).toBeGreaterThanOrEqual(CHIP.reserveBytes);
  house.clients.push(await Client.hello(AT_HOME));
});

test.each([
  ["all but the players", 2],
  ["everyone", 0],
])("the reserve holds when matches start with every connection taken, and %s stalled", async (_who, reading) => {
  const board = await Board.boot({ saved: true });
  const house = await withTinyBuffers(() => fullHouse(board));
  const players = house.clients.slice(0, 2);
  for (let count = LIMITS.webSockets; count < CHIP.sockets; count++) await stallDownload();
  for (let seat = reading; seat < house.clients.length; seat++) house.stall(seat);
  // With the seats changing, a stalled phone would become a player.
  for (const phone of house.withRole("queue")) phone.command({ t: "leave" });

  for (let round = 0; round < 20; round++) {
    for (const client of house.stalled) for (let count = 0; count < 30; count++) client.send({ t: "ping" });
    for (const intent of [{ t: "configure", map: "full" }, { t: "start" }]) players[0].command(intent);
    await house.pass(1000);
    for (const t of ["resign", "lobby"]) players[0].command({ t });
    await house.pass(1000);
    await stallDownload();
  }
  const { lowWater } = await board.tell("look");
  expect(lowWater).toBeLessThan(CHIP.floorBytes);
  expect(lowWater).toBeGreaterThanOrEqual(CHIP.reserveBytes);
  for (const player of players.slice(0, reading)) expect(player.last("paused")).toBeUndefined();
});

test("finished requests leave only a few blocks behind", async () => {
  const board = await Board.boot({ saved: true });
  const before = await board.freeAtRest();
  for (let count = 0; count < 100; count++) await ask(AT_HOME, head("GET /nothing"));
  expect(await board.freeAtRest()).toBeGreaterThanOrEqual(before - LEFTOVER_BYTES);
});

test("with the heap short, a new visitor is turned away and a player comes back", async () => {
  const { board, party, pace } = await midMatch();
  const { etag } = (await ask(AT_HOME, head("GET /"))).headers;
  await board.tell(`ballast ${(await board.freeAtRest()) - CHIP.visitorBytes + 1000}`);
  expect((await fetch(AT_HOME.url)).status).toBe(503);

  expect((await ask(AT_HOME, head("GET /", { "If-None-Match": etag }))).status).toBe(304);
  party.clients[0] = await Client.hello(AT_HOME, party.clients[0].token);
  expect(await pace()).toMatchObject({ t: "view" });

  await board.tell("ballast 0");
  expect((await ask(AT_HOME, head("GET /"))).status).toBe(200);
});

test("with the heap short, the big screens' maps wait for room, and nobody is cut off", async () => {
  const board = await Board.boot({ saved: true });
  const party = await gather(board);
  const [host, , ...screens] = party.clients;
  await board.tell(`ballast ${(await board.freeAtRest()) - CHIP.behindBytes}`);
  host.command({ t: "start" });
  await host.next("countdown");
  await board.step(1000);
  for (const screen of screens) expect(screen.last("map")).toBeUndefined();

  await board.tell("ballast 0");
  await board.step(2 * CHIP.recallMs);
  for (const screen of screens) await board.watch(screen.next("map"));
  expect(await health(AT_HOME)).toMatchObject({ links: 6 });
});
