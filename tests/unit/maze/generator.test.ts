import { describe, expect, test } from "vitest";
import { loadMazeCore } from "../../../host/maze";
import { MODES } from "../../../modules/modes";
import { STEPS } from "../../../modules/shared/geometry";
import { mazeMaker } from "../../../modules/maze/maker";
import { packOptions } from "../../../modules/maze/options";
import { SIGHT } from "../../../modules/shared/sight";
import { TUNING } from "../../../modules/tuning";
import { survey } from "./survey";

const core = loadMazeCore();
const options = ({ mode = "classic", ...fields } = {}) => ({
  ...TUNING.maps.full,
  seed: 1,
  mode,
  plan: MODES[mode].maze,
  ...fields,
});
const make = (fields = {}) => mazeMaker(core)(options(fields));
const OPPOSITE = { n: "s", e: "w", s: "n", w: "e" };

const SAMPLE = [
  ...Array.from({ length: 20 }, (_, index) => ({ seed: 500 * index })),
  ...[
    [16, 12],
    [18, 14],
    [16, 64],
    [128, 12],
    [48, 24],
    [80, 40],
  ].map(([width, height]) => ({ width, height })),
  ...Object.values(TUNING.maps).map((size) => ({ ...size, mode: "expedition" })),
].map((fields) => {
  const maze = make(fields);
  return { maze, ...survey(maze), ...options(fields) };
});

describe("sizes and seeds", () => {
  test.each([
    [14, 12],
    [16, 10],
    [130, 64],
    [128, 66],
    [17, 12],
    [16, 13],
    [16.5, 12],
    [-16, 12],
    [2 ** 32 + 16, 12],
    [NaN, 12],
  ])("%d × %d is refused for its size", (width, height) => {
    expect(make({ width, height })).toEqual({ failure: "size" });
  });

  test("walls stand all round the border", () => {
    for (const { maze, cells, width, height } of SAMPLE) {
      const border = ({ x, y }) =>
        +(y === 0) | (+(x === width - 1) << 1) | (+(y === height - 1) << 2) | (+(x === 0) << 3);
      expect(cells.filter((cell) => (maze.wallsAt(cell.x, cell.y) & border(cell)) !== border(cell))).toEqual([]);
    }
  });

  test("a map that is too small for an Expedition grows to the short one", () => {
    expect(make({ width: 16, height: 40, mode: "expedition" })).toMatchObject({ width: 48, height: 40 });
  });

  test("every kind of pick-up that a mode lists is dealt, even on the smallest map", () => {
    for (let count = 1; count <= 8; count++) {
      const pickups = Array.from({ length: count }, (_, index) => `gift${index}`);
      for (const size of [{ width: 16, height: 12 }, TUNING.maps.full]) {
        const kinds = make({ ...size, plan: { ...MODES.classic.maze, pickups } })
          .fixtures()
          .map(({ kind }) => kind);
        expect(new Set(kinds)).toEqual(new Set([...pickups, "exit", "landmark"]));
      }
    }
  });

  test.each([0, 9])("a plan with %d kinds of pick-up is refused", (length) => {
    const plan = { ...MODES.classic.maze, pickups: Array(length).fill("compass") };
    expect(make({ plan })).toEqual({ failure: "pickups" });
  });

  test("a plan whose extension is not listed in the core is refused", () => {
    const plan = { ...MODES.classic.maze, extension: { id: 99, parameters: [] } };
    expect(make({ plan })).toEqual({ failure: "extension" });
  });

  test("a plan gets no street where its extension reserves an area", () => {
    const plan = { ...MODES.expedition.maze, street: MODES.classic.maze.street };
    expect(make({ plan }).packedWalls()).toBe(make({ mode: "expedition" }).packedWalls());
  });

  test("a sample of seeds passes the validator in each mode, and no two share a maze", () => {
    const mazes = Array.from({ length: 100 }, (_, seed) => [
      make({ seed }),
      make({ seed, mode: "expedition", height: seed % 2 ? 24 : 64 }),
    ]).flat();
    expect(mazes.filter(({ failure }) => failure)).toEqual([]);
    expect(new Set(mazes.map((maze) => maze.packedWalls())).size).toBe(mazes.length);
  });

  test("10,000 seeds at the default size pass the validator, and no two share a maze", { tags: ["long"] }, () => {
    const prints = new Set();
    const failed = [];
    for (let seed = 0; seed < 10_000; seed++) {
      const maze = make({ seed });
      if (maze.failure) failed.push(seed);
      else prints.add(maze.packedWalls());
    }
    expect(failed).toEqual([]);
    expect(prints.size).toBe(10_000);
  });

  test.each([{ width: 16, height: 12 }, { ...TUNING.maps.short }, { ...TUNING.maps.short, mode: "expedition" }])(
    "no two of 10,000 seeds share a maze at %o",
    { tags: ["long"] },
    (fields) => {
      expect(new Set(Array.from({ length: 10_000 }, (_, seed) => make({ ...fields, seed }).packedWalls())).size).toBe(
        10_000,
      );
    },
  );

  test("1,000 Expeditions pass the validator, on the narrowest map too", { tags: ["long"] }, () => {
    const mazes = Array.from({ length: 1000 }, (_, seed) =>
      make({ seed, mode: "expedition", height: seed % 2 ? 24 : 64 }),
    );
    expect(mazes.filter(({ failure }) => failure)).toEqual([]);
  });

  test.each([
    ["placement", { keyNearest: 101 }],
    ["exit_distance", { barrier: 2, exitNearest: 1, exitFarthest: 10 }],
  ])("when every candidate fails, generation stops and names the check: %s", (failure, numbers) => {
    const plan = { ...MODES.classic.maze, ...numbers };
    expect(core.generate(packOptions(options({ plan })))).toMatchObject({ failure, attempts: 32 });
    expect(make({ plan })).toEqual({ failure });
  });

  test("a failed candidate is followed by another", () => {
    const plan = { ...MODES.classic.maze, barrier: 2, exitNearest: 5, exitFarthest: 30 };
    const reports = Array.from({ length: 10 }, (_, seed) => core.generate(packOptions(options({ seed, plan }))));
    expect(reports.some(({ data, attempts }) => data && attempts > 1)).toBe(true);
  });
});

describe("an independent check of a sample", () => {
  test("every cell can be reached", () => {
    for (const { maze, cells, distancesFrom } of SAMPLE) {
      expect(cells.map(distancesFrom(maze.starts[0]))).not.toContain(undefined);
    }
  });

  test("the map equals itself turned by 180°, with owners swapped", () => {
    for (const { cells, walled, turned, things } of SAMPLE) {
      const differs = (cell, dir) =>
        walled(cell.x, cell.y, dir) !== walled(turned(cell).x, turned(cell).y, OPPOSITE[dir]);
      expect(cells.filter((cell) => differs(cell, "e") || differs(cell, "s"))).toEqual([]);
      const twins = things.map((thing) => ({
        ...thing,
        ...turned(thing),
        owner: thing.owner && 3 - thing.owner,
        dir: OPPOSITE[thing.dir],
      }));
      const inOrder = (list) => list.toSorted((a, b) => a.y - b.y || a.x - b.x);
      expect(inOrder(twins)).toEqual(inOrder(things));
    }
  });

  test("there are cycles and crossings, as many as generation reports", () => {
    for (const { maze, cells, ways, width, height } of SAMPLE) {
      const degrees = cells.map((cell) => ways(cell).length);
      const cycles = degrees.reduce((sum, degree) => sum + degree) / 2 - (cells.length - 1);
      const crossings = cells.filter((cell) => cell.x === width / 2 - 1 && ways(cell).includes("e")).length;
      const deadEnds = degrees.filter((degree) => degree === 1).length;
      expect(maze.metrics).toMatchObject({ cycles, crossings, deadEnds });
      expect(cycles).toBeGreaterThanOrEqual(cells.length / 100);
      expect(crossings).toBeGreaterThanOrEqual(height === 64 ? 6 : 2);
    }
  });

  test("each player has a start, a key and an exit on the border, and no two objects share a cell", () => {
    for (const { maze, things, width, height } of SAMPLE) {
      const owners = (kind) => things.filter((thing) => thing.kind === kind).map(({ owner }) => owner);
      for (const kind of ["start", "stand", "exit"]) expect(owners(kind)).toEqual([1, 2]);
      for (const kind of ["compass", "vision", "landmark"]) expect(owners(kind).length).toBeGreaterThanOrEqual(2);
      expect(new Set(things.map(({ x, y }) => `${x},${y}`)).size).toBe(things.length);
      for (const { x, y, dir } of maze.exits) {
        const [beyondX, beyondY] = [x + STEPS[dir].dx, y + STEPS[dir].dy];
        expect(beyondX < 0 || beyondX === width || beyondY < 0 || beyondY === height).toBe(true);
      }
    }
  });

  test("both players have equal distances to everything", () => {
    for (const { maze, things, turned, distancesFrom } of SAMPLE) {
      const [first, second] = maze.starts.map((start) => distancesFrom(start));
      expect(things.map(turned).map(second)).toEqual(things.map(first));
    }
  });

  test("no key is in a first view, and neither leg is trivial or other than reported", () => {
    for (const { maze, mode, distancesFrom, width, height } of SAMPLE) {
      const [start] = maze.starts;
      for (const { x, y } of maze.stands) {
        expect(Math.max(Math.abs(x - start.x), Math.abs(y - start.y))).toBeGreaterThan(SIGHT.radius);
      }
      const [keyDistance, exitDistance] = [start, maze.exits[0]].map(distancesFrom(maze.stands[0]));
      expect(maze.metrics).toMatchObject({ keyDistance, exitDistance });
      // An Expedition's length lies in its trials, so its way out is short.
      expect(keyDistance).toBeGreaterThanOrEqual((width + height) / 3);
      expect(exitDistance).toBeGreaterThanOrEqual((width + height) / (mode === "expedition" ? 4 : 3));
    }
  });

  test("all 16 looks of landmark are used, and each region has landmarks and its own ground", () => {
    for (const { maze, things } of SAMPLE.slice(0, 20)) {
      const landmarks = things.filter(({ kind }) => kind === "landmark");
      expect(new Set(landmarks.map(({ variant }) => variant)).size).toBe(16);
      expect([...new Set(landmarks.map(({ x, y }) => maze.groundAt(x, y)))].sort().join("")).toBe("01234567");
    }
  });

  test("an Expedition's mainland is joined round its sea, and only the chests lie offshore", () => {
    for (const { maze, cells, things, distancesFrom } of SAMPLE.filter(({ mode }) => mode === "expedition")) {
      const ashore = ({ x, y }) => maze.groundAt(x, y) === maze.regionAt(x, y);
      expect(cells.filter(ashore).map(distancesFrom(maze.starts[0], ashore))).not.toContain(undefined);
      const offshore = things.filter((thing) => !ashore(thing));
      expect(offshore.map(({ kind, x, y }) => `${kind} ${maze.groundAt(x, y)}`)).toEqual(["chest i", "chest i"]);
    }
  });

  test("what an observer is sent of a map stays under 8 KB", () => {
    for (const { maze } of SAMPLE) {
      expect(JSON.stringify([maze.packedWalls(), maze.areas(), maze.fixtures()]).length).toBeLessThan(7800);
    }
  });
});
