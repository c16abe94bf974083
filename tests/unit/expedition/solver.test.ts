import { expect, test } from "vitest";
import { randomFor } from "../../../modules/expedition/random";
import { Attempt } from "../../../modules/expedition/puzzles/attempt";
import { TIERS } from "../../../modules/expedition/puzzles/catalogue";
import { CELLAR, CLOAKROOM, PANTRY, ROOF } from "../../../modules/expedition/puzzles/inner";
import { drawPuzzles } from "../../../modules/expedition/puzzles/rooms";
import { VAULT, vaultStages } from "../../../modules/expedition/puzzles/phases";
import { mutePlayer } from "../../support/adventurer";
import { findDeadEnds } from "./solver";

test("over 1,000 seeds, every puzzle can be finished from every state that can be reached", () => {
  const proved = new Set();
  const deals = new Set();
  for (let seed = 0; seed < 1000; seed++) {
    const vault = new Attempt(VAULT, randomFor(seed, "vault"), mutePlayer());
    for (const attempt of [...drawPuzzles(seed, mutePlayer()), vault]) {
      const deal = JSON.stringify([attempt.puzzle.id, attempt.secret, attempt.state]);
      if (deals.has(deal)) continue;
      deals.add(deal);
      const { deadEnds, states } = findDeadEnds(attempt);
      expect(deadEnds, `${attempt.puzzle.id}, seed ${seed}`).toEqual([]);
      expect(states).toBeGreaterThan(1);
      proved.add(attempt.puzzle);
    }
  }
  expect(proved).toEqual(new Set([...TIERS.flat(), VAULT]));
});

const withoutPicking = (puzzle) => ({ ...puzzle, steps: puzzle.steps.filter(({ on }) => on !== "pick") });

test.each([CLOAKROOM, CELLAR, ROOF, PANTRY, ...vaultStages(mutePlayer()).slice(1)].map(withoutPicking))(
  "the $id can be finished from every state that can be reached, with no picking of locks",
  (puzzle) => {
    for (let seed = 0; seed < 20; seed++) {
      const attempt = new Attempt(puzzle, randomFor(seed, "stages"), mutePlayer());
      expect(findDeadEnds(attempt).deadEnds, `seed ${seed}`).toEqual([]);
    }
  },
);

test("the solver finds the dead end in a puzzle that has one", () => {
  const trap = {
    ...CLOAKROOM,
    steps: [
      { on: "take_boots", sets: ["dressed"] },
      { on: "go_on", lacks: ["dressed"], sets: ["solved"] },
    ],
  };
  expect(findDeadEnds(new Attempt(trap, randomFor(1, "rooms"), mutePlayer())).deadEnds).not.toEqual([]);
});
