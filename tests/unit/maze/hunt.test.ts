import { describe, expect, test } from "vitest";
import { loadMazeMaker } from "../../../host/maze";
import { HUNT_MAZE, huntMazeSize } from "../../../modules/hunt/maze-plan";
import { sameCell } from "../../../modules/shared/geometry";
import { survey } from "./survey";

const makeMaze = loadMazeMaker();
const make = (players, seed) => makeMaze({ ...huntMazeSize(players), seed, plan: HUNT_MAZE });
const SAMPLE = Array.from({ length: 70 }, (_, seed) => make(4 + (seed % 7), seed)).map((maze) => ({
  maze,
  doors: maze.fixtures().filter(({ kind }) => kind === "door"),
  ...survey(maze),
}));
const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const nearestPair = (cells) => Math.min(...cells.flatMap((a, index) => cells.slice(0, index).map((b) => apart(a, b))));

test("the maze grows with the players, from 22 × 12 to 30 × 18", () => {
  const sizes = [1, 4, 5, 6, 7, 8, 9, 10].map((players) => Object.values(huntMazeSize(players)).join("x"));
  expect(sizes).toEqual(["22x12", "22x12", "24x14", "24x14", "26x16", "28x16", "28x18", "30x18"]);
});

test("each of 3,500 seeds gives a maze of its own, well within the generator's 32 attempts", () => {
  const mazes = Array.from({ length: 3500 }, (_, seed) => make(4 + (seed % 7), seed));
  expect(mazes.filter(({ failure }) => failure)).toEqual([]);
  expect(new Set(mazes.map((maze) => maze.packedWalls())).size).toBe(3500);
  expect(Math.max(...mazes.map(({ metrics }) => metrics.attempts))).toBeLessThan(16);
});

describe("an independent check of a sample", () => {
  test("every cell has two ways out or more", () => {
    for (const { cells, ways } of SAMPLE) expect(cells.filter((cell) => ways(cell).length < 2)).toEqual([]);
  });

  test("with any one cell blocked, all the others are still joined", () => {
    for (const { cells, distancesFrom } of [SAMPLE[0], SAMPLE[3]]) {
      const cuts = cells.filter((blocked, index) => {
        const distanceTo = distancesFrom(cells[index ? 0 : 1], (cell) => cell !== blocked);
        return cells.some((cell) => cell !== blocked && distanceTo(cell) === undefined);
      });
      expect(cuts).toEqual([]);
    }
  });

  test("no square of 2 × 2 is open", () => {
    for (const { cells, walled } of SAMPLE) {
      const open = ({ x, y }) =>
        !(walled(x, y, "e") || walled(x, y, "s") || walled(x + 1, y, "s") || walled(x, y + 1, "e"));
      expect(cells.filter(open)).toEqual([]);
    }
  });

  test("most cells are straight corridor, which needs no steering", () => {
    for (const { cells, ways } of SAMPLE) {
      const straight = cells.filter((cell) => ["ns", "ew"].includes(ways(cell).join("")));
      expect(straight.length / cells.length).toBeGreaterThan(0.4);
    }
  });

  test("there are four doors at junctions, one in each quarter, and landmarks, and nothing else", () => {
    for (const { maze, doors, ways } of SAMPLE) {
      const quarters = doors.map(({ x, y }) => Number(x >= maze.width / 2) + 2 * Number(y >= maze.height / 2));
      expect(quarters.sort()).toEqual([0, 1, 2, 3]);
      expect(doors.filter((door) => ways(door).length < 3)).toEqual([]);
      expect(new Set(maze.fixtures().map(({ kind }) => kind))).toEqual(new Set(["door", "landmark"]));
      expect([maze.stands, maze.exits]).toEqual([[], []]);
    }
  });

  test("the ten starts are away from the doors, and the first four are farther apart than all must be", () => {
    for (const { maze, doors } of SAMPLE) {
      expect(maze.starts).toHaveLength(10);
      expect(maze.starts.filter((start) => doors.some((door) => apart(start, door) < 3))).toEqual([]);
      expect(nearestPair(maze.starts)).toBeGreaterThanOrEqual(4);
      expect(nearestPair(maze.starts.slice(0, 4))).toBeGreaterThanOrEqual(7);
    }
  });
});

describe("addFixture", () => {
  const key = ({ x, y }) => ({ kind: "key", x, y });
  const freeCells = (maze) => survey(maze).cells.filter(({ x, y }) => !maze.fixtureAt(x, y));

  test("puts a key in the cell, the square and the map, until it is removed", () => {
    const maze = make(4, 1);
    const [{ x, y }] = maze.starts;
    const before = maze.mapText("{", "]}");
    expect(maze.addFixture(key({ x, y }))).toBe(true);
    expect(maze.fixtureAt(x, y)).toEqual(key({ x, y }));
    expect(JSON.parse(maze.squareText(x, y, 0, "{", "", "}")).things).toEqual([{ kind: "key", dx: 0, dy: 0 }]);
    expect(JSON.parse(maze.mapText("{", "]}")).things).toContainEqual(key({ x, y }));
    maze.removeFixture(x, y);
    expect(maze.mapText("{", "]}")).toBe(before);
  });

  test("lists keys in the same order whichever came first", () => {
    const cells = freeCells(make(4, 1)).filter((_, index) => index % 9 === 0);
    const texts = [cells, cells.toReversed(), cells.toSorted((a, b) => a.x - b.x)].map((order) => {
      const maze = make(4, 1);
      for (const cell of order) maze.addFixture(key(cell));
      expect(maze.fixtures().filter(({ kind }) => kind === "key")).toEqual(cells.map(key));
      return maze.mapText("", "");
    });
    expect(new Set(texts).size).toBe(1);
  });

  test("refuses a cell that has a fixture, and stops when the table is full", () => {
    const maze = make(4, 1);
    const [door] = maze.fixtures();
    expect(maze.addFixture(key(door))).toBe(false);
    expect(maze.fixtures().filter((thing) => sameCell(thing, door))).toEqual([door]);
    const room = 112 - maze.starts.length - maze.fixtures().length;
    expect(freeCells(maze).filter((cell) => maze.addFixture(key(cell)))).toHaveLength(room);
  });

  test("throws for a cell off the map, or a kind that the plan does not list", () => {
    const maze = make(4, 1);
    expect(() => maze.addFixture(key({ x: 22, y: 0 }))).toThrow("cell off the map");
    expect(() => maze.addFixture({ kind: "compass", x: 0, y: 0 })).toThrow("not a pick-up");
    expect(() => maze.addFixture({ kind: "key" })).toThrow("not a number");
  });
});
