// A mode for the tests: two players both win if they meet in time, and otherwise both lose.
import { classic } from "../../../../modules/classic/mode";
import type { ModeDescriptor } from "../../../../modules/match/mode";
import { winnerStays } from "../../../../modules/rotation";
import { sameCell } from "../../../../modules/shared/geometry";

export const TIME_LIMIT_MS = 30_000;

export const rendezvous: ModeDescriptor = {
  players: { min: 2, max: 2 },
  onDisconnect: "pause",
  rotation: winnerStays,
  maze: classic.maze,
  defaults: { map: "full", hints: false },
  usualSeconds: { short: 30, medium: 60, full: 90 },
  rules(match) {
    const [first, second] = match.walkers.map((walker, index) => Object.assign(walker, match.maze.starts[index]));
    match.timers.create(() => match.end([], "too_late")).set(TIME_LIMIT_MS);
    return {
      play(walker, play) {
        const refusal = play.t === "move" ? match.step(walker, play.dir) : "forbidden";
        if (sameCell(first, second)) match.end([1, 2], "met");
        return refusal;
      },
      quit: () => match.end([], "forfeit"),
    };
  },
};
