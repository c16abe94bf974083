import { expect, test } from "vitest";
import { CHIP, LIMITS, NET_LIMITS } from "../../modules/limits";
import { Client } from "../support/client";
import { ask, head, message, Wire } from "../support/wire";
import { AT_HOME, Board, health } from "./board";
import { gather, midMatch, stallDownload, withTinyBuffers } from "./guests";

/** What lwIP's leftover blocks may weigh. */
const LEFTOVER_BYTES = 4000;

test("stalled downloads leave the reserve alone, and all that they took comes back", async () => {
  const { board, party, pace } = await midMatch();
  const before = await board.tell("look");
  for (let count = 0; count < 40; count++) {
    await board.watch(stallDownload());
    expect(await pace()).toMatchObject({ t: "view" });
    await party.settle();
  }
  await party.pass(2 * NET_LIMITS.responseStallMs + 1000);
  const after = await board.tell("look");
  expect(after.lowWater).toBeGreaterThanOrEqual(CHIP.reserveBytes);
  expect(after.free).toBeGreaterThanOrEqual(before.free - LEFTOVER_BYTES);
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
  const before = await board.tell("look");
  await stallDownload();
  await expect.poll(async () => (await board.tell("look")).free).toBeLessThan(before.free - LEFTOVER_BYTES);
  const holding = async () => (await board.tell("look")).blocks > 0;
  const cut = async () => (await health(AT_HOME)).refusals.transport.stalled;
  while ((await holding()) && !(await cut())) await board.step(500);
  expect((await board.tell("look")).free).toBeGreaterThanOrEqual(before.free - LEFTOVER_BYTES);
});

test("the reserve holds when a match starts with every connection taken and every visitor stalled", async () => {
  const board = await Board.boot({ saved: true });
  const party = await withTinyBuffers(() => gather(board));
  const [host] = party.clients;
  await party.begin({ mode: "classic", map: "full" });
  for (let seat = 2; seat < party.clients.length; seat++) party.stall(seat);
  const guests = [];
  while (guests.length < LIMITS.webSockets - party.clients.length)
    guests.push(await withTinyBuffers(() => Wire.webSocket(AT_HOME)));
  for (const guest of guests) guest.send(message({ t: "hello" })).socket.pause();
  for (let count = LIMITS.webSockets; count < CHIP.sockets; count++) await stallDownload();

  for (let round = 0; round < 20; round++) {
    for (const observer of party.stalled) observer.socket.pong();
    for (const guest of guests) guest.send(...Array(LIMITS.messagesPerSecond).fill(message({ t: "ping" })));
    host.command({ t: "resign" });
    await party.pass(1000);
    for (const player of party.clients.slice(0, 2)) player.command({ t: "rematch" });
    await party.pass(1000);
    await stallDownload();
  }
  const { lowWater } = await board.tell("look");
  expect(lowWater).toBeLessThan(CHIP.floorBytes);
  expect(lowWater).toBeGreaterThanOrEqual(CHIP.reserveBytes);
  expect(host.log.filter(({ t }) => t === "paused")).toEqual([]);
  for (const guest of guests) guest.socket.destroy();
});

test("finished requests leave only a few blocks behind", async () => {
  const board = await Board.boot({ saved: true });
  const before = await board.tell("look");
  for (let count = 0; count < 100; count++) await ask(AT_HOME, head("GET /nothing"));
  expect((await board.tell("look")).free).toBeGreaterThanOrEqual(before.free - LEFTOVER_BYTES);
});

test("with the heap short, a new visitor is turned away and a player comes back", async () => {
  const { board, party, pace } = await midMatch();
  const { etag } = (await ask(AT_HOME, head("GET /"))).headers;
  await board.tell(`ballast ${(await board.tell("look")).free - CHIP.visitorBytes + 1000}`);
  expect((await fetch(AT_HOME.url)).status).toBe(503);

  expect((await ask(AT_HOME, head("GET /", { "If-None-Match": etag }))).status).toBe(304);
  party.clients[0] = await Client.hello(AT_HOME, party.clients[0].token);
  expect(await pace()).toMatchObject({ t: "view" });

  await board.tell("ballast 0");
  expect((await ask(AT_HOME, head("GET /"))).status).toBe(200);
});
