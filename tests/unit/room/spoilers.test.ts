import fc from "fast-check";
import { expect, test } from "vitest";
import { MODE_NAMES } from "../../../modules/modes";
import { drawnMaze } from "../match/rig";
import { evening, RESULT_MS } from "./evening";

const BACK = { w: "e", e: "w" };

/** Where things lie: each player's steps to their key and on to their door, the row, the seed, and how time is spent. */
const place = fc.record({
  toKey: fc.integer({ min: 1, max: 6 }),
  toDoor: fc.integer({ min: 1, max: 6 }),
  middle: fc.nat(6),
  row: fc.nat(4),
  seed: fc.nat(),
  strolls: fc.boolean(),
});

const event = fc.tuple(fc.constantFrom("key", "key", "drop", "reload", "phone", "exit"), fc.nat(1), fc.nat(9000));

/** Plays these events at this place, and returns all that a waiting phone was sent. */
function overheard(mode, events, { toKey, toDoor, middle, row, seed, strolls }) {
  const floor = (length) => ".".repeat(length);
  const line = `A${floor(toDoor - 1)}a${floor(toKey - 1)}1${floor(middle)}2${floor(toKey - 1)}b${floor(toDoor - 1)}B`;
  const rows = Array.from({ length: 6 }, (_, y) => (y === row ? line : floor(line.length)));
  const room = evening(4, { options: { cooldown: 0, seed }, makeMaze: () => drawnMaze(...rows) });
  const texts = [room.guests.Вера.texts];
  room.at(1).command({ t: "configure", mode });
  room.begin();

  const atKey = [false, false];
  for (const [what, index, pause] of events) {
    if (room.phase() !== "running") break;
    const [player, out] = [room.at(index + 1), index ? "e" : "w"];
    room.clock.pass(1000 + pause);
    for (const slot of [1, 2]) room.at(slot).command({ t: "here" });
    if (strolls && !atKey[index]) player.walk("sn");
    if (what === "key" || what === "exit") player.walk(atKey[index] ? BACK[out] + out : out.repeat(toKey));
    atKey[index] ||= what === "key" || what === "exit";
    if (what === "exit") player.walk(out.repeat(toDoor + 1));
    if (what === "drop") player.command({ t: "drop" });
    if (what === "reload") {
      player.close();
      room.comeBack(room.seats()[index]);
    }
    if (what === "phone") texts.push(room.comeBack("Вера").texts);
    room.clock.pass(500);
  }
  room.clock.pass(RESULT_MS);
  return { phone: texts.flat(), screen: room.screen.texts };
}

test("two matches with the same events at different places give a waiting phone the same bytes", () => {
  const met = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(...MODE_NAMES),
      fc.array(event, { minLength: 4 }),
      place,
      place,
      (mode, events, ...places) => {
        const [here, there] = places.map((where) => overheard(mode, events, where));
        expect(here.phone).toEqual(there.phone);
        if (here.screen.join() !== there.screen.join()) met.add("the large screen saw a difference");
        for (const sign of ['"carrying":[1,2]', '"winner":2', '"paused"'])
          if (here.phone.join().includes(sign)) met.add(sign);
      },
    ),
    { seed: 32, numRuns: 60 },
  );
  expect(met.size).toBe(4);
});
