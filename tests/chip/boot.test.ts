import { createSocket } from "node:dgram";
import { Resolver } from "node:dns/promises";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { ACCESS, CHIP, WIFI } from "../../modules/limits";
import { joinAsAndroid, joinAsIphone, phone } from "../support/probes";
import { asOwner, HOME, ownerGets, setUp, wifiStatus } from "../support/wifi";
import { AT_HOME, Board, health, ON_ACCESS_POINT, SAVED, SAVED_AGAIN, SAVED_PIN } from "./board";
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
  expect(await wifiStatus(AT_HOME, HOME.pin)).toMatchObject({ address: AT_HOME.host, trial: { state: "joined" } });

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

test("the settings that release 1.0.0 stored open, and are written back in version 2", async () => {
  const board = await Board.boot({ saved: true });
  expect(await wifiStatus(AT_HOME)).toMatchObject({ mode: "station", accessPoint: { defaultPassword: false } });
  expect((await setUp(AT_HOME, "pin", { pin: SAVED_PIN, newPin: "9999" })).code).toBe(200);
  expect(board.settings).not.toEqual(SAVED_AGAIN);
  expect((await setUp(AT_HOME, "pin", { pin: "9999", newPin: SAVED_PIN })).code).toBe(200);
  expect(board.settings).toEqual(SAVED_AGAIN);
});

test("the second format of the settings opens whole, and its note finishes an erase", async () => {
  const record = Buffer.from(
    "0206d094d0bed0bc0b6b6f742d626567656d6f740961702073656372657404303435310364656e02525502656e046475656c013107686973746f72794d353e2a",
    "hex",
  );
  const board = await Board.boot({ prepare: (flash) => flash.addRecord("wifi", record) });
  expect(await wifiStatus(AT_HOME, SAVED_PIN)).toMatchObject({
    ssid: encodeURIComponent(HOME.ssid),
    name: "den",
    country: "RU",
    defaults: { language: "en", mode: "duel" },
    accessPoint: { defaultPassword: false, passwordShown: true },
  });
  expect(board.log).toContain("owner: erased the history");
});

test("with its router absent, a board opens its own network, and joins when the router comes", async () => {
  const board = await Board.boot({ saved: true, router: false });
  expect(await health(ON_ACCESS_POINT)).toMatchObject({ wifi: "access_point" });
  await board.tell("router on");
  await board.step(WIFI.retryMs + 2 * WIFI.tickMs);
  expect(await health(AT_HOME)).toMatchObject({ wifi: "station" });
});

test("three quick power cycles open the access point with the default password, and restarts do not count", async () => {
  const board = await Board.boot({ saved: true });
  const accessPoint = async () => (await board.tell("look")).accessPoint;
  for (let restart = 0; restart < ACCESS.powerCycles; restart++) await board.abortAndRestart("exception");
  await board.powerCycle();
  expect((await accessPoint()).open).toBe(false);
  await board.powerCycle();
  expect(await accessPoint()).toMatchObject({ open: true, password: "labirint" });
  expect([(await health(AT_HOME)).wifi, board.settings]).toEqual(["both", SAVED]);
});

test("a forgotten PIN is replaced by a power cycle, and not by a crash", async () => {
  const board = await Board.boot({ saved: true });
  expect((await setUp(AT_HOME, "pin", { newPin: "6666" })).code).toBe(202);
  await board.abortAndRestart("exception");
  expect(await wifiStatus(AT_HOME, SAVED_PIN)).toMatchObject({ needs: "nothing", claim: null });
  await setUp(AT_HOME, "pin", { newPin: "2580" });
  await board.powerCycle();
  expect(await wifiStatus(AT_HOME, "2580")).toMatchObject({ needs: "nothing", ssid: encodeURIComponent(HOME.ssid) });
});

test("the access point offers WPA3 to fifteen devices, and keeps a silent one for five minutes", async () => {
  const board = await Board.boot();
  expect(await board.tell("look")).toMatchObject({
    serving: "192.0.2.1",
    accessPoint: { open: true, wpa3: true, stations: 15, silentSeconds: 300 },
  });
});

test("a handshake that fails on a weak signal is not put down to the password alone", async () => {
  const board = await Board.boot();
  await board.tell("signal -86");
  await setUp(ON_ACCESS_POINT, "join", { ...HOME, password: "not the one" });
  await board.step(2 * WIFI.tickMs);
  expect((await wifiStatus(ON_ACCESS_POINT)).trial.failure).toBe("weak");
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

test("beside a home network on 192.168.4.x, both of the board's addresses work", async () => {
  const board = await Board.boot();
  await setUp(ON_ACCESS_POINT, "join", HOME);
  await board.tell("mesh");
  await board.step(3 * WIFI.tickMs);
  for (const host of ["192.168.4.32", ON_ACCESS_POINT.host]) {
    expect(await wifiStatus({ url: `http://${host}` })).toMatchObject({
      address: "192.168.4.32",
      accessPoint: { address: ON_ACCESS_POINT.host },
    });
  }
});

function resolveOnAccessPoint(name) {
  const resolver = new Resolver({ tries: 1, timeout: 30_000 });
  resolver.setServers([ON_ACCESS_POINT.host]);
  return resolver.resolve4(name).then(([address]) => address);
}

test.each([
  ["an Android phone", joinAsAndroid, ["portal", "portal", "limited", "online"]],
  ["an iPhone", joinAsIphone, ["Cancel", "Cancel", "Done"]],
])("%s gets the sheet, and after its button is told that all is well", async (_, join, verdicts) => {
  await Board.boot();
  expect(await join(phone(ON_ACCESS_POINT, { resolve: resolveOnAccessPoint }))).toEqual(verdicts);
});

test("a burst of DNS queries that comes while the board is busy is answered in full", async () => {
  const board = await Board.boot();
  const socket = createSocket("udp4");
  onTestFinished(() => void socket.close());
  const answered = new Set();
  socket.on("message", (reply) => answered.add(reply[1]));
  await board.whileBusy(async () => {
    for (let id = 0; id < CHIP.waitingDatagrams; id++) {
      const query = Buffer.from(
        `\0${String.fromCharCode(id)}\x01\0\0\x01\0\0\0\0\0\0\x05probe\x07example\0\0\x01\0\x01`,
      );
      await new Promise((sent) => socket.send(query, 53, ON_ACCESS_POINT.host, sent));
      await board.tell("look");
    }
  });
  await expect.poll(() => answered.size, { timeout: 30_000 }).toBe(32);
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
  expect(await ownerGets(AT_HOME, "/log", SAVED_PIN)).toContain(abort);
  await board.powerCycle();
  expect(await health(AT_HOME)).not.toHaveProperty("abort");
});
