import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WIFI } from "../../../modules/limits";
import { atHome, CAFE, HOME, LONG_ENOUGH, powerOn } from "./rig";

const MINUTE = 60_000;

describe("booting", () => {
  test("with nothing saved, the board opens its own access point at once", () => {
    const { radio, network, game } = powerOn();
    expect(radio.accessPoint).toMatchObject({ ssid: "maze32-C6A5", password: "labirint" });
    expect(network.mode).toBe("access_point");
    expect(game.addresses).toEqual(["192.0.2.1"]);
  });

  test("with saved credentials it joins that network and never opens the access point", () => {
    const { radio, network, clock } = atHome();
    expect([network.mode, network.address]).toEqual(["station", "192.168.1.42"]);
    expect(radio.asked("open")).toEqual([]);
    expect(clock.idle).toBe(true);
  });

  test.each([{ router: "off" }, { router: "refusing" }, { router: "mute" }, { delay: MINUTE }])(
    "when joining fails (%o) the access point opens in time and the settings stay",
    (world) => {
      const board = atHome().reboot({ world });
      const before = board.flash.read("wifi");
      expect(board.network.mode).toBe("joining");
      board.clock.advance(WIFI.attemptMs);
      expect(board.network.mode).toBe("access_point");
      expect(board.flash.read("wifi")).toEqual(before);
    },
  );

  test("a router that refuses only the first try is joined", () => {
    const board = atHome().reboot({ world: { router: "refusing" } });
    board.clock.advance(1500);
    board.radio.change({ router: "on" });
    board.clock.advance(3000);
    expect(board.network.mode).toBe("station");
  });

  test("the access point's password can be changed, after the reply and for good", () => {
    const board = powerOn();
    expect(board.post("access-point", { password: "my own ~ word ", pin: "1111" }).accessPoint.defaultPassword).toBe(
      false,
    );
    expect(board.radio.accessPoint.password).toBe("labirint");
    board.clock.advance(WIFI.tickMs);
    expect(board.radio.accessPoint.password).toBe("my own ~ word ");
    expect(board.reboot().radio.accessPoint.password).toBe("my own ~ word ");
  });
});

describe("a router that comes and goes", () => {
  test.each([0, 2])("a router that appears 90 s late is joined (%i on the access point)", (guests) => {
    const { clock, radio, network } = atHome({ router: "off", guests });
    clock.advance(80_000);
    expect(network.mode).toBe("access_point");
    radio.change({ router: "on" });
    clock.advance((guests ? WIFI.occupiedRetryMs : WIFI.retryMs) + 3000);
    expect(network.address).toBe("192.168.1.42");
  });

  test("a lost router opens the access point, which closes again when the router is back", () => {
    const { clock, radio, network, game } = atHome();
    radio.change({ router: "off" });
    clock.advance(10_000);
    expect(network.mode).toBe("access_point");
    radio.change({ router: "on" });
    clock.advance(WIFI.retryMs + 3000);
    expect(network.mode).toBe("station");
    expect(game.addresses).toEqual(["192.168.1.42", "192.0.2.1", "192.168.1.42"]);
  });

  test.each([
    [{ password: "a%20new%20one" }, "password"],
    [{ password: "a%20new%20one", signal: -88 }, "weak"],
    [{ password: "" }, "security"],
    [{ router: "off" }, "absent"],
    [{ router: "mute" }, "timeout"],
  ])("the status says why the saved network (%o) is not joined, and the log says it once", (world, trouble) => {
    const { clock, radio, status, said } = atHome(world);
    clock.advance(5 * MINUTE);
    expect(status().trouble).toBe(trouble);
    expect(said.filter((line) => line.startsWith("wifi: could not join"))).toHaveLength(1);
    radio.change({ router: "on", password: HOME.password });
    clock.advance(MINUTE);
    expect(status()).toMatchObject({ address: "192.168.1.42", trouble: null });
  });

  test("the log tells of each change of network", () => {
    const { clock, radio, said, join } = atHome();
    radio.change({ router: "off" });
    clock.advance(10_000);
    join(CAFE);
    clock.advance(WIFI.lingerMs);
    expect(said.filter((line) => line.startsWith("wifi: ")).map(decodeURIComponent)).toEqual([
      "wifi: name maze32, country unset",
      "wifi: joined Дом as 192.168.1.42",
      "wifi: lost Дом",
      "wifi: could not join Дом (absent)",
      "wifi: access point maze32-C6A5 is open",
      "wifi: trying Кафе",
      "wifi: joined Кафе as 192.168.1.42",
      "wifi: access point closed",
    ]);
  });

  test.each([2, 0])("no retry while a match runs on the access point (%i connected)", (guests) => {
    const { clock, radio, network, game } = atHome({ router: "off", guests });
    game.on = true;
    radio.calls = [];
    radio.change({ router: "on" });
    clock.advance(30 * MINUTE);
    expect(radio.calls).toEqual([]);
    game.on = false;
    clock.advance(3000);
    expect(network.mode).toBe("both");
  });

  test("a retry is called off when a match begins, before its countdown ends", () => {
    const { clock, radio, game } = atHome({ router: "off", guests: 2 });
    radio.change({ router: "mute" });
    while (!radio.attempting) clock.advance(100);
    game.on = true;
    clock.advance(WIFI.tickMs);
    expect(radio.attempting).toBe(false);
  });

  test("a match that lost its router keeps looking for it, until its players move to the access point", () => {
    const { clock, radio, game, network } = atHome();
    game.on = true;
    radio.change({ router: "off" });
    clock.advance(20_000);
    radio.change({ router: "on" });
    clock.advance(WIFI.retryMs + 3000);
    expect([network.address, game.on]).toEqual(["192.168.1.42", true]);

    radio.change({ router: "off" });
    clock.advance(8000);
    radio.change({ guests: 1 });
    radio.calls = [];
    clock.advance(10 * MINUTE);
    expect(radio.calls).toEqual([]);
  });

  test("the access point stays for as long as somebody is on it", () => {
    const { clock, radio, network, join, game } = powerOn({ world: { guests: 1 } });
    join(HOME);
    clock.advance(60 * MINUTE);
    radio.change({ guests: 0 });
    clock.advance(WIFI.lingerMs - 2000);
    expect(network.mode).toBe("both");
    game.announcements = 0;
    clock.advance(4000);
    expect([network.mode, game.announcements]).toEqual(["station", 1]);
    expect(radio.asked("open")).toHaveLength(1);
  });
});

describe("forgetting the network", () => {
  test("the board leaves it after the reply, opens its own, and keeps every other setting", () => {
    const { post, clock, flash, status, radio, network } = atHome();
    post("name", { name: "den", pin: HOME.pin });
    clock.advance(MINUTE);
    const before = flash.settings;
    expect(post("forget", { pin: HOME.pin })).toMatchObject({ code: 200, ssid: null, mode: "station" });
    expect(network.change).toBe("forget");
    radio.calls = [];
    clock.advance(10 * MINUTE);
    expect(status()).toMatchObject({ mode: "access_point", address: null, trouble: null, trial: null });
    expect([flash.settings, radio.asked("join")]).toEqual([{ ...before, network: undefined }, []]);
  });

  test("a match on that network is ended only when confirmed", () => {
    const { post, game } = atHome();
    game.on = true;
    expect([post("forget", { pin: HOME.pin }).error, game.on]).toEqual(["playing", true]);
    expect([post("forget", { pin: HOME.pin, confirm: 1 }).code, game.on]).toEqual([200, false]);
  });

  test("a network that is out of reach is forgotten with no harm to a match on the access point", () => {
    const { post, game } = atHome({ router: "off", guests: 2 });
    game.on = true;
    expect(post("forget", { pin: HOME.pin })).toMatchObject({ code: 200, ssid: null, trouble: null, joining: false });
    expect(game.interruptions).toBe(0);
  });
});

describe("a change during a match", () => {
  const changes = [
    ["join", CAFE],
    ["reset", { pin: HOME.pin }],
    ["name", { name: "den", pin: HOME.pin }],
    ["country", { country: "RU", pin: HOME.pin }],
    ["access-point", { password: "new password", pin: HOME.pin }],
  ];

  test.each(changes)("%s is refused, and touches nothing", (action, fields) => {
    const { game, post, radio, flash, clock } = atHome({ router: "off" });
    const writes = flash.writes;
    game.on = true;
    radio.calls = [];
    expect(post(action, fields)).toEqual({ code: 409, error: "playing" });
    expect(post(action, { ...fields, confirm: 0 }).error).toBe("playing");
    clock.advance(MINUTE);
    expect([game.on, radio.calls, flash.writes]).toEqual([true, [], writes]);
  });

  test.each(changes)("a confirmed %s ends the match before the radio changes", (action, fields) => {
    const { game, post, radio, clock } = atHome({ router: "off" });
    game.on = true;
    radio.calls = [];
    expect(post(action, { ...fields, confirm: 1 }).code).toBe(200);
    expect(radio.calls).toEqual([{ call: "interrupt" }]);
    clock.advance(MINUTE);
    expect(game.interruptions).toBe(1);
  });

  test("confirming is no use without the PIN", () => {
    const { game, post } = atHome();
    game.on = true;
    expect(post("reset", { pin: "0000", confirm: 1 }).error).toBe("pin_wrong");
    expect(game.on).toBe(true);
  });

  test("a match that begins between the reply and the change is ended too", () => {
    const { game, post, clock } = atHome();
    post("join", CAFE);
    game.on = true;
    clock.advance(WIFI.tickMs);
    expect([game.on, game.interruptions]).toEqual([false, 2]);
  });

  test("changes that drop nobody leave the match alone, and a scan waits", () => {
    const { game, post } = atHome();
    game.on = true;
    expect(post("access-point", { password: "new password", pin: HOME.pin }).code).toBe(200);
    expect(post("pin", { newPin: "9999", pin: HOME.pin }).code).toBe(200);
    expect(post("scan").error).toBe("playing");
    expect(game.interruptions).toBe(0);
  });
});

test("whatever happens, the board is within reach again, and saved only what worked", () => {
  const post = (action, fields) => (board) => void board.post(action, { pin: HOME.pin, confirm: 1, ...fields });
  const step = fc.oneof(
    fc.constantFrom(
      post("join", HOME),
      post("join", CAFE),
      post("join", { ...HOME, password: "not the one" }),
      post("join", { ssid: "nowhere" }),
      post("access-point", { password: "new password" }),
      post("reset", {}),
      post("forget", {}),
      post("name", { name: "den" }),
      post("country", { country: "RU" }),
      post("scan", {}),
      (board) => void (board.game.on = !board.game.on),
      (board) => board.reboot({ poweredUp: false }),
    ),
    fc.constantFrom("on", "off", "refusing", "mute").map((router) => (board) => board.radio.change({ router })),
    fc.nat(1).map((guests) => (board) => board.radio.change({ guests })),
    fc.constantFrom(300, 1000, 2500, 12_000, 130_000).map((ms) => (board) => board.clock.advance(ms)),
  );
  const property = fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
    let board = powerOn();
    for (const act of steps) {
      board = act(board) ?? board;
      const saved = board.flash.settings?.network;
      expect(["", HOME.password]).toContain(Buffer.from(saved?.password ?? []).toString());
      expect(Buffer.from(saved?.ssid ?? []).toString()).not.toBe("nowhere");
      expect(board.radio.broken).toEqual([]);
    }
    board.clock.advance(LONG_ENOUGH);
    expect(board.network.mode).not.toBe("joining");
    expect(board.status().trial?.state).not.toBe("trying");

    board.game.on = false;
    board.radio.change({ router: "on", guests: 0 });
    board.clock.advance(5 * MINUTE);
    expect(board.network.mode).toBe(board.flash.settings?.network ? "station" : "access_point");
  });
  fc.assert(property, { seed: 32, numRuns: 500 });
});
