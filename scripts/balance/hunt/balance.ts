import type { Balance } from "../options";
import { measure, roundsFor } from "./figures";
import type { Figures } from "./figures";
import { playRound } from "./round";

const MEANINGS: Record<keyof Figures, string> = {
  alone: "seconds: the median player's longest stretch with nobody seen or heard",
  caught: "times that the median player is caught",
  longestMinotaur: "seconds: the 90th percentile of an easy bot's spells as the Minotaur",
  scored: "of players deliver a key",
  lateLeads: "of rounds change leader in the rush",
  wins: "fair shares, by slot",
  hardAmongEasy: "fair shares are won by a hard bot among easy ones",
  hider: "by a bot that only hides",
  caughtOnPurpose: "by one that gets caught on purpose",
  doorGuard: "by one that guards a door as the Minotaur",
  friends: "by each of two friends who trade catches",
};

export const balanceHunt: Balance = (makeMaze, seeds, { players }, progress) => {
  let played = 0;
  const figures = measure(players, seeds, (seed, entrants) => {
    progress(++played, roundsFor(seeds.length));
    return playRound(makeMaze, seed, entrants);
  });
  const keys = Object.keys(MEANINGS) as (keyof Figures)[];
  const lines = keys.map((key) => `${key.padEnd(16)} ${[figures[key]].flat().join(", ")} ${MEANINGS[key]}`);
  return { figures, text: lines.join("\n") };
};
