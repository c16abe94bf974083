// Matches of one to ten players, with and without a tick.
import fc from "fast-check";
import { expect, test } from "vitest";
import { decode } from "../../../client/history/decode";
import { holdersAt } from "../../../client/history/holders";
import { Archive } from "../../../modules/history/archive";
import { HISTORY_LIMITS } from "../../../modules/limits";
import { rankingOf } from "../../../modules/shared/ranking";
import { fileOfMatch, MemoryFiles, roundMatch, tapeLength, writeMatch } from "../../support/history";
import { stateAfter, stillMatch, toldOf } from "./states";

const SEED = { seed: 32, numRuns: 100 };
const replayOf = (match) => decode(fileOfMatch(match));
const plain = (value) => JSON.parse(JSON.stringify(value));

test.each([1, 2, 3])("the busiest round of ten is kept whole, and replays exactly (seed %i)", (seed) => {
  const match = roundMatch({ seed });
  expect(toldOf(match, "patch").flatMap(({ removed = [] }) => removed)).toHaveLength(500);
  const { map, moments, card, gap } = replayOf(match);
  expect({ map, moments, gap }).toEqual({ map: match.map, moments: match.moments });
  expect(card).toMatchObject({ ...match.outcome, ...match.lineup });
  expect(tapeLength(fileOfMatch(match))).toBeLessThan(HISTORY_LIMITS.tapeBytes - 2 * HISTORY_LIMITS.segmentBytes);
});

test("a player who keeps their course, or stands, costs nothing, and their steps are counted", () => {
  const { map, lineup, outcome } = roundMatch({ ticks: 0 });
  const running = (ticks) => ({
    ...{ map, lineup, outcome, duration: 200 * ticks },
    moments: Array.from({ length: ticks }, (_, tick) => ({
      time: 200 * (tick + 1) + 30,
      update: { t: "patch", players: map.players.map((it, index) => ({ ...it, x: it.x + (index % 2) * (tick + 1) })) },
    })),
  });
  expect(tapeLength(fileOfMatch(running(101))) - tapeLength(fileOfMatch(running(1)))).toBe(100);
  expect(replayOf(running(101)).card.steps).toEqual(Array(5).fill([0, 101]).flat());
});

test("a match on a tick that outgrows the tape loses its middle, and is exact on both sides of the gap", () => {
  const match = roundMatch({ ticks: 2000, newcomers: 3 });
  const replay = replayOf(match);
  const { from, to } = replay.gap;
  const before = ({ moments }) => moments.filter(({ time }) => time < from);
  const playersAfter = ({ moments }) =>
    new Map(moments.flatMap(({ time, update }) => (time > to && update.players ? [[time, update.players]] : [])));
  expect(before(replay)).toEqual(before(match));
  expect(playersAfter(replay)).toEqual(playersAfter(match));
  expect(stateAfter(replay)).toEqual(stateAfter(match));
  expect(tapeLength(fileOfMatch(match))).toBeLessThanOrEqual(HISTORY_LIMITS.tapeBytes);
});

test("wherever a round runs out of tape, it ends as it did", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9999 }), fc.integer({ min: 640, max: 900 }), (seed, ticks) => {
      const match = roundMatch({ seed, ticks });
      expect(stateAfter(replayOf(match))).toEqual(stateAfter(match));
    }),
    { ...SEED, numRuns: 10 },
  );
});

const rarely = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const anySlot = fc.nat(9);
const cell = { x: fc.nat(255), y: fc.nat(255) };
const traits = {
  form: rarely(fc.constantFrom("runner", "safe", "raging")),
  load: rarely(fc.nat(40)),
  points: rarely(fc.nat(99_999)),
  absent: rarely(fc.constant(true)),
};
const anyPlayer = fc.record({ ...cell, carrying: fc.constantFrom(null, 1), vision: fc.nat(2), ...traits });
const near = fc.integer({ min: -8, max: 8 });
const step = fc.constantFrom([0, 0], [0, 1], [1, 0], [0, -1], [-1, 0]);
/** What becomes of a player in one patch: nothing new, a step or a leap each tick, other traits, or anything. */
const change = fc.oneof(
  { arbitrary: fc.constant({}), weight: 3 },
  { arbitrary: fc.record({ by: step }), weight: 2 },
  fc.record({ by: fc.tuple(near, near) }),
  fc.record({ set: fc.record(traits) }),
  fc.record({ set: anyPlayer }),
);
const anyThing = fc.record({
  kind: fc.constantFrom("key", "key", "door"),
  ...cell,
  under: rarely(anySlot),
  owner: fc.oneof(fc.constant(undefined), fc.constant(undefined), anySlot),
});
const anyTick = fc.record({
  ticks: fc.oneof({ arbitrary: fc.constant(1), weight: 4 }, fc.nat(20)),
  changes: fc.array(change, { minLength: 10, maxLength: 10 }),
  newcomer: rarely(anyPlayer),
  added: fc.array(anyThing, { maxLength: 2 }),
  taken: fc.boolean(),
  events: fc.array(fc.record({ slot: rarely(anySlot), owner: rarely(anySlot), value: rarely(fc.nat(99)) }), {
    maxLength: 2,
  }),
});

/** Turns those into a stream in which every slot and owner is a player. */
function matchOf(first, entries) {
  let [players, time, lying] = [first, 0, []];
  const courses = [];
  const slotOf = (index) => (index === undefined ? undefined : 1 + (index % players.length));
  const moments = entries.flatMap(({ ticks, changes, newcomer, added, taken, events }) => {
    time += 200 * ticks;
    players = players.map((player, index) => {
      const [dx, dy] = (courses[index] = changes[index].by ?? courses[index] ?? [0, 0]);
      return { ...player, x: (player.x + ticks * dx) & 255, y: (player.y + ticks * dy) & 255, ...changes[index].set };
    });
    if (newcomer && players.length < 10) players.push(newcomer);
    const things = added.map(({ kind, under, owner, ...place }) => {
      const { x, y } = players[slotOf(under) - 1] ?? place;
      return { kind, x, y, owner: slotOf(owner) };
    });
    const removed = taken && lying.length > 0 ? lying : undefined;
    lying = things;
    return [
      { t: "patch", players, removed, added: things.length > 0 ? things : undefined },
      ...events.map((it) => ({ ...it, t: "event", kind: "caught", slot: slotOf(it.slot), owner: slotOf(it.owner) })),
    ].map((update) => ({ time, update }));
  });
  const lineup = { players: players.map((_, index) => ({ name: `№${index}`, hero: 10 - index })) };
  return plain({ ...stillMatch(moments), map: { ...stillMatch().map, players: first }, lineup });
}

const anyMatch = fc
  .tuple(fc.array(anyPlayer, { minLength: 1, maxLength: 10 }), fc.array(anyTick, { maxLength: 25, size: "max" }))
  .map(([first, entries]) => matchOf(first, entries));

test("on a tick, any match of one to ten players replays exactly", () => {
  fc.assert(
    fc.property(anyMatch, (match) => {
      const { map, moments, card } = replayOf({ ...match, recording: { tickMs: 200 } });
      expect({ map, moments, players: card.players }).toStrictEqual({
        map: match.map,
        moments: match.moments,
        ...match.lineup,
      });
    }),
    SEED,
  );
});

test("without a tick, everybody and everything is in its place at each event and at the end", () => {
  const states = ({ map, moments }) => [
    ...moments.flatMap(({ update }, end) =>
      update.t === "event" ? [[update, stateAfter({ map, moments: moments.slice(0, end) })]] : [],
    ),
    stateAfter({ map, moments }),
  ];
  fc.assert(
    fc.property(anyMatch, (match) => void expect(states(replayOf(match))).toEqual(states(match))),
    { ...SEED, numRuns: 60 },
  );
});

test("on a tick, one walker's move and a patch without players move nobody else", () => {
  const match = roundMatch({ ticks: 5 });
  const store = new MemoryFiles();
  const archive = new Archive(store, expect.unreachable);
  const { players } = stateAfter(match);
  const moved = { ...players[6], y: players[6].y + 1 };
  archive.begin(match.map, { tickMs: 200 });
  for (const { update, time } of match.moments) archive.note(update, time);
  archive.note({ t: "patch", added: [{ kind: "key", x: 1, y: 1 }] }, 1200);
  archive.noteMove({ ...moved, slot: 7 }, 1600);
  archive.finish({ ...match.lineup, seed: 1, ending: match.outcome, duration: 1600 }, match.map.walls);
  expect(decode(store.files.get("match-1.m32")).moments.slice(-2)).toEqual([
    { time: 1200, update: { t: "patch", players, added: [{ kind: "key", x: 1, y: 1 }] } },
    { time: 1600, update: { t: "patch", players: players.with(6, moved) } },
  ]);
});

test("a match of eleven is logged and not recorded", () => {
  const [store, log, match] = [new MemoryFiles(), [], roundMatch({ ticks: 1 })];
  match.map.players.push(match.map.players[0]);
  expect(writeMatch(new Archive(store, (line) => log.push(line)), match)).toBeNull();
  expect([log, store.files.size]).toEqual([[expect.stringContaining("does not fit")], 0]);
});

test("a card gives the ranking, and who held each slot when", () => {
  const match = roundMatch({ players: 2, ticks: 3 });
  const [bot, first, last, other] = [
    { name: "Bot", hero: 4, bot: "easy" },
    { name: "Аня", hero: 9 },
    { name: "Боря", hero: 1 },
    { name: "Вера", hero: 2 },
  ];
  const former = [
    { ...bot, slot: 2, points: 30, until: 200 },
    { ...first, slot: 2, points: 6, until: 400 },
  ];
  const { card } = replayOf({ ...match, lineup: { players: [other, last], points: [3, 10], former } });
  expect(rankingOf(card).map(({ name, points }) => `${name} ${points}`)).toEqual(["Боря 10", "Аня 6", "Вера 3"]);
  expect([0, 199, 200, 400].map((time) => holdersAt(card, time))).toMatchObject(
    [bot, bot, first, last].map((holder) => [other, holder]),
  );
});
