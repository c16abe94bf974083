import { expect, test } from "vitest";
import { loadMazeMaker } from "../../../host/maze";
import { classic } from "../../../modules/classic/mode";
import { hashOfMaze, PINNED, PINNED_FILE } from "../../support/pinned";

test("each pinned seed and size has its hash (`npm run pin` accepts new ones)", async () => {
  const makeMaze = loadMazeMaker();
  const made = PINNED.map((pin) => ({ ...pin, hash: hashOfMaze(makeMaze({ ...pin, plan: classic.maze })) }));
  await expect(`${JSON.stringify(made, null, 2)}\n`).toMatchFileSnapshot(PINNED_FILE);
});
