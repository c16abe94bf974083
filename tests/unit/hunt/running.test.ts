import { describe, expect, test } from "vitest";
import { STEPS } from "../../../modules/shared/geometry";
import { ROUND, worth } from "../../../modules/shared/hunt";
import { field, placeOf, round, slotOf } from "./field";

describe("steering", () => {
  test("a runner stands until they steer, and then goes one cell each tick until a wall stops them", () => {
    const { put, runner, steer, tick } = field(4, { "3,0": STEPS.e.wall });
    put(runner, 0, 0);
    tick();
    expect(steer(runner, "e")).toBeUndefined();
    expect(placeOf(runner)).toEqual([0, 0]);
    const xs = Array.from({ length: 5 }, () => (tick(), runner.walker.x));
    expect(xs).toEqual([1, 2, 3, 3, 3]);
    expect(runner.walker.y).toBe(0);
  });

  test("a turn that is given early is taken at the next opening, and only there", () => {
    const { put, runner, steer, tick, status } = field(4, { "0,0": 4, "1,0": 4, "2,1": 4 });
    put(runner, 0, 0, "e");
    steer(runner, "s");
    tick(2);
    expect([placeOf(runner), status(runner)]).toMatchObject([[2, 0], { heading: "e", turn: "s" }]);
    tick();
    expect([placeOf(runner), status(runner).heading, status(runner).turn]).toEqual([[2, 1], "s", undefined]);
  });

  test("of many moves in one tick the last counts, and none makes a runner faster", () => {
    const { put, runner, steer, tick, view } = field();
    put(runner, 5, 0, "e");
    expect(["e", "e", "s", "w"].map((dir) => steer(runner, dir))).toEqual(Array(4).fill(undefined));
    tick();
    expect([placeOf(runner), view(runner).ack]).toEqual([[4, 0], 4]);
  });

  test("a tick is 200 ms", () => {
    const { put, runner, match } = field();
    put(runner, 0, 0, "e");
    match.advance(match.time + 199);
    expect(runner.walker.x).toBe(0);
    match.advance(match.time + 1);
    expect(runner.walker.x).toBe(1);
  });

  test("no other command is allowed", () => {
    const { match, runner } = field();
    expect(match.play(runner.walker, { t: "drop" }, 1)).toBe("forbidden");
  });
});

describe("keys", () => {
  test.each([
    [4, 8],
    [7, 13],
    [10, 18],
  ])("a round of %i begins with %i", (players, keys) => {
    expect(round(players).keys()).toHaveLength(keys);
  });

  test("a runner picks one up by running over it, and it comes back elsewhere", () => {
    const { maze, put, runner, tick, keys } = field();
    maze.addFixture({ kind: "key", x: 1, y: 0 });
    put(runner, 0, 0, "e");
    tick();
    expect(runner.walker.load).toBe(1);
    expect(keys()).toHaveLength(1);
    expect(maze.fixtureAt(1, 0)).toBeUndefined();
  });

  test("a runner with five, and a Minotaur, leave them lying", () => {
    const { maze, put, runner, minotaur, tick, keys } = field();
    for (const x of [1, 11]) maze.addFixture({ kind: "key", x, y: 0 });
    put(runner, 0, 0, "e", 5);
    put(minotaur, 10, 0, "e");
    tick();
    expect([runner.walker.load, minotaur.walker.load, keys().map(({ x }) => x)]).toEqual([5, 0, [1, 11]]);
  });

  test("when two reach a key together one gets it, and not always the same one", () => {
    const { maze, put, runners, tick, clear } = field();
    const takers = Array.from({ length: 4 }, () => {
      clear();
      maze.addFixture({ kind: "key", x: 1, y: 0 });
      put(runners[0], 0, 0, "e");
      put(runners[1], 2, 0, "w");
      tick();
      return runners.map(({ walker }) => walker.load).join("");
    });
    expect(new Set(takers)).toEqual(new Set(["100", "010"]));
  });
});

describe("doors", () => {
  test("each further key is worth a point more, and all are worth double for the last 30 seconds", () => {
    expect([1, 2, 3, 4, 5].map((load) => worth(load, 449))).toEqual([1, 3, 6, 10, 15]);
    expect([1, 2, 3, 4, 5].map((load) => worth(load, 450))).toEqual([2, 6, 12, 20, 30]);
    expect((ROUND.ticks - ROUND.rushTick) * ROUND.tickMs).toBe(30_000);
  });

  test("any door takes the whole load, and everybody is told the score", () => {
    const { maze, put, runner, minotaur, tick, status, clear } = field();
    for (const [index, { x, y }] of maze.fixtures().entries()) {
      clear();
      put(runner, x - 1, y, "e", 3);
      expect(tick()).toEqual([{ t: "event", kind: "delivered", slot: slotOf(runner), value: 6 }]);
      expect([runner.walker.load, status(minotaur).points[slotOf(runner) - 1]]).toEqual([0, 6 * (index + 1)]);
    }
    expect(runner.walker.points).toBe(24);
  });

  test("the rush begins at tick 450", () => {
    const { put, runners, door, tick, wait, match } = field();
    wait(448 - match.time / ROUND.tickMs);
    const values = [0, 1].map(() => {
      const runner = runners.find(({ form }) => form === "runner");
      put(runner, door.x - 1, door.y, "e", 2);
      return tick().find(({ kind }) => kind === "delivered").value;
    });
    expect(values).toEqual([3, 6]);
  });

  test("a delivery makes a runner safe for two seconds, and empty hands do not", () => {
    const { put, runners, door, tick } = field();
    put(runners[0], door.x - 1, door.y, "e", 1);
    put(runners[1], door.x + 1, door.y, "w", 0);
    expect(tick()).toHaveLength(1);
    expect(runners[1].form).toBe("runner");
    tick(9);
    expect(runners[0].form).toBe("safe");
    tick();
    expect(runners[0].form).toBe("runner");
  });

  test("a Minotaur scores nothing there", () => {
    const { put, minotaur, door, tick } = field();
    put(minotaur, door.x - 1, door.y, "e", 2);
    expect([tick(), minotaur.walker.points]).toEqual([[], 0]);
  });
});

describe("the end", () => {
  function outcomeWith(points) {
    const { players, match, tick } = round();
    players.forEach(({ walker }, index) => Object.assign(walker, { points: points[index], load: 5 }));
    tick(599);
    expect(match.outcome).toBeUndefined();
    tick();
    expect(match.endsAt).toBe(120_000);
    return match.outcome;
  }

  test("comes after two minutes. The most points win, and keys in hand count for nothing", () => {
    expect(outcomeWith([3, 0, 4, 1])).toEqual({ winner: 3, reason: "time" });
  });

  test("equals win together, and nobody wins without a point", () => {
    expect(outcomeWith([4, 0, 4, 1])).toEqual({ winner: null, winners: [1, 3], reason: "time" });
    expect(outcomeWith([0, 0, 0, 0])).toEqual({ winner: null, reason: "time" });
  });
});
