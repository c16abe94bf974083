// A second opinion on a maze, from its wire form alone. It shares nothing with the C validator.
import { STEPS } from "../../../modules/shared/geometry";
import { wallReader } from "../../support/route";

export function survey(maze) {
  const { width, height } = maze;
  const walled = wallReader({ width, height, walls: maze.packedWalls() });
  const cells = Array.from({ length: width * height }, (_, index) => ({
    x: index % width,
    y: Math.floor(index / width),
  }));
  const ways = ({ x, y }) => Object.keys(STEPS).filter((dir) => !walled(x, y, dir));
  const owned = (kind, pair) => pair.map((cell, index) => ({ kind, ...cell, owner: index + 1 }));
  return {
    cells,
    walled,
    ways,
    things: [...owned("start", maze.starts), ...owned("stand", maze.stands), ...maze.fixtures()],
    turned: ({ x, y }) => ({ x: width - 1 - x, y: height - 1 - y }),
    /** A function from a cell to its distance, undefined where it cannot be reached over `passable` cells. */
    distancesFrom(source, passable = (_cell) => true) {
      const distances = new Map([[source.y * width + source.x, 0]]);
      for (const [index, distance] of distances) {
        for (const dir of ways(cells[index])) {
          const next = index + STEPS[dir].dy * width + STEPS[dir].dx;
          if (!distances.has(next) && passable(cells[next])) distances.set(next, distance + 1);
        }
      }
      return ({ x, y }) => distances.get(y * width + x);
    },
  };
}
