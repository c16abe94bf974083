import { expect, onTestFinished, test } from "vitest";
import { describe } from "../../../client/expedition/story";
import { Camera } from "../../../client/observer/camera";
import { Commentator } from "../../../client/observer/commentator";
import { Grid } from "../../../client/observer/grid";
import { FRESH, WatchedMatch, SEEN } from "../../../client/observer/watched-match";
import { TOPICS } from "../../../client/text/ru/commentator";
import { stepsText } from "../../../client/text/ru/observer";
import { botMatch } from "../../support/history";
import { findRoute, thingOf, wallReader } from "../../support/route";
import { stillMatch } from "../history/states";

/** A match on an open floor, with player 1 at (0, 0), their key at (3, 3) and their exit at (15, 0). */
function studio() {
  const { map } = stillMatch();
  const match = new WatchedMatch(map);
  const commentator = new Commentator(match, { describe });
  const said = [];
  const hear = (update, wait = 0) => {
    match.apply(update, match.time + wait);
    commentator.hear(update);
    said.push(...commentator.remarks.filter((remark) => !said.includes(remark)));
  };
  const walk = (route, carrying = null) => {
    for (const dir of route) {
      const { x, y } = match.player(1);
      const to = { x: x + (dir === "e") - (dir === "w"), y: y + (dir === "s") - (dir === "n"), carrying, vision: 0 };
      hear({ t: "patch", players: [to, map.players[1]] }, 500);
    }
  };
  return { match, commentator, hear, walk, said, facts: () => said.map(({ fact }) => fact) };
}

test("the big screen reads the walls and distances that the map holds", () => {
  const { map } = botMatch({ minutes: 0 });
  const [grid, walled] = [new Grid(map), wallReader(map)];
  const sides = ({ x, y }) => [..."nesw"].reduce((sum, dir, side) => sum + (walled(x, y, dir) << side), 0);
  expect([...grid.walls]).toEqual(Array.from(grid.walls, (_, cell) => sides(grid.cellAt(cell))));
  const key = thingOf(map, "key", 1);
  expect(grid.distance(map.players[0], key)).toBe(findRoute(map, map.players[0], key).length);
});

test("a pick-up with no line of its own is announced by its name, and an unknown event is not", () => {
  const { vision } = TOPICS;
  delete TOPICS.vision;
  onTestFinished(() => Object.assign(TOPICS, { vision }));
  const { hear, facts } = studio();
  hear({ t: "event", kind: "vision", slot: 1 });
  hear({ t: "event", kind: "retired", slot: 1 });
  expect(facts()).toEqual(["находит: Око.", TOPICS.start.fact]);
});

test("a trail joins the cells walked, a jump leaves none, and only what was in view is marked as seen", () => {
  const { match, walk, hear } = studio();
  const mark = (x, y) => match.player(1).marks[y * 16 + x];
  walk("es");
  expect([mark(0, 0), mark(1, 0), mark(1, 1)]).toEqual([2, 12, 1].map((sides) => sides | SEEN | FRESH));
  expect([mark(4, 4), mark(5, 4), mark(4, 5)]).toEqual([SEEN, 0, 0]);
  hear({ t: "patch", players: [{ x: 9, y: 1, carrying: null, vision: 3 }, match.player(2)] });
  expect([mark(9, 1), mark(15, 7), mark(15, 8)]).toEqual([SEEN | FRESH, SEEN, 0]);
  expect(match.player(1).steps).toBe(2);
});

test("how close a player came is their nearest moment, not their last", () => {
  const { match, walk } = studio();
  walk("eeesswww");
  expect(match.race.figures(1)).toMatchObject({ nearestKey: 1, nearestExit: Infinity });
  walk("eeeee", 1);
  walk("ww", 1);
  expect(match.race.figures(1)).toMatchObject({ nearestKey: 0, nearestExit: 12, keyTime: 4500 });
});

test("the ticker tells a theft from a find, and tells each joke before it repeats one", () => {
  const { hear, said, facts } = studio();
  hear({ t: "event", kind: "pickup", slot: 1, owner: 1 });
  for (let time = 0; time < 3; time++) hear({ t: "event", kind: "pickup", slot: 2, owner: 1 });
  expect(facts()).toEqual(expect.arrayContaining([TOPICS.pickup.fact, TOPICS.theft.fact]));
  expect(
    said
      .filter(({ slot }) => slot === 2)
      .map(({ joke }) => joke)
      .sort(),
  ).toEqual(TOPICS.theft.jokes.toSorted());
});

test("a bare stand is called a theft only if the rival was seen to take the key, and one theft counts once", () => {
  const { match, hear, walk, facts } = studio();
  // As an observer finds it who has come after the owner took the key and put it down elsewhere.
  const key = match.race.find("key", 1);
  hear({
    t: "patch",
    removed: [key],
    added: [
      { ...key, kind: "stand" },
      { ...key, x: 12 },
    ],
  });
  walk("ee");
  expect(facts()).not.toContain(TOPICS.robbed.fact);
  for (const kind of ["pickup", "drop", "pickup"]) hear({ t: "event", kind, slot: 2, owner: 1 });
  walk("e");
  expect(facts()).toContain(TOPICS.robbed.fact);
  expect(match.race.figures(2).thefts).toBe(1);
});

test("the ticker notices a player who walks away from their key, and one who goes round in circles", () => {
  const { walk, facts } = studio();
  walk("eeess");
  expect(facts()).not.toContain(TOPICS.misses.fact);
  walk("e".repeat(11) + "sssssss");
  expect(facts()).toContain(TOPICS.misses.fact);
  walk("wnes".repeat(8));
  expect(facts().filter((fact) => fact === TOPICS.circles.fact)).toHaveLength(1);
});

test("a story that both players are told at once stands in the ticker once, with no name", () => {
  const { hear, commentator } = studio();
  const told = (line) => describe({ kind: "story", line }).words().fact;
  for (const [slot, line] of [
    [1, "fragment"],
    [1, "nightfall"],
    [2, "nightfall"],
  ])
    hear({ t: "event", kind: "story", slot, line });
  expect(commentator.remarks.slice(0, 2)).toEqual([
    { time: 0, fact: told("nightfall") },
    expect.objectContaining({ slot: 1, fact: told("fragment"), shout: "Осколок!" }),
  ]);
});

test("over a whole match the ticker is neither silent nor a flood", () => {
  const { map, moments, duration } = botMatch({ seed: 11 });
  const match = new WatchedMatch(map);
  const commentator = new Commentator(match, {});
  const said = new Set();
  for (const { update, time } of moments) {
    match.apply(update, time);
    commentator.hear(update);
    for (const remark of commentator.remarks) said.add(remark);
  }
  const secondsApart = duration / 1000 / said.size;
  expect(secondsApart).toBeGreaterThan(2);
  expect(secondsApart).toBeLessThan(25);
});

test("a count of steps takes its Russian form", () => {
  expect([1, 2, 5, 11, 21, 112].map(stepsText)).toEqual([
    "1 шаг",
    "2 шага",
    "5 шагов",
    "11 шагов",
    "21 шаг",
    "112 шагов",
  ]);
});

function cameraOn(width, height) {
  const camera = new Camera({ width: 128, height: 64 });
  camera.resize({ width, height });
  return camera;
}

test("the camera first fits the whole map, at a whole number of pixels to a cell", () => {
  expect(cameraOn(1000, 560)).toMatchObject({ scale: 7, origin: { x: 52, y: 56 } });
  expect(cameraOn(3768, 1760).scale).toBe(27);
});

test("a zoom keeps the point under the pointer still, and no pan or zoom loses the map", () => {
  const camera = cameraOn(1280, 640);
  camera.zoom(1, { x: 200, y: -100 });
  camera.glide(1);
  expect(camera.x + 200 / camera.scale).toBeCloseTo(84);
  expect(camera.y - 100 / camera.scale).toBeCloseTo(22);
  camera.pan(-1e6, -1e6);
  expect(camera.origin).toEqual({ x: 3 * camera.scale, y: 3 * camera.scale });
  for (let turn = 0; turn < 20; turn++) camera.zoom(-1);
  camera.glide(1);
  expect(camera).toMatchObject({ scale: 10, origin: { x: 0, y: 0 } });
});

test("a pinch settles on a whole scale", () => {
  const camera = cameraOn(1280, 640);
  camera.pinch(3.71, { x: 0, y: 0 });
  expect(camera.scale).toBeCloseTo(37.1);
  camera.release();
  camera.glide(1);
  expect(camera.scale).toBe(40);
});
