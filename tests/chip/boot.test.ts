import { createSocket } from "node:dgram";
import { Resolver } from "node:dns/promises";
import { once } from "node:events";
import { expect, test } from "vitest";
import { WIFI } from "../../modules/limits";
import { asOwner, HOME, ownerGets, setUp, wifiStatus } from "../support/wifi";
import { AT_HOME, Board, health, ON_ACCESS_POINT, SAVED, SAVED_PIN } from "./board";
import { gather } from "./guests";

test("a new board is set up, plays a match, has both after a power cycle, and neither after a full erase", async () => {
  const board = await Board.boot();
  expect(await (await fetch(ON_ACCESS_POINT.url)).text()).toMatch(/^<!doctype html>/i);
  await setUp(ON_ACCESS_POINT, "scan");
  await board.step(10);
  expect(await wifiStatus(ON_ACCESS_POINT)).toMatchObject({
    mode: "access_point",
    accessPoint: { ssid: "maze32-0C6A" },
    networks: [{ ssid: encodeURIComponent(HOME.ssid) }],
  });

  await setUp(ON_ACCESS_POINT, "join", { ...HOME, password: "not the one" });
  await board.step(2 * WIFI.tickMs);
  expect((await wifiStatus(ON_ACCESS_POINT)).trial).toMatchObject({ state: "failed", failure: "password" });
  await setUp(ON_ACCESS_POINT, "join", HOME);
  await board.step(2 * WIFI.tickMs);
  expect(await wifiStatus(AT_HOME)).toMatchObject({ address: AT_HOME.host, trial: { state: "joined" } });

  const party = await gather(board);
  const map = await party.begin({ mode: "classic", map: "full" });
  expect(map).toMatchObject({ width: 128, height: 64 });
  await board.watch(party.win(0, map, () => board.tell("step 150")));
  const { replay } = party.clients[5].last("result");
  const download = async () => Buffer.from(await (await fetch(`${AT_HOME.url}/history/${replay}`)).arrayBuffer());
  const recording = await download();
  expect(recording.toString()).toContain("Боря");

  await board.powerCycle();
  expect(await wifiStatus(AT_HOME)).toMatchObject({ mode: "station", hasPin: true });
  expect(await download()).toEqual(recording);

  expect((await asOwner(AT_HOME, "erase-everything", HOME)).code).toBe(200);
  await board.powerCycle();
  expect(await wifiStatus(ON_ACCESS_POINT)).toMatchObject({ hasPin: false });
  for (const path of ["cards", replay]) {
    expect(await (await fetch(`${ON_ACCESS_POINT.url}/history/${path}`)).text()).not.toContain("Боря");
  }
});

test("the settings that release 1.0.0 stored open, and are written back as the same bytes", async () => {
  const board = await Board.boot({ saved: true });
  expect(await wifiStatus(AT_HOME)).toMatchObject({ mode: "station", accessPoint: { defaultPassword: false } });
  expect((await setUp(AT_HOME, "pin", { pin: SAVED_PIN, newPin: "9999" })).code).toBe(200);
  expect(board.settings).not.toEqual(SAVED);
  expect((await setUp(AT_HOME, "pin", { pin: "9999", newPin: SAVED_PIN })).code).toBe(200);
  expect(board.settings).toEqual(SAVED);
});

test("with its router absent, a board opens its own network, and joins when the router comes", async () => {
  const board = await Board.boot({ saved: true, router: false });
  expect(await health(ON_ACCESS_POINT)).toMatchObject({ wifi: "access_point" });
  await board.tell("router on");
  await board.step(WIFI.retryMs + 2 * WIFI.tickMs);
  expect(await health(AT_HOME)).toMatchObject({ wifi: "station" });
});

test("three quick power cycles erase the settings, and restarts do not count", async () => {
  const board = await Board.boot({ saved: true });
  for (let restart = 0; restart < WIFI.powerCycles; restart++) await board.abortAndRestart("exception");
  await board.powerCycle();
  expect(await wifiStatus(AT_HOME)).toMatchObject({ hasPin: true });
  await board.powerCycle();
  expect(await wifiStatus(ON_ACCESS_POINT)).toMatchObject({ hasPin: false, ssid: null });
});

test("a new name reaches the router at once, and the status gives the chip's figures", async () => {
  const board = await Board.boot({ saved: true });
  expect((await board.tell("look")).leasedTo).toBe("maze32");
  await setUp(AT_HOME, "name", { name: "Наша Кухня", pin: SAVED_PIN });
  await board.step(2 * WIFI.tickMs);
  expect((await board.tell("look")).leasedTo).toBe("nasha-kuhnya");
  await board.powerCycle();
  expect([(await board.tell("look")).leasedTo, board.settings[0]]).toEqual(["nasha-kuhnya", 2]);
  expect(JSON.parse(await ownerGets(AT_HOME, "/report"))).toMatchObject({
    health: { resetReason: "power-on", heap: { free: expect.any(Number), lowWater: expect.any(Number) } },
    storage: { total: 1984 * 1024 },
    radio: { signal: -50 },
  });
});

test("a hidden network on channel 13 is joined only in a country that allows it", async () => {
  const board = await Board.boot({ saved: true, router: false });
  await board.tell("hide 13");
  await board.tell("router on");
  for (const [country, joined] of [
    ["us", false],
    ["", false],
    ["ru", true],
  ]) {
    expect((await setUp(ON_ACCESS_POINT, "country", { country, pin: SAVED_PIN })).code).toBe(200);
    await board.step(2 * WIFI.tickMs);
    expect((await wifiStatus(ON_ACCESS_POINT)).address).toBe(joined ? AT_HOME.host : null);
  }
});

test("beside a home network on 192.168.4.x the access point moves, with its DHCP, DNS and portal", async () => {
  const board = await Board.boot();
  const [home, moved] = ["192.168.4.32", "10.32.0.1"];
  await setUp(ON_ACCESS_POINT, "join", HOME);
  await board.tell("clash");
  await board.step(3 * WIFI.tickMs + WIFI.moveMs);
  expect((await board.tell("look")).serving).toBe(moved);
  for (const host of [home, moved]) {
    expect(await wifiStatus({ url: `http://${host}` })).toMatchObject({
      address: home,
      accessPoint: { address: moved },
    });
  }
  const resolver = new Resolver();
  resolver.setServers([moved]);
  expect(await resolver.resolve4("portal.example")).toEqual([moved]);
  expect(await (await fetch(`http://${moved}/generate_204`)).text()).toContain(`http://${moved}/setup`);

  await setUp({ url: `http://${moved}` }, "reset", HOME);
  await board.step(2 * WIFI.tickMs);
  expect((await board.tell("look")).serving).toBe(ON_ACCESS_POINT.host);
});

test("on its own network the board answers for every name", async () => {
  await Board.boot();
  const resolver = new Resolver();
  resolver.setServers([ON_ACCESS_POINT.host]);
  expect(await resolver.resolve4("portal.example")).toEqual([ON_ACCESS_POINT.host]);
});

test("its name is found in an mDNS query that fills a frame", async () => {
  await Board.boot({ saved: true });
  const question = (name) => Buffer.from([name.length, ...Buffer.from(`${name}\x05local`), 0, 0, 1, 0, 1]);
  const questions = [...Array.from({ length: 19 }, (_, n) => `printer${n}`.padEnd(60, "x")), "maze32"].map(question);
  const query = Buffer.concat([Buffer.from([0, 7, 0, 0, 0, questions.length, 0, 0, 0, 0, 0, 0]), ...questions]);
  expect(query.length).toBeGreaterThan(1300);
  const socket = createSocket("udp4");
  socket.send(query, 5353, AT_HOME.host);
  const [answer] = await once(socket, "message", { signal: AbortSignal.timeout(30_000) }).finally(() => socket.close());
  expect(answer.includes(Buffer.from(AT_HOME.host.split(".").map(Number)))).toBe(true);
});

test.each([
  ["c-stack", /^C stack overflow \(/],
  ["script-stack", /^script stack overflow \(/],
  ["exception", /^uncaught exception: on\?purpose \(/],
  ["names", /^no room for a property name \(/],
  ["slots", /^memory full \(4\d{3} slots/],
  ["chunks", /^memory full \(/],
])("the reason for an abort (%s) is told after the restart, and only then", async (cause, reason) => {
  const board = await Board.boot({ saved: true });
  await board.abortAndRestart(cause);
  const { resetReason, abort } = await health(AT_HOME);
  expect([resetReason, abort]).toEqual(["restart", expect.stringMatching(reason)]);
  expect(board.log).toContain(`the last run ended in an XS abort: ${abort}`);
  expect(JSON.parse(await ownerGets(AT_HOME, "/report")).health.abort).toBe(abort);
  expect(await ownerGets(AT_HOME, "/log")).toContain(abort);
  await board.powerCycle();
  expect(await health(AT_HOME)).not.toHaveProperty("abort");
});
