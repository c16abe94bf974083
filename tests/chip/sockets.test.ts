// lwIP frees a connection in each of these ways. ASan ends the board if anything uses it afterwards.
import { expect, test } from "vitest";
import { NET_LIMITS, WIFI } from "../../modules/limits";
import { Client } from "../support/client";
import { setUp } from "../support/wifi";
import { closeFrame, head, message, Wire } from "../support/wire";
import { AT_HOME, Board, health, ON_ACCESS_POINT, SAVED_PIN } from "./board";
import { midMatch, stallDownload } from "./guests";

/** Resolves once the board has been sent the FIN. */
const shut = (wire) => new Promise((resolve) => wire.socket.end(resolve));

/** With XS busy: a connection in every state, of which some have been accepted and some have not. */
async function inEveryState(board, side, work) {
  const accepted = [await Wire.open(side), await Wire.webSocket(side), await Wire.webSocket(side)];
  await stallDownload(side);
  await health(side);
  const wires = await board.whileBusy(async () => {
    const waiting = [await Wire.open(side), await Wire.open(side), await Wire.open(side)];
    waiting[1].send(head());
    await shut(waiting[2].send(head()));
    await shut(accepted[2].send(message({ t: "hello" })));
    await board.tell("look");
    await work([...accepted, ...waiting]);
    return [...accepted, ...waiting];
  });
  await board.step(10);
  for (const wire of wires) wire.socket.destroy();
}

test("spare connections that close unused while XS is busy disturb nothing", async () => {
  const { board, pace } = await midMatch();
  for (let round = 0; round < 10; round++) {
    await board.whileBusy(async () => {
      for (let count = 0; count < 40; count++) {
        const wire = await Wire.open(AT_HOME);
        await (count % 2 ? wire.reset() : shut(wire));
      }
      await board.step(500);
    });
    expect(await pace()).toMatchObject({ t: "view" });
  }
  expect(await health(AT_HOME)).toMatchObject({ phase: "running", connections: 7 });
});

test("a reset in any state ends only that connection", async () => {
  const { board, pace } = await midMatch();
  await inEveryState(board, AT_HOME, (wires) => Promise.all(wires.map((wire) => wire.reset())));
  expect(await pace()).toMatchObject({ t: "view" });
});

test("the router goes away in a match and comes back, and so do the players", async () => {
  const { board, party, pace } = await midMatch();
  await inEveryState(board, AT_HOME, async () => {
    await board.tell("router off");
    await board.step(10);
  });
  await board.step(1000);
  expect(await health(ON_ACCESS_POINT)).toMatchObject({ phase: "paused", links: 0 });

  await board.tell("router on");
  await board.step(WIFI.retryMs + 2 * WIFI.tickMs);
  party.stalled = new Set(party.clients);
  for (const seat of party.clients.keys()) await board.watch(party.reload(seat));
  await party.pass(4000);
  expect(await pace()).toMatchObject({ t: "view" });
});

test("the access point's password changes under its guests", async () => {
  const board = await Board.boot({ saved: true, router: false });
  await setUp(ON_ACCESS_POINT, "access-point", { password: "a new secret", pin: SAVED_PIN });
  await board.tell(`step ${WIFI.tickMs}`);
  await inEveryState(board, ON_ACCESS_POINT, () => board.step(10));
  expect(await health(ON_ACCESS_POINT)).toMatchObject({ links: 0, connections: 1 });
});

test("a reload, whose close frame and FIN come in one turn, is answered", async () => {
  const board = await Board.boot({ saved: true });
  const wire = await Wire.webSocket(AT_HOME);
  await board.whileBusy(() => shut(wire.send(message({ t: "hello" }), closeFrame(1001))));
  expect(await board.watch(wire.closeCode())).toBe(1001);
});

// The clock stands still, so an answer that needed a timer would never come.
test("a request that arrives before its connection is accepted waits for no timer", async () => {
  const board = await Board.boot({ saved: true });
  const body = `pin=${SAVED_PIN}&newPin=1234`;
  const wires = await board.whileBusy(async () => {
    const [get, post] = [await Wire.open(AT_HOME), await Wire.open(AT_HOME)];
    get.send(head());
    post.send(head("POST /api/wifi/pin", { "Content-Length": body.length }));
    await board.tell("look");
    post.send(body);
    await board.tell("look");
    return [get, post];
  });
  // A segment that the client sent again would wake lwIP as well, so the link goes before it can.
  await board.tell("router off");
  await board.step(10);
  for (const wire of wires) await expect.poll(() => wire.received.toString()).toMatch(/^HTTP\/1.1 200/);
});

test("a client that shuts its side after asking gets the whole page", async () => {
  const board = await Board.boot({ saved: true });
  const wire = await Wire.open(AT_HOME);
  await board.whileBusy(() => shut(wire.send(head("GET /"))));
  const { headers, body } = await board.watch(wire.response());
  expect(body.length).toBeGreaterThan(5 * NET_LIMITS.pieceBytes);
  expect(body.length).toBe(Number(headers["content-length"]));
});

test("more connections than the chip holds are turned away, and the next is served", async () => {
  const board = await Board.boot({ saved: true });
  const wires = await board.whileBusy(async () => {
    const opened = [];
    while (opened.length < 60) opened.push(await Wire.open(AT_HOME).catch(() => undefined));
    return opened;
  });
  await Promise.all(wires.map((wire) => wire?.reset()));
  await board.step(10);
  const visitor = await board.watch(Client.hello(AT_HOME));
  expect(visitor.token).toBeDefined();
  await visitor.close();
});
