import { expect, test } from "vitest";
import { loadMazeCore, loadMazeMaker } from "../../../host/maze";
import { MODES } from "../../../modules/modes";
import { STEPS } from "../../../modules/shared/geometry";
import { SIGHT } from "../../../modules/shared/sight";
import { survey } from "./survey";

const make = (mode = "classic") => loadMazeMaker()({ width: 50, height: 26, seed: 5, plan: MODES[mode].maze });
const square = (maze, x, y, radius, things = "") => JSON.parse(maze.squareText(x, y, radius, "{", things, "}"));

test.each([
  ["classic", 3],
  ["duel", 0],
  ["expedition", 6],
])("in a %s maze, the text at radius %d is that square of the map, from every cell", (mode, radius) => {
  const maze = make(mode);
  const { cells, walled } = survey(maze);
  const [areas, fixtures] = [maze.areas(), maze.fixtures()];
  const clamp = (value, length) => Math.min(Math.max(value, 0), length - 1);
  const digits = cells.map(({ x, y }) =>
    Object.entries(STEPS)
      .reduce((sum, [dir, { wall }]) => sum + wall * walled(x, y, dir), 0)
      .toString(16),
  );
  const grounds = cells.map(
    ({ x, y }) => areas.findLast((a) => x >= a.x && x < a.x + a.width && y >= a.y && y < a.y + a.height).ground,
  );
  expect(cells.map(({ x, y }) => maze.wallsAt(x, y).toString(16))).toEqual(digits);
  expect(cells.map(({ x, y }) => maze.groundAt(x, y))).toEqual(grounds);

  for (const centre of cells) {
    let [walls, ground] = ["", ""];
    for (let y = centre.y - radius; y <= centre.y + radius; y++) {
      for (let x = centre.x - radius; x <= centre.x + radius; x++) {
        const [nearestX, nearestY] = [clamp(x, maze.width), clamp(y, maze.height)];
        walls += x === nearestX && y === nearestY ? digits[y * maze.width + x] : "-";
        ground += grounds[nearestY * maze.width + nearestX];
      }
    }
    const things = fixtures
      .map(({ kind, x, y, ...rest }) => ({ kind, dx: x - centre.x, dy: y - centre.y, ...rest }))
      .filter(({ dx, dy }) => Math.max(Math.abs(dx), Math.abs(dy)) <= radius);
    const expected = { t: "view", radius, walls, ground: ground.replace(/^(.)\1*$/, "$1"), things, ack: 1 };
    expect(maze.squareText(centre.x, centre.y, radius, '{"t":"view",', "", ',"ack":1}')).toBe(JSON.stringify(expected));
  }
});

test("further things follow the fixtures of a square, and need none before them", () => {
  const maze = make();
  const kinds = ({ x, y }) =>
    square(maze, x, y, 0, ',{"kind":"key"},{"kind":"opponent"}').things.map(({ kind }) => kind);
  expect(kinds(maze.exits[0])).toEqual(["exit", "key", "opponent"]);
  expect(kinds(maze.starts[0])).toEqual(["key", "opponent"]);
});

test("removing a fixture changes nothing else, not even the order of the rest", () => {
  const maze = make();
  const before = maze.fixtures();
  const pickup = before.find(({ kind }) => kind === "vision");
  expect(maze.fixtureAt(pickup.x, pickup.y)).toEqual(pickup);
  for (const { x, y } of [pickup, pickup, maze.stands[0]]) maze.removeFixture(x, y);
  expect(maze.fixtureAt(pickup.x, pickup.y)).toBeUndefined();
  expect(maze.fixtures()).toEqual(before.filter((thing) => thing !== pickup));
});

test("the core has room for the widest square that a player sees", () => {
  expect(square(make(), 0, 0, SIGHT.visionRadius).walls).toHaveLength((2 * SIGHT.visionRadius + 1) ** 2);
});

test("the addon refuses what would take the core outside its memory", () => {
  const maze = make();
  expect(() => maze.wallsAt(-1, 0)).toThrow("cell off the map");
  expect(() => square(maze, 0, 26, 3)).toThrow("cell off the map");
  expect(() => square(maze, 0, 0, 7)).toThrow("radius out of range");
  expect(() => maze.fixtureAt("a", 0)).toThrow("not a number");
  expect(() => maze.squareText(0, 0, 3, "{", 1, "}")).toThrow("not a text");
  expect(() => maze.fixtures.call({ data: new ArrayBuffer(8) })).toThrow("not a maze");
  expect(() => loadMazeCore().generate(new ArrayBuffer(8))).toThrow("not maze options");
});
