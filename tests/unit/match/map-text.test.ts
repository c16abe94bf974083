import { expect, test } from "vitest";
import { loadMazeMaker } from "../../../host/maze";
import { Match } from "../../../modules/match/match";
import { mapText, wholeMap } from "../../../modules/match/projection";
import { MODE_NAMES, MODES } from "../../../modules/modes";
import { TUNING } from "../../../modules/tuning";

const makeMaze = loadMazeMaker();

test.each(MODE_NAMES)("the text of a %s map is the JSON of its object, byte for byte", (mode) => {
  const { mazeSize } = MODES[mode];
  for (const size of mazeSize ? [4, 7, 10].map(mazeSize) : Object.values(TUNING.maps)) {
    for (let seed = 1; seed <= 10; seed++) {
      const maze = makeMaze({ ...size, seed, plan: MODES[mode].maze });
      const match = new Match(maze, { playerCount: 2, seed, cooldown: 0, hints: false, rules: MODES[mode].rules });
      const used = maze.fixtures().at(-seed);
      maze.removeFixture(used.x, used.y);
      match.advance(seed);
      expect(mapText(match, mode)).toBe(JSON.stringify({ v: 1, ...wholeMap(match, mode) }));
    }
  }
});
