import { describe, expect, test } from "vitest";
import { encodeSettings } from "../../../modules/settings/record";
import { HOME, LONG_ENOUGH } from "../wifi/rig";
import { Disk, start } from "./rig";

const NAME = Buffer.from("Аня");
/** As the first release left them. */
const DRAFTS = ["match-19.m32.draft", ".draft"];
const OTHERS = ["notes.txt", "match-3 copy.m32", "match-007.m32", "match-999999999.m32", "letter.draft"];

/** Matches, drafts and files of somebody else, and on a board a version 1 record. */
function used(kind) {
  const disk = new Disk();
  for (const name of [...Array.from({ length: 18 }, (_, n) => `match-${n + 1}.m32`), ...DRAFTS]) {
    disk.files.set(name, NAME);
  }
  for (const name of OTHERS) disk.files.set(name, Buffer.from("not the game's"));
  const network = { ssid: Buffer.from(HOME.ssid), password: Buffer.from(HOME.password) };
  if (kind === "board")
    disk.flash.write("wifi", encodeSettings({ network, accessPointPassword: "ap secret", pin: HOME.pin }));
  else start(kind, disk).post("owner/defaults", { language: "en" });
  return disk;
}

/** All that a booted server holds. */
function stateOf({ app, disk }) {
  return JSON.stringify([app.settingsStore.settings, app.settingsStore.damaged, [...disk.files.keys()]]);
}

describe.each(["board", "laptop"])("on a %s", (kind) => {
  const changes = [
    ["owner/erase-match", { id: 2 }],
    ["owner/erase-history", {}],
    ["owner/erase-everything", {}],
    ["owner/defaults", { language: "ru", mode: "expedition" }],
    ...(kind === "board"
      ? [
          ["wifi/name", { name: "den" }],
          ["wifi/country", { country: "RU" }],
        ]
      : []),
  ];

  test.each(changes)(
    "a power cut at each write of %s leaves the whole old state or the whole new",
    (action, fields) => {
      const whole = start(kind, used(kind));
      const [old, earlier] = [stateOf(whole), whole.disk.flash.writes];
      expect(whole.post(action, fields).code).toBe(200);
      const writes = whole.disk.flash.writes - earlier;
      const fresh = stateOf(start(kind, whole.disk));
      expect(fresh).not.toBe(old);

      const outcomes = new Set();
      for (let write = 0; write < writes; write++) {
        for (const moment of ["before", "after"]) {
          const { disk, post } = start(kind, used(kind));
          disk.flash.cutAt(write, moment);
          post(action, fields);
          expect(disk.flash.dead).toBe(true);
          // The boot that would finish the job is cut too.
          disk.flash.cutAt(1, moment);
          start(kind, disk);
          disk.flash.cutAt(Infinity, moment);
          outcomes.add(stateOf(start(kind, disk)));
        }
      }
      expect([...outcomes]).toEqual([old, fresh]);
    },
  );

  test.each([...changes, ["owner/free", { id: 0 }]])(
    "%s changes nothing for somebody who may not",
    (action, fields) => {
      const server = start(kind, used(kind));
      server.app.game.roster = () => [{ id: 0, role: "player" }];
      const [before, writes] = [stateOf(server), server.disk.flash.writes];
      const refusal = server.post(action, { ...fields, pin: "0000" }, false);
      expect(refusal).toMatchObject({ code: 403, error: kind === "board" ? "pin_wrong" : "elsewhere" });
      expect(server.post(action, { ...fields, pin: "" }, false).code).toBe(kind === "board" ? 400 : 403);
      server.clock.advance(LONG_ENOUGH);
      expect([stateOf(server), server.disk.flash.writes]).toEqual([before, writes]);
    },
  );

  test("erasing the history takes damaged matches and drafts, and leaves the settings and others' files", () => {
    const { post, disk } = start(kind, used(kind));
    const before = structuredClone(disk.flash.records);
    post("owner/erase-history");
    expect([[...disk.files.keys()], disk.flash.records]).toEqual([OTHERS, before]);
  });

  test("erasing everything leaves no record", () => {
    const { post, disk } = start(kind, used(kind));
    expect(post("owner/erase-everything")).toMatchObject({ hasPin: false, defaults: { language: null } });
    expect([[...disk.files.keys()], disk.flash.records.size]).toEqual([OTHERS, 0]);
  });

  test.each(["owner/erase-match", "owner/erase-history", "owner/erase-everything"])(
    "%s says so when a file will not go, keeps the settings, and erases nothing at the next boot",
    (action) => {
      const server = start(kind, used(kind));
      const before = stateOf(server);
      server.disk.remove = () => undefined;
      expect(server.post(action, { id: 2 })).toEqual({ code: 500, error: "erase_failed" });
      delete server.disk.remove;
      expect([stateOf(server), stateOf(start(kind, server.disk))]).toEqual([before, before]);
    },
  );

  test.each(["owner/erase-history", "owner/erase-everything"])("%s works on a disk that is full", (action) => {
    const { post, disk } = start(kind, used(kind));
    disk.flash.write = () => {
      throw new Error("no space left");
    };
    expect([post(action).code, [...disk.files.keys()]]).toEqual([200, OTHERS]);
  });

  test("one file that will not go does not save the others, however many they are", () => {
    const { post, disk } = start(kind, used(kind));
    for (let id = 1; id <= 130; id++) disk.files.set(`match-${id}.m32`, Buffer.from(`maze32 2 00000000 {"id":${id},`));
    disk.remove = (name) => name === "match-129.m32" || disk.files.delete(name);
    expect(post("owner/erase-history").error).toBe("erase_failed");
    expect([...disk.files.keys()]).toEqual([...OTHERS, "match-129.m32"]);
  });

  test("an id from before a restart is refused, since it may now be another's", () => {
    const server = start(kind, used(kind));
    const { run } = server.state();
    expect(server.crash().post("owner/erase-match", { id: 2, run })).toEqual({ code: 409, error: "outdated" });
    expect(server.post("owner/erase-match", { id: 2, run }).code).toBe(200);
  });

  test.each([
    ["queue", false, "queue", 200],
    ["player", true, "queue", 409],
    ["player", true, "player", 409],
    ["player", true, "match", 200],
  ])("freeing a %s (playing: %s) whom the form showed at %s is answered with %i", (role, playing, place, code) => {
    const { app, post } = start(kind, used(kind));
    const freed = [];
    Object.assign(app.game, { roster: () => [{ id: 4, role }], free: (id) => freed.push(id) });
    Object.defineProperty(app.game, "playing", { value: playing });
    expect([post("owner/free", { id: 4, place }).code, freed]).toEqual([code, code === 200 ? [4] : []]);
  });

  test.each([
    ["owner/erase-match", { id: 99 }, "gone"],
    ["owner/erase-match", { id: "../settings/wifi" }, "malformed"],
    ["owner/erase-match", {}, "malformed"],
    ["owner/free", { id: 5 }, "gone"],
    ["owner/free", { id: "one" }, "malformed"],
    ["owner/defaults", { language: "fr" }, "default_unknown"],
    ["owner/defaults", { mode: "constructor" }, "default_unknown"],
  ])("%s with %o is refused as %s", (action, fields, error) => {
    expect(start(kind, used(kind)).post(action, fields).error).toBe(error);
  });

  test("a default that is left out stays, and an empty one goes", () => {
    const { post } = start(kind, used(kind));
    post("owner/defaults", { language: " EN", mode: "Expedition" });
    expect(post("owner/defaults", { language: "" }).defaults).toEqual({ language: null, mode: "expedition" });
  });
});

test.each([
  ["owner/erase-history", {}],
  ["owner/defaults", {}],
  ["wifi/forget", {}],
])("on a board with no PIN and no match, %s chooses the PIN", (action, fields) => {
  const { post, state } = start("board");
  expect(post(action, { ...fields, pin: "" }).error).toBe("pin_invalid");
  expect([post(action, fields).code, state().hasPin]).toEqual([200, true]);
});

test("a laptop's settings and a simulated board's share a folder and nothing else", () => {
  const disk = used("board");
  start("laptop", disk).post("owner/defaults", { language: "en" });
  expect(start("board", disk).state()).toMatchObject({ hasPin: true, defaults: { language: null } });
  expect(start("laptop", disk).state()).toMatchObject({ hasPin: false, defaults: { language: "en" } });
});

test.each([
  ["owner/erase-history", {}],
  ["owner/defaults", { mode: "duel" }],
])("%s by one of two laptops on a folder keeps the language that the other has saved", (action, fields) => {
  const disk = used("laptop");
  const [one, other] = [start("laptop", disk), start("laptop", disk)];
  other.post("owner/defaults", { language: "ru" });
  expect(one.post(action, fields).code).toBe(200);
  expect(start("laptop", disk).state().defaults.language).toBe("ru");
});

test("erasing a laptop's history leaves settings that it cannot read in place", () => {
  const disk = used("laptop");
  const later = disk.flash.read("computer").with(0, 3);
  disk.flash.write("computer", later);
  expect(start("laptop", disk).post("owner/erase-history").code).toBe(200);
  expect([disk.flash.read("computer"), [...disk.files.keys()]]).toEqual([later, OTHERS]);
});

test("only an accepted change leaves its ticket", () => {
  const { post, state, clock } = start("board", used("board"));
  clock.advance(post("owner/defaults", { ticket: 41, pin: "0000" }).wait);
  expect(state().ticket).toBe(state().run);
  post("owner/defaults", { ticket: 42 });
  expect(state().ticket).toBe(42);
});
