// Where a race runs: its variety, what a start gives away, and the street.
import { expect, test } from "vitest";
import { loadMazeMaker } from "../../../host/maze";
import { MODES } from "../../../modules/modes";
import { TUNING } from "../../../modules/tuning";
import { RACES } from "../../support/races";
import { survey } from "./survey";

const makeMaze = loadMazeMaker();
const mazes = (mode, count, plan = MODES[mode].maze) =>
  Array.from({ length: count }, (_, seed) => makeMaze({ ...TUNING.maps[MODES[mode].defaults.map], seed, plan }));

function correlation(pairs) {
  const mean = (of) => pairs.reduce((sum, pair) => sum + of(pair), 0) / pairs.length;
  const [x, y] = [mean(([it]) => it), mean(([, it]) => it)];
  const spread = mean(([it]) => (it - x) ** 2) * mean(([, it]) => (it - y) ** 2);
  return mean(([one, other]) => (one - x) * (other - y)) / Math.sqrt(spread);
}

test.each(RACES)("in %s, starts vary, and tell nothing of where in its region a key is", (mode) => {
  const placements = mazes(mode, 600).map((maze) => {
    const [[start], [stand]] = [maze.starts, maze.stands];
    return { start, stand, region: maze.regionAt(stand.x, stand.y) };
  });
  expect(new Set(placements.map(({ start }) => `${start.x} ${start.y}`)).size).toBeGreaterThan(200);
  const regions = [...new Set(placements.map(({ region }) => region))];
  const common = regions
    .map((it) => placements.filter(({ region }) => region === it))
    .filter(({ length }) => length > 100);
  expect(common.length).toBeGreaterThanOrEqual(2);
  for (const alike of common) {
    for (const axes of ["xx", "xy", "yx", "yy"]) {
      const pairs = alike.map(({ start, stand }) => [start[axes[0]], stand[axes[1]]]);
      // Three and a half standard errors.
      expect(Math.abs(correlation(pairs))).toBeLessThan(3.5 / Math.sqrt(alike.length));
    }
  }
});

test.each(["classic", "duel"])("in %s, the street makes the centre a way that both players can take", (mode) => {
  const junctionsToCentre = (maze) => {
    const { cells, ways, distancesFrom } = survey(maze);
    const centre = { x: maze.width / 2 - 1, y: maze.height / 2 };
    const [out, back] = [maze.starts[0], centre].map((cell) => distancesFrom(cell));
    const route = cells.filter((cell) => out(cell) + back(cell) === out(centre));
    return route.filter((cell) => ways(cell).length > 2).length / route.length;
  };
  const average = (plan) => mazes(mode, 10, plan).reduce((sum, maze) => sum + junctionsToCentre(maze), 0) / 10;
  expect(average(MODES[mode].maze)).toBeLessThan(average({ ...MODES[mode].maze, street: undefined }));
});
