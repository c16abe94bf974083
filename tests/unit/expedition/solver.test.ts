import { expect, test } from "vitest";
import { SeededRandom } from "../../../modules/expedition/random";
import { Attempt } from "../../../modules/expedition/puzzles/attempt";
import { TIERS } from "../../../modules/expedition/puzzles/catalogue";
import { drawPuzzles } from "../../../modules/expedition/puzzles/rooms";
import { VAULT } from "../../../modules/expedition/puzzles/vault";
import { mutePlayer } from "../../support/adventurer";
import { findDeadEnds } from "./solver";

test("over 1,000 seeds, every puzzle can be finished from every state that can be reached", () => {
  const proved = new Set();
  for (let seed = 0; seed < 1000; seed++) {
    const vault = new Attempt(VAULT, new SeededRandom(seed, "vault"), mutePlayer());
    for (const attempt of [...drawPuzzles(seed, mutePlayer()), vault]) {
      const { deadEnds, states } = findDeadEnds(attempt);
      expect(deadEnds, `${attempt.puzzle.id}, seed ${seed}`).toEqual([]);
      expect(states).toBeGreaterThan(1);
      proved.add(attempt.puzzle);
    }
  }
  expect(proved).toEqual(new Set([...TIERS.flat(), VAULT]));
});

test("the solver finds the dead end in a puzzle that has one", () => {
  const cloakroom = TIERS.flat().find(({ id }) => id === "cloakroom");
  const noWayBack = { ...cloakroom, steps: cloakroom.steps.filter(({ on }) => on !== "crawl") };
  expect(findDeadEnds(new Attempt(noWayBack, new SeededRandom(1, "rooms"), mutePlayer())).deadEnds).not.toEqual([]);
});
