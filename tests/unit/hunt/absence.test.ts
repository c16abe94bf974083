import { describe, expect, test } from "vitest";
import { distance } from "../../../modules/shared/geometry";
import { field, placeOf, slotOf } from "./field";

const appointed = (player) => ({ t: "event", kind: "appointed", slot: slotOf(player) });

describe("a runner who is disconnected", () => {
  test("drops their load, keeps their points, and can be neither seen nor caught", () => {
    const { put, runner, minotaur, tick, view } = field();
    put(runner, 3, 0, undefined, 4);
    put(minotaur, 0, 0, "e");
    Object.assign(runner.walker, { points: 6, connected: false });
    expect(tick(4)).toEqual([]);
    expect(runner.walker).toMatchObject({ absent: true, load: 0, points: 6 });
    expect(view(minotaur).things.filter(({ kind }) => kind === "opponent")).toEqual([]);
  });

  test("comes back where they were, and is safe for three seconds", () => {
    const { put, runner, tick } = field();
    put(runner, 0, 0, "e");
    runner.walker.connected = false;
    tick(5);
    runner.walker.connected = true;
    tick(15);
    expect([placeOf(runner), runner.walker.absent, runner.form]).toEqual([[1, 0], undefined, "safe"]);
    tick();
    expect(runner.form).toBe("runner");
  });
});

describe("a Minotaur who is disconnected", () => {
  test("is replaced at the next tick, and is the Minotaur again when he is back", () => {
    const { minotaur, tick, minotaurs } = field();
    minotaur.walker.connected = false;
    const events = tick();
    const [standIn] = minotaurs();
    expect([events, standIn.form]).toEqual([[appointed(standIn)], "stunned"]);
    minotaur.walker.connected = true;
    expect([tick(), minotaurs(), standIn.form]).toEqual([[appointed(minotaur)], [minotaur], "safe"]);
  });

  test("makes no near miss for the runner whom he was chasing", () => {
    const { put, minotaur, runner, door, tick } = field();
    put(minotaur, door.x + 4, door.y, "w");
    put(runner, door.x + 3, door.y, "w", 1);
    tick();
    minotaur.walker.connected = false;
    expect(tick(2).map(({ kind }) => kind)).toEqual(["appointed", "delivered"]);
  });

  test("comes back as a runner once his stand-in has made a catch", () => {
    const { put, minotaur, runners, tick, minotaurs } = field();
    minotaur.walker.connected = false;
    tick(11);
    const [standIn] = minotaurs();
    const victim = runners.find((runner) => runner !== standIn);
    put(standIn, 0, 0, "e");
    put(victim, 1, 0);
    tick();
    minotaur.walker.connected = true;
    expect([tick(), minotaur.form, minotaurs()]).toEqual([[], "safe", [victim]]);
  });
});

test("a Minotaur who does not steer for ten seconds dozes off, and his next move wakes him", () => {
  const { minotaur, tick, steer, status, minotaurs } = field();
  tick(39);
  expect(minotaurs()).toEqual([minotaur]);
  tick();
  expect([status(minotaur).absent, minotaurs().length]).toEqual([true, 1]);
  steer(minotaur, "n");
  tick();
  expect(minotaurs()).toEqual([minotaur]);
});

test("the round goes on for one player, who is a runner, and has a Minotaur again when a second is back", () => {
  const { runners, minotaur, tick, minotaurs, match } = field();
  for (const { walker } of runners) walker.connected = false;
  tick();
  expect([minotaurs(), minotaur.form, match.outcome]).toEqual([[], "safe", undefined]);
  runners[0].walker.connected = true;
  tick();
  expect(minotaurs()).toHaveLength(1);
});

test("a disconnect leaves two Minotaurs among seven, and a resignation leaves one", () => {
  const { runner, tick, minotaurs, match } = field(7);
  runner.walker.connected = false;
  tick();
  expect(minotaurs()).toHaveLength(2);
  runner.walker.connected = true;
  tick();
  match.quit(runner.walker);
  tick();
  expect([minotaurs().length, runner.walker.absent]).toEqual([1, true]);
});

test("so does the resignation of somebody who is already out of the maze", () => {
  const { runner, tick, minotaurs, match } = field(7);
  runner.walker.connected = false;
  tick();
  match.quit(runner.walker);
  tick();
  expect(minotaurs()).toHaveLength(1);
});

describe("a newcomer", () => {
  test("enters at the next tick, safe, at the start that is farthest from the Minotaur", () => {
    const { maze, match, players, minotaur, tick } = field();
    match.admit(5);
    tick();
    const { walker } = players[4];
    expect(walker).toMatchObject({ form: "safe", load: 0, points: 0, absent: undefined });
    expect(distance(walker, minotaur.walker)).toBe(Math.max(...maze.starts.map((at) => distance(at, minotaur.walker))));
  });

  test("who is the seventh brings a second Minotaur", () => {
    const { match, tick, minotaurs } = field(6);
    match.admit(7);
    tick();
    expect(minotaurs()).toHaveLength(2);
  });

  test("who takes the Minotaur's slot leaves the round with one Minotaur", () => {
    const { match, minotaur, tick, minotaurs, status, runner } = field();
    match.admit(slotOf(minotaur));
    tick();
    expect(minotaurs()).toHaveLength(1);
    expect(status(runner).minotaurs).toEqual(minotaurs().map(slotOf));
  });

  test("is not the Minotaur while there is anybody else, though they have least to lose", () => {
    const { match, players, minotaur, runners, tick } = field();
    for (const { walker } of runners) walker.load = 1;
    match.admit(slotOf(minotaur));
    tick();
    expect(players[slotOf(minotaur) - 1].form).toBe("safe");
  });

  test("who takes the Minotaur's slot leaves nobody behind to make a catch", () => {
    const { match, put, minotaur, runner, tick } = field();
    put(minotaur, 0, 0);
    put(runner, 1, 0, "w");
    match.admit(slotOf(minotaur));
    expect(tick().map(({ kind }) => kind)).toEqual(["appointed"]);
  });
});
