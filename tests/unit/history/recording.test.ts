import fc from "fast-check";
import { expect, test } from "vitest";
import { decode } from "../../../client/history/decode";
import { Archive } from "../../../modules/history/archive";
import { HISTORY_LIMITS } from "../../../modules/limits";
import { FORMAT } from "../../../modules/shared/history";
import { botMatch, writeMatch, fileOfMatch, MemoryFiles, tapeLength } from "../../support/history";
import { pacing, pathOf, stateAfter, stillMatch, toldOf } from "./states";

const replayOf = (match, names = undefined) => decode(fileOfMatch(match, names));
const tapeOf = (match) => tapeLength(fileOfMatch(match));
const SEED = { seed: 32, numRuns: 150 };

test.each(["classic", "duel", "expedition"])("a replay of %s is what the observers were told", (mode) => {
  const match = botMatch({ seed: 7, mode, minutes: 12 });
  const replay = replayOf(match);

  expect(replay.map).toEqual(match.map);
  expect(replay.card).toMatchObject({ ...match.outcome, mode, seed: 7, duration: match.duration });
  expect(toldOf(replay, "event")).toEqual(toldOf(match, "event"));
  const scenes = toldOf(match, "scene").map((update) =>
    mode === "duel" ? update : { ...update, scene: { ...update.scene, offers: [] } },
  );
  // Near the end of the tape, each segment states the scenes once more.
  expect(toldOf(replay, "scene").slice(0, 100)).toEqual(scenes.slice(0, 100));
  expect(stateAfter(replay)).toEqual(stateAfter(match));
  for (const slot of [1, 2]) {
    const [kept, played] = [pathOf(replay, slot), pathOf(match, slot)];
    expect(kept.map(({ player }) => player)).toEqual(played.map(({ player }) => player));
    const errors = played.map(({ time }, index) => time - kept[index].time);
    expect(Math.min(...errors)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...errors)).toBeLessThan(FORMAT.tickMs * FORMAT.beatTicks);
  }
});

test("a step takes one byte, and 10,000 of them on the full map are kept whole", () => {
  const { map } = botMatch({ minutes: 0 });
  const start = { ...map, players: stillMatch().map.players };
  const [none, many] = [0, 10_000].map((steps) => ({ ...stillMatch(pacing(steps)), map: start }));
  expect(tapeOf(many) - tapeOf(none)).toBeLessThan(10_100);
  expect(replayOf(many).gap).toBeUndefined();
  expect(replayOf(many).card.steps).toEqual([10_000, 0]);
});

test("an Expedition with the steps of 15 minutes is kept whole, story and scenes too", () => {
  const match = botMatch({ seed: 3, mode: "expedition" });
  const walked = replayOf(match).card.steps.reduce((sum, steps) => sum + steps);
  const missing = Math.max(0, Math.round(walked * ((15 * 60_000) / match.duration - 1)));
  const moments = [...match.moments, ...pacing(missing, match.duration)];
  const replay = replayOf({ ...match, moments });
  expect(replay.gap).toBeUndefined();
  expect(toldOf(replay, "event")).toEqual(toldOf(match, "event"));
});

test("a marathon keeps its beginning, its finish, its result and its count of steps", () => {
  const key = stillMatch().map.things[0];
  const lost = { time: 6_000_000, update: { t: "patch", removed: [key], added: [{ ...key, x: 9 }] } };
  const win = { time: 12_000_000, update: { t: "event", kind: "exit_open", slot: 1 } };
  const match = stillMatch([...pacing(50_000), lost, ...pacing(49_999, lost.time), win]);
  const replay = replayOf(match);

  expect(replay.card).toMatchObject({ winner: 1, duration: win.time, steps: [99_999, 0] });
  expect(tapeOf(match)).toBeLessThanOrEqual(HISTORY_LIMITS.tapeBytes);
  expect(replay.gap.from).toBeGreaterThan(8500 * 120);
  expect(win.time - replay.gap.to).toBeGreaterThan(700 * 120);
  expect(stateAfter(replay)).toEqual(stateAfter(match));
  expect(toldOf(replay, "event")).toEqual([win.update]);
});

test("days of standing still cost a few bytes", () => {
  const [still, late] = [pacing(1), pacing(1, 30 * 86_400_000)].map((moments) => stillMatch(moments));
  expect(tapeOf(late) - tapeOf(still)).toBeLessThan(8);
  expect(replayOf(late).moments[0].time).toBe(30 * 86_400_000 + 120);
});

const slot = fc.constantFrom(1, 2);
const cell = { x: fc.nat(127), y: fc.nat(63) };
const player = fc.record({ ...cell, carrying: fc.constantFrom(null, 1, 2), vision: fc.nat(12) });
const thing = fc.record(
  {
    kind: fc.constantFrom("key", "shark", "cache"),
    ...cell,
    owner: slot,
    dir: fc.constantFrom(..."nesw"),
    variant: fc.nat(300),
  },
  { requiredKeys: ["kind", "x", "y"] },
);
const text = fc.string({ unit: "grapheme", maxLength: 6 });
const plain = (value) => JSON.parse(JSON.stringify(value));
const scene = fc
  .dictionary(fc.constantFrom("at", "items", "grid", "х"), fc.jsonValue({ maxDepth: 3, stringUnit: "grapheme" }), {
    size: "xsmall",
  })
  .map(plain);
const update = fc.oneof(
  fc.record({ t: fc.constant("patch"), players: fc.tuple(player, player) }),
  fc.record({ t: fc.constant("patch"), added: fc.array(thing, { maxLength: 1 }) }),
  fc.record({ t: fc.constant("scene"), slot, scene }),
  fc.record(
    {
      t: fc.constant("event"),
      kind: fc.constantFrom("story", "drop"),
      slot,
      owner: slot,
      line: text,
      value: fc.oneof(text, fc.integer()),
    },
    { requiredKeys: ["t", "kind"] },
  ),
);
const stream = fc.array(fc.tuple(fc.nat(9000), update), { maxLength: 30 });

function timed(entries, from = 0) {
  let time = from;
  return entries.map(([wait, update]) => ({ time: (time += wait), update: plain(update) }));
}

test("any stream comes back as it went in", () => {
  fc.assert(
    fc.property(stream, (entries) => {
      const still = stillMatch(timed(entries));
      const match = { ...still, map: { ...still.map, mode: "expedition" } };
      const replay = replayOf(match);
      expect(toldOf(replay, "event")).toEqual(toldOf(match, "event"));
      expect(toldOf(replay, "scene").map(({ scene }) => scene)).toEqual(
        toldOf(match, "scene").map(({ scene }) => ({ ...scene, offers: [] })),
      );
      expect(stateAfter(replay)).toEqual(stateAfter(match));
    }),
    SEED,
  );
});

test("wherever the tape runs out, the final positions are right and time never runs backwards", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: HISTORY_LIMITS.tapeBytes - 1900, max: HISTORY_LIMITS.tapeBytes + 800 }),
      stream,
      fc.nat(1700),
      (before, entries, after) => {
        const middle = timed(entries, 120 * before);
        const match = stillMatch([...pacing(before), ...middle, ...pacing(after, middle.at(-1)?.time ?? 120 * before)]);
        const replay = replayOf(match);
        const { players, things } = stateAfter(match);
        expect(stateAfter(replay)).toMatchObject({ players, things });
        expect(tapeOf(match)).toBeLessThanOrEqual(HISTORY_LIMITS.tapeBytes);
        expect(replay.moments.every(({ time }, index) => time >= (replay.moments[index - 1]?.time ?? 0))).toBe(true);
      },
    ),
    { ...SEED, numRuns: 60 },
  );
});

test("a scene that is lost with a marathon's middle is stated again", () => {
  const shown = { t: "scene", slot: 2, scene: { fragments: ["sea"], offers: [] } };
  const match = stillMatch([...pacing(10_000), { time: 1_200_000, update: shown }, ...pacing(10_000, 1_200_000)]);
  expect(stateAfter(replayOf(match)).scenes).toEqual({ 2: shown.scene });
});

test("the longest and oddest names fit a card, and come back as typed", () => {
  const match = { ...botMatch({ mode: "expedition", minutes: 0 }), seed: 2 ** 32 - 1, duration: 2 ** 40 };
  const store = new MemoryFiles();
  store.files.set("match-2147483646.m32", Buffer.from(`${FORMAT.signatures[1]}1 {"id":2147483646,`));
  const archive = new Archive(store, () => undefined);
  const players = [{ name: "🐺".repeat(16) }, { name: "🐱".repeat(16), bot: "normal" }];
  expect(writeMatch(archive, match, players)).toBe(2 ** 31 - 1);
  expect(decode(store.files.get("match-2147483647.m32")).card.players).toEqual(players);

  const names = ['<img src=x>%41"\\', "Ёжик🐺"];
  expect(replayOf(stillMatch(), names).card.players.map(({ name }) => name)).toEqual(names);
});

test("a match that was begun and abandoned leaves no trace in the next", () => {
  const store = new MemoryFiles();
  const archive = new Archive(store, () => undefined);
  const abandoned = botMatch({ mode: "expedition", minutes: 2 });
  archive.begin(abandoned.map, {});
  for (const { update, time } of [...abandoned.moments, ...pacing(20_000, 120_000)]) archive.note(update, time);
  expect(writeMatch(archive, stillMatch(pacing(5)))).toBe(1);
  expect(store.files.get("match-1.m32")).toEqual(fileOfMatch(stillMatch(pacing(5))));
});
