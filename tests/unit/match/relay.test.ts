import { expect, test } from "vitest";
import { loadMazeMaker } from "../../../host/maze";
import { Match } from "../../../modules/match/match";
import { viewText } from "../../../modules/match/projection";
import { MODES } from "../../../modules/modes";
import { RACES } from "../../support/races";
import { playBots } from "../../../scripts/balance/bot-match";

const makeMaze = loadMazeMaker();

/** Plays two bots on the smallest map, and lists each moment at which a player's last view was out of date. */
function staleMoments({ rules, bot, maze: plan }, seed) {
  const maze = makeMaze({ width: 16, height: 12, seed, plan });
  const match = new Match(maze, { playerCount: 2, seed, cooldown: 120, hints: true, rules });
  const shown = [];
  const stale = [];
  const brains = match.walkers.map(({ slot }) => {
    const brain = bot({ slot, level: "hard", cooldown: 120, seed: seed + slot });
    const hear = brain.hear.bind(brain);
    brain.hear = (message, time) => {
      if (message.t === "view") shown[slot] = JSON.stringify(message);
      hear(message, time);
    };
    return brain;
  });
  const noteMove = (_, time) => match.walkers.some((it) => shown[it.slot] !== viewText(match, it)) && stale.push(time);
  playBots(match, brains, 600_000, { note() {}, noteMove });
  return stale;
}

test.each(RACES)("in %s, a step skips only the views that would have been repeats", (name) => {
  for (let seed = 1; seed <= 3; seed++) expect(staleMoments(MODES[name], seed)).toEqual([]);
});
