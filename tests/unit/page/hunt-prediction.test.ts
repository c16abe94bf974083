import { expect, test } from "vitest";
import { Follower } from "../../../client/hunt/follower";
import { Prediction } from "../../../client/hunt/prediction";
import { STEPS } from "../../../modules/shared/geometry";

/** The corridors of a square of radius 4, whose middle is `@`. Neighbouring cells are joined. */
const PLAN = [
  "#########",
  "#########",
  "#####...#",
  "#####.###",
  "#...@...#",
  "#####.###",
  "#########",
  "#########",
  "#########",
];

const WALLS = PLAN.flatMap((row, y) =>
  [...row].map((_, x) =>
    Object.values(STEPS)
      .reduce((walls, { dx, dy, wall }) => walls + ((PLAN[y + dy]?.[x + dx] ?? "#") === "#" ? wall : 0), 0)
      .toString(16),
  ),
).join("");

const viewOf = (status, ack = 0) => ({
  ack,
  radius: 4,
  walls: WALLS,
  status: { tick: 0, dx: 0, dy: 0, stride: 1, form: "runner", ...status },
});

/** The view of tick 0 has arrived at time 0, so the hero is shown to leave `@` at 85 ms and the junction at 285. */
function predicting(status) {
  const sent = [];
  const prediction = new Prediction(viewOf(status), 0, (dir) => sent.push(dir));
  const cells = () => prediction.route.slice(1).map(({ x, y }) => `${x},${y}`);
  return { prediction, sent, cells };
}

test("the hero runs on until a wall, and takes an early turn at the next opening", () => {
  const { prediction, cells } = predicting({ heading: "e" });
  expect(cells()).toEqual(["1,0", "2,0", "3,0"]);
  prediction.steer("s", 0);
  expect(cells()).toEqual(["1,0", "1,1"]);
});

test("a swipe just after a junction is taken there if it will come in time, and otherwise waits", () => {
  for (const [time, second] of [
    [300, "1,-1"],
    [350, "2,0"],
  ]) {
    const { prediction, cells } = predicting({ heading: "e" });
    prediction.steer("n", time);
    expect(cells()[1]).toBe(second);
  }
});

test("a steer that would undo a turn on screen is held until the server has taken that turn", () => {
  const { prediction, sent, cells } = predicting({ heading: "e", turn: "n" });
  prediction.steer("e", 300);
  expect([sent, prediction.wish, cells()]).toEqual([[], "e", ["1,0", "1,-1", "1,-2"]]);
  prediction.release(380);
  expect(sent).toEqual(["e"]);
});

test("before the junction, another way out of it replaces the turn at once", () => {
  const { prediction, sent, cells } = predicting({ heading: "e", turn: "n" });
  prediction.steer("e", 250);
  expect([sent, cells()]).toEqual([["e"], ["1,0", "2,0", "3,0"]]);
});

test("a steer that changes nothing is sent only to keep a Minotaur awake", () => {
  for (const [form, expected] of [
    ["runner", 0],
    ["minotaur", 2],
  ]) {
    const { prediction, sent } = predicting({ form, heading: "e" });
    for (const time of [0, 1000, 2000, 3000]) prediction.steer("e", time);
    expect(sent).toHaveLength(expected);
  }
});

test("a refused steer is forgotten", () => {
  const { prediction, cells } = predicting({ heading: "e" });
  prediction.steer("s", 0);
  prediction.forget(1);
  expect([prediction.wish, cells().at(-1)]).toEqual(["e", "3,0"]);
});

test("a stunned Minotaur stays, and a raging one bounds round a corner", () => {
  expect(predicting({ form: "stunned", stride: 0, heading: "e" }).cells()).toEqual([]);
  const { route } = predicting({ form: "raging", stride: 2, heading: "e", turn: "s" }).prediction;
  expect(route.slice(1)).toMatchObject([
    { x: 1, y: 0, at: 185 },
    { x: 1, y: 1, at: 285 },
  ]);
});

test("a hero who stands sets off in the next frame", () => {
  const { prediction } = predicting({});
  const hero = new Follower({ x: 0, y: 0 }, 140);
  prediction.steer("e", 140);
  hero.follow(prediction.route, 156);
  expect(hero.going).toBe("e");
  hero.follow(prediction.route, 485);
  expect(hero).toMatchObject({ x: 1, y: 0 });
});

test("the speed is even through a corner, at any frame rate", () => {
  const route = [
    { x: 1, y: 0, at: 200 },
    { x: 1, y: 1, at: 400 },
  ];
  for (const frameMs of [7, 16, 70]) {
    const hero = new Follower({ x: 0, y: 0 }, 0);
    for (let now = frameMs; now < 400; now += frameMs) {
      hero.follow(route, now);
      expect(hero.x + hero.y).toBeCloseTo(now / 200);
    }
  }
});

test("a wrong turn is corrected along the corridors, and never in one jump", () => {
  const hero = new Follower({ x: 0.5, y: 0 }, 0);
  hero.follow([{ x: 0, y: 1, at: 10 }], 10);
  expect(hero.x).toBeCloseTo(0.35);
  for (let now = 20; now <= 120; now += 10) {
    hero.follow([{ x: 0, y: 1, at: 10 }], now);
    expect(hero.x * hero.y).toBe(0);
  }
  expect(hero).toMatchObject({ x: 0, y: 1 });
});
