import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { loadMazeMaker } from "../../../host/maze";
import { HUNT_MAZE, huntMazeSize } from "../../../modules/hunt/maze-plan";

test("each pinned Hunt maze has its hash (`npm run pin` accepts new ones)", async () => {
  const lines = [4, 7, 10].map((players) => {
    const maze = loadMazeMaker()({ ...huntMazeSize(players), seed: players, plan: HUNT_MAZE });
    const hash = createHash("sha256").update(maze.mapText("", JSON.stringify(maze.starts)));
    return `${maze.width} x ${maze.height} ${hash.digest("hex").slice(0, 16)}\n`;
  });
  await expect(lines.join("")).toMatchFileSnapshot("pinned-hunt.txt");
});
