// One bot in slot 1 of a real match, with a record of what it did. Slot 2 stands still unless the test moves it.
import { classic } from "../../../modules/classic/mode";
import { TUNING } from "../../../modules/tuning";
import { field } from "../match/rig";

export function solo(maze, { level = "normal", cooldown = TUNING.cooldownMs, hints = false, seed = 1 } = {}) {
  const game = field(maze, { cooldown, hints });
  const brain = classic.bot({ slot: 1, level, cooldown, seed });
  const plays = [];
  let time = 0;
  return {
    game,
    plays,
    /** Plays until the match is decided, `done` says so, or an hour has passed. */
    run(done = () => false) {
      while (!game.match.outcome && time < 3_600_000 && !done()) {
        for (const message of game.told[1].splice(0)) brain.hear(message, time);
        game.at((time = Math.min(brain.due, game.match.timers.due)));
        const play = brain.due <= time && game.told[1].length === 0 && brain.think(time);
        if (!play) continue;
        const [x, y] = game.place(1);
        const refusal = game.play(1, play);
        if (refusal) brain.refused(refusal, time);
        plays.push({ ...play, x, y, time, refusal });
      }
      return this;
    },
  };
}
