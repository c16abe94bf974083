import fc from "fast-check";
import { expect, test } from "vitest";
import { hidesMap, settle, showFor, showOnce } from "../../../client/big-screen/choice";
import { awardsOf } from "../../../client/hunt/tv/awards";
import { headlineAfter, spotsAt } from "../../../client/hunt/tv/happening";
import { pictureOf } from "../../../client/hunt/tv/picture";
import { Round } from "../../../client/hunt/tv/round";
import { extended, standingAt, trackAt } from "../../../client/hunt/tv/track";
import { Grid } from "../../../client/observer/grid";
import { START } from "../../../client/state/state";
import { SeededRandom } from "../../../modules/match/random";
import { DIRECTIONS } from "../../../modules/shared/geometry";
import { isMinotaur, ROUND } from "../../../modules/shared/hunt";
import { elsewhere } from "../../support/hunt-twin";
import { hunting } from "../room/hunting";

/** What a screen is sent in a round of nine who steer at random. One drops off and returns, one leaves and one arrives. */
function watchedRound(seed: number) {
  const room = hunting(9, { seed });
  const dice = new SeededRandom(seed);
  const [, absentee, leaver] = room.players;
  const deeds = {
    100: () => absentee.close(),
    150: () => (room.players[1] = room.hello(absentee.token)),
    200: () => leaver.command({ t: "leave" }),
    250: () => room.players.push(room.queued("Катя")),
  };
  for (let tick = 0; tick < ROUND.ticks; tick++) {
    deeds[tick]?.();
    for (const player of room.players)
      if (player !== absentee || tick < 100) player.command({ t: "move", dir: DIRECTIONS[dice.below(4)] });
    room.ticks(1);
  }
  return room.screen.inbox;
}

/** The picture after each message. */
function picturesOf(messages, hidden: boolean) {
  let round, lineup;
  let time = 0;
  return messages.flatMap((message) => {
    if (message.t === "lobby") lineup = message.players;
    if (message.t === "patch") time += ROUND.tickMs;
    if (message.t === "map") round = new Round(message, new Grid(message), () => lineup);
    else if (message.t === "patch" || message.t === "event") round.take(message, time);
    return round ? pictureOf(round, hidden) : [];
  });
}

const messages = watchedRound(1);
const texts = (pictures) => pictures.map((picture) => JSON.stringify(picture));

test("the live picture of a round is the same wherever the runners and the keys are", () => {
  const pictures = picturesOf(messages, true);
  fc.assert(
    fc.property(fc.infiniteStream(fc.nat(999)), (rolls) => {
      const twin = elsewhere(messages, () => rolls.next().value);
      expect(texts(picturesOf(twin, true))).toEqual(texts(pictures));
      expect(texts(picturesOf(twin, false))).not.toEqual(texts(picturesOf(messages, false)));
    }),
    { seed: 32, numRuns: 3, endOnFailure: true },
  );
  // An empty picture would pass that too.
  const kinds = new Set(pictures.flatMap(({ happenings }) => happenings.map(({ kind }) => kind)));
  const staged = "start rush finish arrives leaves vanishes returns";
  expect([...kinds]).toEqual(expect.arrayContaining(`${staged} appointed caught delivered near_miss leads`.split(" ")));
  expect(pictures.at(-1).figures.map(({ form }) => isMinotaur(form))).toEqual([true, true]);
});

test("the whole picture has every key and everybody who is in the maze, and its ranking ends as the result's", () => {
  const { keys, figures, standings } = picturesOf(messages, false).at(-1);
  const onFloor = messages.find(({ t }) => t === "map").things.filter(({ kind }) => kind === "key");
  expect(keys).toHaveLength(onFloor.length);
  const { players } = messages.findLast(({ t }) => t === "patch");
  expect(figures).toHaveLength(players.filter(({ absent }) => !absent).length);
  const lines = standings.toSorted((a, b) => a.position - b.position);
  const { ranking } = messages.find(({ t }) => t === "result");
  expect(lines.map(({ points }) => points)).toEqual(ranking.map(({ points }) => points));
  expect(lines.map(({ who }) => who.name).sort()).toEqual(ranking.map(({ name }) => name).sort());
});

test("a rage, full hands and a load that would take the lead are each told once", () => {
  const map = messages.find(({ t }) => t === "map");
  const lineup = [1, 2, 3, 4].map((hero) => ({ name: `${hero}`, hero }));
  const players = (...states) => states.map((state) => ({ x: 0, y: 0, points: 0, ...state }));
  const before = players({ points: 16 }, { form: "minotaur" }, { load: 4 }, { points: 11, load: 2 });
  const after = players({ points: 16 }, { form: "raging" }, { load: 5 }, { points: 11, load: 3 });
  const round = new Round({ ...map, players: before, elapsed: 1000 }, new Grid(map), () => lineup);
  for (const time of [1200, 1400]) round.take({ t: "patch", players: after }, time);
  expect(round.happenings.map(({ kind, who }) => `${who.name} ${kind}`)).toEqual(["2 rages", "3 laden", "4 threatens"]);
});

test("a figure keeps to the corridors at an even pace, through a bound round a corner and a late patch", () => {
  // Three by two cells, with a wall under the second.
  const grid = new Grid({ width: 3, height: 2, walls: btoa("\x08\0"), areas: [] });
  let track = extended(standingAt({ x: 0, y: 0 }), grid, { x: 1, y: 0 }, 0);
  expect(trackAt(track, 135).from).toEqual({ x: 0.5, y: 0 });
  const before = trackAt(track, 250).from;
  expect(before.x).toBeLessThan(1);
  track = extended(track, grid, { x: 2, y: 1 }, 250);
  expect(trackAt(track, 250).from).toEqual(before);
  for (let time = 250; time < 520; time += 10) {
    const { x, y } = trackAt(track, time).from;
    expect(y === 0 || x === 2).toBe(true);
  }
  expect(trackAt(track, 520)).toMatchObject({ from: { x: 2, y: 1 }, ahead: [] });
});

test("a line stays long enough to be read, unless there is greater news", () => {
  const shown = { kind: "caught", time: 1000 };
  const after = (kind, time) => headlineAfter(shown, { kind, time }).kind;
  expect([after("delivered", 2000), after("rush", 2000), after("delivered", 4000)]).toEqual([
    "caught",
    "rush",
    "delivered",
  ]);
});

test("a line about the leader gives way at once to the next leader", () => {
  const next = { kind: "leads", time: 1200 };
  expect(headlineAfter({ kind: "leads", time: 1000 }, next)).toBe(next);
});

test("of two marks in one place only one is drawn, and none lasts", () => {
  const at = (x) => ({ x, y: 0 });
  const [first, second, caught, third] = [
    { kind: "delivered", time: 0, at: at(0) },
    { kind: "delivered", time: 200, at: at(0) },
    { kind: "caught", time: 200, at: at(9) },
    { kind: "delivered", time: 400, at: at(8) },
  ];
  expect(spotsAt([first, second, caught, third], 400)).toEqual([second, caught]);
  expect(spotsAt([first, second, caught, third], 2200)).toEqual([]);
});

test("a newcomer gets no award for what their slot's last holder did", () => {
  const event = (time, kind, slot, more) => ({ time, update: { t: "event", kind, slot, ...more } });
  const moments = [
    event(1000, "delivered", 1, { value: 15 }),
    event(2000, "caught", 3, { owner: 1 }),
    event(3000, "delivered", 2, { value: 6 }),
    event(6000, "caught", 3, { owner: 1 }),
  ];
  expect(awardsOf({ former: [{ slot: 1, until: 5000 }] }, moments)).toEqual([
    { title: "hunter", slot: 1, figure: 1 },
    { title: "porter", slot: 2, figure: 6 },
  ]);
});

test("a drop-in round is hidden with no queue, whatever was chosen for a race or for the round before", () => {
  const round = (match) => ({
    ...START,
    session: { run: 1 },
    lobby: { phase: "running", dropIn: true, match },
    party: { queue: [], table: [] },
  });
  const choices = [undefined, showFor(round(2)), showOnce(round(1)), showOnce(round(2))];
  expect(choices.map((choice) => hidesMap(choice, round(2)))).toEqual([true, true, true, false]);
  expect(settle(undefined, round(2))).toBeUndefined();
});
