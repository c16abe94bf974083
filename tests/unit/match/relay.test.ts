import { expect, test } from "vitest";
import { loadMazeMaker } from "../../../host/maze";
import { Match } from "../../../modules/match/match";
import { playerView } from "../../../modules/match/projection";
import { relay } from "../../../modules/match/relay";
import { MODE_NAMES, MODES } from "../../../modules/modes";
import { BotDriver } from "../../../modules/room/bot-driver";
import { SLOTS } from "../../../modules/shared/geometry";

const makeMaze = loadMazeMaker();

/** Plays two bots on the smallest map, and lists each moment at which a player's last view was out of date. */
function staleMoments({ rules, bot, maze: plan }, seed) {
  const maze = makeMaze({ width: 16, height: 12, seed, plan });
  const match = new Match(maze, { seed, cooldown: 120, hints: true, mode: rules });
  const bots = SLOTS.map((slot) => new BotDriver(slot, bot({ slot, level: "hard", cooldown: 120, seed: seed + slot })));
  const shown = {};
  const stale = [];
  let time = 0;
  const listeners = {
    dropsRepeats: () => true,
    toObservers(happening) {
      if (happening.t !== "patch") return;
      stale.push(...SLOTS.filter((slot) => shown[slot] !== JSON.stringify(playerView(match, slot))).map(() => time));
    },
    toPlayer(slot, message) {
      if (message.t === "view") shown[slot] = JSON.stringify(message);
      bots[slot - 1].brain.hear(message, time);
    },
  };
  relay(match, listeners);
  while (!match.outcome && (time = Math.min(match.due, ...bots.map(({ brain }) => brain.due))) < 600_000) {
    match.tick(time);
    relay(match, listeners);
    for (const driver of bots) driver.drive(match, listeners, time);
  }
  return stale;
}

test.each(MODE_NAMES)("in %s, a player is spared only views that would have been repeats", (name) => {
  for (let seed = 1; seed <= 3; seed++) expect(staleMoments(MODES[name], seed)).toEqual([]);
});
