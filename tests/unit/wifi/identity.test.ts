import { describe, expect, test } from "vitest";
import { isOwnHost } from "../../../modules/http/origin";
import { WIFI } from "../../../modules/limits";
import { readBoardName } from "../../../modules/shared/board";
import { atHome, HOME, LONG_ENOUGH, powerOn } from "./rig";

const { pin } = HOME;
const question = (name) =>
  Buffer.from(`\0\0\0\0\0\x01\0\0\0\0\0\0${String.fromCharCode(name.length)}${name}\x05local\0\0\x01\0\x01`, "latin1");

describe("the board's name", () => {
  test.each([
    ["kitchen", "kitchen"],
    ["  Living Room ", "living-room"],
    ["Наша Кухня", "nasha-kuhnya"],
    ["Подъезд «Ёжик» 2", "podezd-yozhik-2"],
    ["Їжак", "yizhak"],
    ["Den.local", "den"],
    ["http://Den.LOCAL./", "den"],
    ["Kot’s  maze_2 — v1.5-", "kots-maze-2-v1-5"],
    ["x".repeat(30), "x".repeat(30)],
    ["", "maze32"],
    ["Maze32.local", "maze32"],
  ])("%j is saved as %s, and reads back as itself", (typed, name) => {
    expect(atHome().post("name", { name: typed, pin })).toMatchObject({ code: 200, name });
    expect(readBoardName(name)).toEqual({ name });
  });

  test.each([
    ["<b>den</b>", "name_letters"],
    ["den🐱", "name_letters"],
    ["café", "name_letters"],
    ["a\0b", "name_letters"],
    ["---", "name_letters"],
    [".local", "name_letters"],
    ["x".repeat(31), "name_long"],
    ["щ".repeat(11), "name_long"],
  ])("%j is refused as %s", (name, error) => {
    expect(atHome().post("name", { name, pin })).toEqual({ code: 400, error });
  });

  test.each(["%C4%E0%F7%E0", "a%D0", "%80", "%C0%AF"])("the bytes %s, which are not UTF-8, are refused", (bytes) => {
    expect(atHome().post("name", `pin=${pin}&name=${bytes}`).error).toBe("name_letters");
  });

  test("it reaches the access point, mDNS and DHCP without a reboot, and after one", () => {
    const first = powerOn({ world: { guests: 1 } });
    first.join(HOME);
    first.post("name", { name: "Кухня", pin });
    expect(first.radio.seen.accessPoint.ssid).toBe("maze32-C6A5");
    first.clock.advance(5000);
    expect(first.radio.seen).toMatchObject({ leasedTo: "kuhnya", accessPoint: { ssid: "kuhnya" } });

    for (const { network, radio, clock } of [first, first.reboot()]) {
      clock.advance(5000);
      expect(radio.seen.leasedTo).toBe("kuhnya");
      expect(Buffer.from(radio.asked("sendMulticast").at(-1).packet).includes("\x06kuhnya\x05local")).toBe(true);
      expect(network.mdns(question("KUHNYA"), "192.168.1.42", 40000)).toBeDefined();
      expect(network.mdns(question("maze32"), "192.168.1.42", 40000)).toBeUndefined();
    }
  });

  test("it is the board's own at home, and nowhere else", () => {
    const own = ["den", "DEN.lan:80", "den.fritz.box", "den.local", "maze32.lan"];
    const foreign = ["den.com", "den.lan.example", "garden.lan", "other.lan"];
    expect([...own, ...foreign].filter((host) => isOwnHost(host, "den"))).toEqual(own);
  });

  test("a reset brings the factory name back everywhere", () => {
    const { post, clock, radio, join } = atHome();
    post("name", { name: "den", pin });
    clock.advance(LONG_ENOUGH);
    post("reset", { pin });
    clock.advance(LONG_ENOUGH);
    expect(radio.accessPoint.ssid).toBe("maze32-C6A5");
    join(HOME);
    expect(radio.seen.leasedTo).toBe("maze32");
  });

  test.each([
    ["name", { name: "Maze32" }],
    ["country", { country: "" }],
    ["access-point", { password: "labirint" }],
  ])("saving the same %s again drops nobody", (action, fields) => {
    const { post, game, clock } = atHome({ router: "off" });
    game.on = true;
    expect(post(action, { ...fields, pin }).code).toBe(200);
    clock.advance(LONG_ENOUGH);
    expect(game.interruptions).toBe(0);
  });
});

describe("the country", () => {
  test.each([
    ["RU", "RU"],
    [" de ", "DE"],
    ["UK", "GB"],
    ["usa", "US"],
    ["рф", "RU"],
    ["", null],
  ])("%j is %s, for the radio too", (typed, country) => {
    const board = atHome();
    expect(board.post("country", { country: typed, pin }).country).toBe(country);
    board.clock.advance(LONG_ENOUGH);
    expect([board.radio.seen.country, board.reboot().radio.seen.country]).toEqual([country, country]);
  });

  test.each(["ZZ", "R", "U ", "S B", "Narnia"])("%j is refused as unknown", (country) => {
    expect(atHome().post("country", { country, pin })).toEqual({ code: 400, error: "country_unknown" });
  });

  test.each([
    ["", "failed"],
    ["US", "failed"],
    ["RU", "joined"],
  ])("with the country %j, a hidden network on channel 13 is %s", (country, state) => {
    const { post, clock, join } = powerOn({ world: { hidden: true, channel: 13 } });
    post("country", { country, pin });
    clock.advance(WIFI.tickMs);
    expect(join(HOME).state).toBe(state);
  });
});

test("beside a home network on 192.168.4.x, the access point keeps its address", () => {
  const { join, status, network } = powerOn({ world: { lease: "192.168.4.23", guests: 1 } });
  join(HOME);
  expect(status()).toMatchObject({ mode: "both", address: "192.168.4.23", accessPoint: { address: "192.0.2.1" } });
  expect([...network.dns(question("any")).slice(-4)]).toEqual([192, 0, 2, 1]);
});

test("a big screen is given the default password, and the owner's only with leave", () => {
  const { post, clock, network } = powerOn();
  const after = (fields) => {
    expect(post("access-point", { ...fields, pin }).code).toBe(200);
    clock.advance(WIFI.tickMs);
    return network.invitation.password;
  };
  expect(network.invitation).toEqual({ ssid: "maze32-C6A5", password: "labirint" });
  expect([after({ password: "first word" }), after({ show: 1 }), after({ password: "second word" })]).toEqual([
    null,
    "first word",
    null,
  ]);
  expect([after({ password: "third word", show: 1 }), after({ show: 0 })]).toEqual(["third word", null]);
  expect(atHome().network.invitation).toBeNull();
});
