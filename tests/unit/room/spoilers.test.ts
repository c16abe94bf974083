import fc from "fast-check";
import { expect, test } from "vitest";
import { MODES } from "../../../modules/modes";
import { RACES } from "../../support/races";
import { drawnMaze } from "../match/rig";
import { evening } from "./evening";
import { scripts, twinEvening, worlds } from "./twin-evening";

/** A match in which Player 1 reaches the other's key with `TO_THEFT`, and Player 2 sees its stand after two steps east. */
function withThief(mode) {
  const makeMaze = () => drawnMaze("Aa....12....bB", "..............");
  const room = evening(3, { modes: MODES, makeMaze });
  room.at(1).command({ t: "start", mode });
  room.clock.pass(3000);
  const phone = room.guests.Вера;
  /** What the waiting phone is sent on account of this route. */
  function after(slot, route) {
    const before = phone.inbox.length;
    for (const step of route) room.at(slot).command(step === "-" ? { t: "drop" } : { t: "move", dir: step });
    room.clock.pass(1000);
    return phone.inbox.slice(before).map(({ match }) => match.carrying);
  }
  return { room, after };
}

const TO_THEFT = "seeeeeen";

test.each(["classic", "duel"])("a waiting phone hears of a theft in %s when its victim sees the bare stand", (mode) => {
  const { room, after } = withThief(mode);
  expect(after(1, `${TO_THEFT}sww`)).toEqual([]);
  expect(after(2, "e")).toEqual([]);
  expect(after(2, "e")).toEqual([[2, null]]);
  expect(room.comeBack("Вера").last("waiting").match.carrying).toEqual([2, null]);
  expect(room.screen.all("patch").flatMap(({ robbed }) => robbed ?? [])).toEqual([2]);
  expect(room.observer().last("map").robbed).toEqual([2]);
});

test("a waiting phone that reloads, or a screen that comes late, is not told of a secret theft", () => {
  const { room, after } = withThief("classic");
  after(1, TO_THEFT);
  expect(room.comeBack("Вера").last("waiting").match.carrying).toEqual([null, null]);
  expect(room.observer().last("map").robbed).toBeUndefined();
});

test("a waiting phone is not told that the thief has hidden the key, nor that it has gone home", () => {
  const { room, after } = withThief("classic");
  after(1, `${TO_THEFT}sww`);
  after(2, "ee");
  expect(after(1, "-w")).toEqual([]);
  room.clock.pass(20_000);
  expect(after(2, "ee")).toEqual([]);
  expect(after(2, "e")).toEqual([[null, 2]]);
});

test("a thief who gives up their own key for the rival's seems only to have dropped it", () => {
  const { after } = withThief("classic");
  expect(after(1, "wwwww")).toEqual([[1, null]]);
  expect(after(1, "seeeeeeeeeeen-")).toEqual([[null, null]]);
});

test("a stand that its owner emptied herself tells her of no theft, so the waiting phone tells of none", () => {
  const { after } = withThief("classic");
  after(2, "eeeeeswwwww-n");
  expect(after(1, "se")).toEqual([]);
  expect(after(2, "eeee")).toEqual([]);
});

/** Plays an evening, and returns all that its waiting phones were sent, and when. */
function overheard(mode, script, world) {
  const phones = [];
  const { room, deeds, join } = twinEvening(mode, world, (tab, message) => {
    // A phone knows how many commands it has sent, and the seed of a match that it has played is no secret.
    const own = { seq: undefined, ...(message.t === "result" && { seed: undefined }) };
    if (tab.state.session.role === "queue")
      phones.push(`${room.clock.now()} ${JSON.stringify({ ...message, ...own })}`);
  });
  const screen = room.observer();
  [0, 1, 2, 3].forEach(join);
  for (const [deed, who] of script) deeds[deed](who);
  const thefts = screen.all("event").filter(({ kind, slot, owner }) => kind === "pickup" && slot !== owner);
  return { phones, thefts: thefts.length, map: JSON.stringify(screen.last("map")) };
}

test("two evenings that differ only in places and secrets give waiting phones the same messages at the same times", () => {
  const signs = ['"carrying":[1,2]', '"carrying":[2,null]', '"winner":2', '"paused"', '"idleUntil"', '"match":3'];
  const met = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...RACES), scripts(), worlds, worlds, (mode, script, ...both) => {
      const [here, there] = both.map((world) => overheard(mode, script, world));
      expect(here.phones).toEqual(there.phones);
      if (here.map !== there.map) met.add("other places");
      if (here.thefts !== there.thefts) met.add("other secrets");
      for (const sign of signs) if (here.phones.some((text) => text.includes(sign))) met.add(sign);
    }),
    { seed: 32, numRuns: 40, endOnFailure: true },
  );
  expect([...met].sort()).toEqual([...signs, "other places", "other secrets"].sort());
});
