import { describe, expect, test } from "vitest";
import { WIFI } from "../../../modules/limits";
import { atHome, CAFE, HOME, LONG_ENOUGH, powerOn } from "./rig";

describe("scanning", () => {
  test("a scan lists each visible network once, strongest first, with its security", () => {
    const { post, clock, status } = powerOn();
    expect(post("scan")).toMatchObject({ scanning: true, networks: null });
    clock.advance(1000);
    const { scanning, networks } = status();
    expect(scanning).toBe(false);
    expect(networks.map(({ rssi, security }) => [rssi, security])).toEqual([
      [-48, "password"],
      [-61, "open"],
      [-66, "password"],
      [-76, "password"],
      [-87, "unsupported"],
    ]);
    expect(decodeURIComponent(networks[0].ssid)).toBe("Дом");
  });

  test("a crowded scan is cut to its bound, and is forgotten later", () => {
    const { post, clock, status, network } = powerOn();
    post("scan");
    const names = ["", "\0\0\0", ...Array.from({ length: 99 }, (_, n) => `net${n}`)];
    network.scanned(names.map((name) => ({ ssid: Buffer.from(name), rssi: -50, security: "open" })));
    expect(status().networks.map(({ ssid }) => ssid)).toEqual(names.slice(2, 2 + WIFI.scanResults));
    clock.advance(WIFI.scanKeptMs);
    expect(status().networks).toBeNull();
  });

  test("a scan waits for a look for the saved network, and its result outlasts the next one", () => {
    const { post, clock, status, radio } = atHome({ router: "off" });
    while (!radio.attempting) clock.advance(100);
    post("scan");
    clock.advance(2 * WIFI.retryMs);
    expect(radio.broken).toEqual([]);
    expect(status().networks).toHaveLength(4);
  });

  test("a scan during the join after boot lets it finish, and follows it", () => {
    const { post, clock, status, radio } = atHome().reboot({ world: { guests: 1 } });
    expect(post("scan")).toMatchObject({ joining: true, scanning: true, trouble: null });
    clock.advance(2 * radio.world.delay);
    expect(status()).toMatchObject({ mode: "station", joining: false, networks: { length: 5 } });
    expect([radio.asked("join").length, radio.broken]).toEqual([1, []]);
  });

  test("scans do not put off the next look for the saved network", () => {
    const { post, clock, radio, network } = atHome({ router: "off", guests: 1 });
    radio.change({ router: "on" });
    for (let ms = 0; ms < WIFI.occupiedRetryMs; ms += 10_000) {
      post("scan");
      clock.advance(10_000);
    }
    expect(network.mode).toBe("both");
  });

  test("a scan that a try cuts short is made after it", () => {
    const { post, join, status } = powerOn({ world: { delay: 3000 } });
    post("scan");
    join(HOME);
    expect(status()).toMatchObject({ scanning: false, networks: { length: 5 } });
  });

  test("a scan that never reports ends all the same", () => {
    const { post, clock, status } = powerOn({ world: { delay: 60_000 } });
    post("scan");
    clock.advance(WIFI.scanMs);
    expect(status()).toMatchObject({ scanning: false, networks: [] });
  });

  test("a flood of requests for a scan leaves the radio its rest", () => {
    const { post, clock, radio } = powerOn();
    for (let ms = 0; ms < 1000 + WIFI.scanIntervalMs; ms += 100) {
      post("scan");
      clock.advance(100);
    }
    expect(radio.asked("scan")).toHaveLength(1);
  });
});

describe("trying a network", () => {
  test("success is reported with the new address, while the access point is still open", () => {
    const { post, clock, status, radio } = powerOn();
    expect(post("join", HOME).trial.state).toBe("trying");
    expect(radio.asked("join")).toEqual([]);
    clock.advance(WIFI.lingerMs - 1000);
    expect(status()).toMatchObject({ mode: "both", address: "192.168.1.42", trial: { state: "joined" }, hasPin: true });
  });

  test.each([
    ["password", { ...HOME, password: "not the one" }, {}],
    ["weak", HOME, { router: "refusing", signal: -88 }],
    ["absent", HOME, { router: "off" }],
    ["timeout", HOME, { router: "mute" }],
    ["security", { ...HOME, password: "" }, {}],
    ["security", { ...CAFE, password: "needless" }, {}],
  ])("a failure is reported as %s, and nothing is saved", (failure, fields, world) => {
    const { join, flash, status } = powerOn({ world });
    expect(join(fields)).toMatchObject({ state: "failed", failure });
    expect(flash.read("wifi")).toBeUndefined();
    expect(status()).toMatchObject({ mode: "access_point", hasPin: false });
  });

  test("a radio as slow as the real one still tells a wrong password from a time-out", () => {
    expect(powerOn({ world: { delay: 4000 } }).join({ ...HOME, password: "not the one" }).failure).toBe("password");
  });

  test("after a failed try the board returns to its old network", () => {
    const { join, flash, status } = atHome();
    const before = flash.read("wifi");
    expect(join({ ssid: "nowhere", pin: HOME.pin }).failure).toBe("absent");
    expect(flash.read("wifi")).toEqual(before);
    expect(status().address).toBe("192.168.1.42");
  });

  test("nothing else can be changed during a try", () => {
    const { post, clock } = powerOn();
    post("join", HOME);
    for (const wait of [0, 1500]) {
      clock.advance(wait);
      for (const action of ["scan", "join", "forget", "access-point", "name", "country", "pin", "reset"]) {
        expect(post(action, { ...HOME, pin: "6666", newPin: "6666" })).toEqual({ code: 409, error: "busy" });
      }
    }
  });

  test("a hidden network is tried although the scan lacks it", () => {
    const { post, clock, status, join } = powerOn({ world: { hidden: true } });
    post("scan");
    clock.advance(1000);
    expect(status().networks.map(({ ssid }) => ssid)).not.toContain(encodeURIComponent(HOME.ssid));
    expect(join(HOME).state).toBe("joined");
  });

  test.each(["Бункер ", "  Бункер "])("the hidden name %j is found without the spaces around it", (ssid) => {
    const { join, status } = powerOn();
    expect(join({ ...HOME, ssid }).state).toBe("joined");
    expect(decodeURIComponent(status().ssid)).toBe("Бункер");
  });

  test.each(["nowhere ", " "])("the name %j is not found either way", (ssid) => {
    expect(powerOn().join({ ...HOME, ssid }).failure).toBe("absent");
  });

  const awkward = `Kot's "дом" +&%<b>🐱`;
  test.each([
    [awkward, awkward],
    [`${awkward} `, ` ${awkward} `],
    ["я".repeat(16), "12345678"],
    ["x", "p".repeat(63)],
    ["x", "aF09".repeat(16)],
    ["x", ""],
  ])("the name %j and password %j reach the radio byte for byte, after a reboot too", (ssid, password) => {
    const board = powerOn({ world: { ssid: encodeURIComponent(ssid), password: encodeURIComponent(password) } });
    expect(board.join({ ssid, password, pin: "1234" }).state).toBe("joined");
    const again = board.reboot();
    expect(again.radio.calls).toEqual([{ call: "join", ssid: Buffer.from(ssid), password: Buffer.from(password) }]);
    expect(decodeURIComponent(again.status().ssid)).toBe(ssid);
  });

  test("a name that is not UTF-8 can be joined", () => {
    expect(powerOn().join(`ssid=%C4%E0%F7%E0&password=${HOME.password}&pin=1234`).state).toBe("joined");
  });

  test.each([
    ["join", { ssid: "" }, "ssid_invalid"],
    ["join", { ssid: "x".repeat(33) }, "ssid_invalid"],
    ["join", { ssid: `${"я".repeat(16)}x` }, "ssid_invalid"],
    ["join", { ssid: "a\0b" }, "ssid_invalid"],
    ["join", { password: "1234567" }, "password_invalid"],
    ["join", { password: "g".repeat(64) }, "password_invalid"],
    ["join", { password: "a".repeat(65) }, "password_invalid"],
    ["join", { password: "я".repeat(32) }, "password_invalid"],
    ["join", { password: "12345678\0" }, "password_invalid"],
    ["join", { pin: "" }, "pin_invalid"],
    ["join", { pin: "123" }, "pin_invalid"],
    ["join", { pin: "123456789" }, "pin_invalid"],
    ["join", "ssid=%4&pin=4711", "malformed"],
    ["join", "ssid=a&pin&p%69n=4711", "malformed"],
    ["join", "ssid=a&ssid=b&pin=4711", "malformed"],
    ["join", `ssid=a&pin=4711&junk=${"x".repeat(WIFI.formBytes)}`, "malformed"],
    ["access-point", { password: "" }, "password_invalid"],
    ["access-point", { password: "1234567" }, "password_invalid"],
    ["access-point", { password: "a".repeat(64) }, "password_invalid"],
    ["access-point", { password: "по-русски" }, "password_invalid"],
    ["pin", { newPin: "12a4" }, "pin_invalid"],
  ])("refusal %# (%s) keeps the old settings", (action, fields, error) => {
    const { post, flash, clock, radio } = atHome();
    const writes = flash.writes;
    radio.calls = [];
    expect(post(action, typeof fields === "string" ? fields : { ...HOME, ...fields })).toEqual({ code: 400, error });
    clock.advance(LONG_ENOUGH);
    expect([flash.writes, radio.calls]).toEqual([writes, []]);
  });

  test("a GET, which any site can cause, changes nothing", () => {
    const { request, flash } = atHome();
    expect(request("GET", "/api/wifi/reset", `pin=${HOME.pin}`).status).toBe(405);
    expect(flash.settings.pin).toBe(HOME.pin);
  });
});

describe("the PIN", () => {
  test("the first saving needs a PIN to be chosen", () => {
    const { post, status } = powerOn();
    expect(post("join", { ...HOME, pin: "" }).error).toBe("pin_invalid");
    expect(post("access-point", { password: "new password" }).error).toBe("pin_invalid");
    expect(status().hasPin).toBe(false);
  });

  test.each(["join", "forget", "access-point", "name", "country", "pin", "reset"])(
    "%s needs the right PIN",
    (action) => {
      const { post, flash, clock } = atHome();
      const fields = { ...HOME, newPin: "0000", name: "den", country: "RU" };
      const writes = flash.writes;
      expect(post(action, { ...fields, pin: "47" }).error).toBe("pin_invalid");
      if (action !== "pin") expect(post(action, { ...fields, pin: "" }).error).toBe("pin_invalid");
      expect(post(action, { ...fields, pin: "47110" })).toEqual({ code: 403, error: "pin_wrong", wait: 1000 });
      clock.advance(LONG_ENOUGH);
      expect(flash.writes).toBe(writes);
      expect(post(action, fields).code).toBe(200);
    },
  );

  test("each wrong guess doubles the wait, in which even the right PIN is not looked at", () => {
    const { post, clock } = atHome();
    const waits = [];
    for (let guess = 0; guess < 12; guess++) {
      const { wait } = post("reset", { pin: 1000 + guess });
      waits.push(wait / 1000);
      clock.advance(wait - 1);
      expect(post("reset", { pin: HOME.pin })).toEqual({ code: 429, error: "pin_wait", wait: 1 });
      clock.advance(1);
    }
    expect(waits).toEqual([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 600, 600]);
    expect(post("pin", { pin: HOME.pin, newPin: "2222" }).code).toBe(200);
    expect(post("reset", { pin: HOME.pin })).toMatchObject({ error: "pin_wrong", wait: 1000 });
  });

  test("a reset forgets the network, the access point's password and the PIN", () => {
    const { post, clock, status, radio, flash } = atHome();
    post("access-point", { password: "new password", pin: HOME.pin });
    post("reset", { pin: HOME.pin });
    clock.advance(LONG_ENOUGH);
    expect(status()).toMatchObject({ mode: "access_point", ssid: null, hasPin: false });
    expect([radio.accessPoint.password, flash.records.size]).toEqual(["labirint", 0]);
  });

  test("no password or PIN appears in a log line or a reply", () => {
    const board = powerOn();
    const pin = "80571236";
    board.post("access-point", { password: "apsecretword", pin });
    board.clock.advance(WIFI.tickMs);
    board.join({ ...HOME, password: "mistypedword", pin });
    board.join({ ...HOME, pin });
    board.clock.advance(board.post("reset", { pin: "99887766" }).wait);
    board.flash.write = (_key, value) => {
      throw new Error(`cannot write ${Buffer.from(value)}`);
    };
    expect(board.join({ ...HOME, pin }).failure).toBe("storage");
    expect(board.said.join("\n")).not.toMatch(/labirint|apsecret|mistyped|begemot|80571236|99887766/);
  });
});
