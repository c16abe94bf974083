import { describe, expect, test } from "vitest";
import { ACCESS } from "../../../modules/limits";
import { decodeSettings, encodeSettings } from "../../../modules/settings/record";
import { atHome, CAFE, Flash, HOME, LONG_ENOUGH, powerOn } from "./rig";

const bytes = (text, encoding = "utf8") => Uint8Array.from(Buffer.from(text, encoding));

// Boards in the field hold these bytes. Add to this table; never edit it.
const GOLDEN = [
  [
    "0106d094d0bed0bc0b6b6f742d626567656d6f74096170207365637265740430343531b3be6ef6",
    { network: { ssid: bytes("Дом"), password: bytes("kot-begemot") }, accessPointPassword: "ap secret", pin: "0451" },
  ],
  [
    "010000096170207365637265740831323334353637386ec37ce4",
    { network: undefined, accessPointPassword: "ap secret", pin: "12345678" },
  ],
  [
    "0206d094d0bed0bc0b6b6f742d626567656d6f740961702073656372657404303435310364656e02525502656e046475656c013107686973746f72794d353e2a",
    {
      network: { ssid: bytes("Дом"), password: bytes("kot-begemot") },
      accessPointPassword: "ap secret",
      pin: "0451",
      name: "den",
      country: "RU",
      language: "en",
      mode: "duel",
      passwordShown: "1",
      erasing: "history",
    },
  ],
  ["020000086c61626972696e7400000002656e0000002413c65e", { accessPointPassword: "labirint", pin: "", language: "en" }],
];
const RECORD = bytes(GOLDEN[0][0], "hex");

function holding(key, record, flash = new Flash()) {
  flash.records.set(key, record);
  return flash;
}

describe("the record", () => {
  test.each(GOLDEN)("the released record %# is read as ever, and written in version 2", (hex, settings) => {
    expect(decodeSettings(bytes(hex, "hex"))).toEqual(settings);
    const written = encodeSettings(settings);
    expect([written[0], decodeSettings(written)]).toEqual([2, settings]);
    if (hex.startsWith("02")) expect(written).toEqual(bytes(hex, "hex"));
  });

  test("any flipped bit, cut or extension makes it unreadable", () => {
    for (let at = 0; at < RECORD.length; at++) {
      expect(decodeSettings(RECORD.slice(0, at))).toBeUndefined();
      for (let bit = 0; bit < 8; bit++)
        expect(decodeSettings(RECORD.with(at, RECORD[at] ^ (1 << bit)))).toBeUndefined();
    }
    expect(decodeSettings(Uint8Array.of(...RECORD, 0))).toBeUndefined();
  });

  test.each([
    ["empty", new Uint8Array(0)],
    ["damaged", RECORD.with(9, 0)],
    ["from a later version", RECORD.with(0, 3)],
    ["with a password that would lock everyone out", encodeSettings({ accessPointPassword: "short", pin: "1234" })],
    ["with a name that is no host name", encodeSettings({ ...GOLDEN[0][1], name: "<b>" })],
    ["with a language that would reach a header", encodeSettings({ ...GOLDEN[0][1], language: "en; x" })],
  ])("a record that is %s means fallback, stays in place, and can be replaced by who holds the board", (_, record) => {
    const board = powerOn({ flash: holding("wifi", record) });
    board.clock.advance(LONG_ENOUGH);
    expect(board.radio.accessPoint.password).toBe("labirint");
    expect(board.flash.read("wifi")).toEqual(record);
    expect(board.status().damaged).toBe(true);
    expect(board.join(HOME).error).toBe("pin_unset");
    board.post("pin", { newPin: HOME.pin });
    const claimed = board.reboot();
    expect(claimed.join(HOME).state).toBe("joined");
    expect(claimed.status().damaged).toBe(false);
  });

  test("a version 1 record becomes version 2 with all that it held", () => {
    const board = powerOn({ flash: holding("wifi", RECORD) });
    expect(board.status().damaged).toBe(false);
    board.post("name", { name: "den", pin: "0451" });
    expect([board.flash.read("wifi")[0], board.flash.settings]).toEqual([2, { ...GOLDEN[0][1], name: "den" }]);
  });

  test("a store that only fails still gives a playable board, and an honest answer", () => {
    const fail = () => {
      throw new Error("worn out");
    };
    const board = powerOn({ flash: Object.assign(new Flash(), { read: fail, write: fail, remove: fail }) });
    expect(board.post("pin", { newPin: "1234" })).toEqual({ code: 500, error: "storage" });
    expect(board.status()).toMatchObject({ mode: "access_point", ssid: null, hasPin: false, damaged: true });
  });

  test("a store that takes no write says so, after a try too", () => {
    const write = () => {
      throw new Error("worn out");
    };
    const board = powerOn({ flash: Object.assign(new Flash(), { write }) });
    expect(board.join(HOME)).toMatchObject({ state: "failed", failure: "storage" });
    expect(board.post("access-point", { password: "new password", pin: "1234" })).toEqual({
      code: 500,
      error: "storage",
    });
    expect(board.status()).toMatchObject({ mode: "access_point", ssid: null, hasPin: false });
  });
});

describe("power cuts", () => {
  const changes = {
    "the first saving": [() => new Flash(), (board) => board.join(HOME)],
    "a new network": [() => atHome().flash, (board) => board.join(CAFE)],
    "a failed try": [() => atHome().flash, (board) => board.join({ ...HOME, password: "not the one" })],
    "a new password": [
      () => atHome().flash,
      (board) => board.post("access-point", { ...HOME, password: "new password" }),
    ],
    "a new PIN": [() => atHome().flash, (board) => board.post("pin", { ...HOME, newPin: "2222" })],
    "forgetting the network": [() => atHome().flash, (board) => board.post("forget", HOME)],
    "a reset": [() => atHome().flash, (board) => board.post("reset", HOME)],
    "the third power cycle": [() => holding("boots", Uint8Array.of(2), atHome().flash), () => undefined],
  };

  function run(flash, change) {
    const board = powerOn({ flash });
    board.clock.advance(2000);
    change(board);
    board.clock.advance(LONG_ENOUGH);
  }

  test.each(Object.keys(changes))("a cut at every write of %s leaves the old record or the new", (name) => {
    const [prepare, change] = changes[name];
    const whole = prepare();
    const [old, earlier] = [whole.read("wifi"), whole.writes];
    run(whole, change);

    for (let write = 0; write < whole.writes - earlier; write++) {
      for (const moment of ["before", "after"]) {
        const flash = prepare();
        flash.cutAt(write, moment);
        run(flash, change);
        expect(flash.dead).toBe(true);
        expect([old, whole.read("wifi")]).toContainEqual(flash.read("wifi"));

        const next = powerOn({ flash });
        next.clock.advance(ACCESS.rescueMs + LONG_ENOUGH);
        expect([old, whole.read("wifi")]).toContainEqual(flash.read("wifi"));
        expect(next.network.mode).toBe(flash.settings?.network ? "station" : "access_point");
      }
    }
  });

  test("a cut at any moment of a try keeps the old network until the new one has worked", () => {
    for (let ms = 0; ms <= 3000; ms += 100) {
      const board = atHome();
      board.post("join", CAFE);
      board.clock.advance(ms);
      const expected = board.status().trial.state === "joined" ? CAFE : HOME;
      expect(decodeURIComponent(board.reboot().status().ssid)).toBe(expected.ssid);
    }
  });
});
