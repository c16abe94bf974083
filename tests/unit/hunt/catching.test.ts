import { describe, expect, test } from "vitest";
import { field, placeOf, round, slotOf } from "./field";

const between = (kind, runner, minotaur, rest = {}) => ({
  t: "event",
  kind,
  slot: slotOf(runner),
  owner: slotOf(minotaur),
  ...rest,
});

describe("a catch", () => {
  test.each([
    ["meeting on a cell", 2, "w"],
    ["passing through each other", 1, "w"],
    ["running into a runner who stands", 1, undefined],
  ])("is %s", (_how, x, heading) => {
    const { put, minotaur, runner, tick } = field();
    put(minotaur, 0, 0, "e");
    put(runner, x, 0, heading, 3);
    expect(tick()).toEqual([between("caught", runner, minotaur, { value: 3 })]);
  });

  test("is not following one step behind", () => {
    const { put, minotaur, runner, tick } = field();
    put(minotaur, 0, 0, "e");
    put(runner, 1, 0, "e");
    expect(tick(10)).toEqual([]);
  });

  test("moves the keys and swaps the roles, and changes nobody's points", () => {
    const { put, minotaur, runner, tick } = field();
    put(minotaur, 0, 0, "e");
    put(runner, 1, 0, undefined, 4);
    runner.walker.points = 7;
    tick();
    expect(minotaur.walker).toMatchObject({ form: "safe", load: 4, points: 0 });
    expect(runner.walker).toMatchObject({ form: "stunned", load: 0, points: 7 });
  });

  test("leaves the victim still for two seconds, and the catcher safe for three", () => {
    const { put, minotaur: catcher, runner: victim, tick, steer } = field(4, { "1,0": 2 });
    put(catcher, 0, 0, "e");
    put(victim, 1, 0);
    tick();
    steer(victim, "e");
    const forms = Array.from({ length: 15 }, () => (tick(), `${catcher.form} ${victim.form}`));
    expect(forms).toEqual([...Array(9).fill("safe stunned"), ...Array(5).fill("safe minotaur"), "runner minotaur"]);
    expect(tick()).toEqual([between("caught", catcher, victim, { value: 0 })]);
  });

  test("cannot be made by a stunned Minotaur, who does not move either", () => {
    const { put, minotaur, runners, tick, steer } = field();
    put(minotaur, 4, 0, "e");
    put(runners[0], 5, 0);
    put(runners[1], 8, 0, "w");
    tick();
    steer(runners[0], "e");
    expect([tick(10), placeOf(runners[0])]).toEqual([[], [5, 0]]);
    tick();
    expect(placeOf(runners[0])).toEqual([6, 0]);
  });

  test("takes one of two runners on a cell", () => {
    const { put, minotaur, runners, tick, minotaurs } = field();
    put(minotaur, 0, 0, "e");
    for (const runner of runners) put(runner, 1, 0);
    expect([tick().length, minotaurs().length]).toEqual([1, 1]);
  });

  test("traded back and forth makes no keys and no points", () => {
    const { put, minotaur, runner, tick } = field(4, { "1,0": 2 });
    put(minotaur, 0, 0, "e");
    put(runner, 1, 0, undefined, 2);
    const catches = tick(100).filter(({ kind }) => kind === "caught");
    expect(catches.map(({ value }) => value)).toEqual(Array(7).fill(2));
    expect([minotaur, runner].map(({ walker }) => [walker.load, walker.points])).toEqual([
      [2, 0],
      [0, 0],
    ]);
  });

  test("fails for a Minotaur who waits on a door: the runner delivers, and goes through him", () => {
    const { put, minotaur, runner, door, tick } = field();
    put(minotaur, door.x, door.y);
    put(runner, door.x - 1, door.y, "e", 5);
    expect(tick(3).map(({ kind }) => kind)).toEqual(["delivered"]);
    expect([runner.walker.points, minotaur.form]).toEqual([15, "minotaur"]);
  });
});

describe("a near miss", () => {
  test("is told once, when a runner with a Minotaur at their heels is four cells clear", () => {
    const { put, minotaur, runner, tick } = field();
    put(minotaur, 0, 0, "e");
    put(runner, 1, 0, "e");
    tick();
    minotaur.heading = undefined;
    expect([tick(2), tick(), tick(5)]).toEqual([[], [between("near_miss", runner, minotaur)], []]);
  });

  test("is told when they reach a door", () => {
    const { put, minotaur, runner, door, tick } = field();
    put(minotaur, door.x + 3, door.y, "w");
    put(runner, door.x + 2, door.y, "w", 1);
    expect(tick(2)).toEqual([expect.objectContaining({ kind: "delivered" }), between("near_miss", runner, minotaur)]);
  });

  test("is not told of a Minotaur who never came close", () => {
    const { put, minotaur, runner, tick } = field();
    put(minotaur, 0, 0);
    put(runner, 3, 0, "e");
    expect(tick(8)).toEqual([]);
  });
});

describe("a Minotaur who catches nobody", () => {
  test("rages after 7 seconds: he sees further, and bounds on one tick in four, then three, then two", () => {
    const { minotaur, wait, view } = field();
    const views = Array.from({ length: 189 }, () => (wait(1), view(minotaur)));
    const during = (from, to) => views.filter(({ status }) => status.tick >= from && status.tick < to);
    const looks = (some) => new Set(some.map(({ radius, status }) => `${status.form} ${radius}`));
    const bounds = (from) => during(from, from + 24).filter(({ status }) => status.stride === 2).length;
    expect([looks(during(11, 35)), looks(during(35, 200))]).toEqual([new Set(["minotaur 4"]), new Set(["raging 5"])]);
    expect([11, 35, 70, 105].map(bounds)).toEqual([0, 6, 8, 12]);
  });

  test.each([1, 2])("catches a runner %i cells into a bound, and stops there", (x) => {
    const { put, minotaur, runner, wait, tick, status } = field();
    wait(26);
    put(minotaur, 0, 0, "e");
    put(runner, x, 0);
    expect(status(minotaur).stride).toBe(2);
    expect([tick().map(({ kind }) => kind), placeOf(minotaur)]).toEqual([["caught"], [x, 0]]);
  });

  test("is let off after 40 seconds, and the leader among those with least to lose takes over", () => {
    const { minotaur, runners, wait, minotaurs } = field();
    [
      { points: 30, load: 2 },
      { points: 5, load: 0 },
      { points: 9, load: 0 },
    ].forEach((score, index) => Object.assign(runners[index].walker, score));
    expect(wait(189)).toEqual([]);
    expect(wait(1)).toEqual([{ t: "event", kind: "appointed", slot: slotOf(runners[2]) }]);
    expect([minotaur.form, minotaurs()]).toEqual(["safe", [runners[2]]]);
  });

  test("two who are let off together are replaced by two others", () => {
    const { wait, minotaurs } = field(7);
    const first = minotaurs();
    wait(191);
    expect(minotaurs().filter((minotaur) => !first.includes(minotaur))).toHaveLength(2);
  });
});

test("there is one Minotaur, and from seven players two", () => {
  expect([4, 5, 6, 7, 8, 9, 10].map((players) => round(players).minotaurs().length)).toEqual([1, 1, 1, 2, 2, 2, 2]);
});

test("the starts and the first Minotaur are dealt at random", () => {
  const rounds = Array.from({ length: 40 }, (_, seed) => round(4, seed));
  expect(new Set(rounds.map(({ minotaurs }) => slotOf(minotaurs()[0]))).size).toBe(4);
  expect(new Set(rounds.map(({ maze, players }) => maze.starts.indexOf(players[0].start)))).toEqual(
    new Set([0, 1, 2, 3]),
  );
});
