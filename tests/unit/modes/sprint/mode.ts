// A mode for the tests: three to five players race from the maze's edge to a flag in its middle.
import { Explorer } from "../../../../modules/bot/explorer";
import { classic } from "../../../../modules/classic/mode";
import type { ModeDescriptor } from "../../../../modules/match/mode";
import { everybodyPlays } from "../../../../modules/rotation";
import { sameCell } from "../../../../modules/shared/geometry";

class Sprint {
  constructor(match) {
    const { width, height } = match.maze;
    const [right, bottom] = [width - 1, height - 1];
    this.match = match;
    this.flag = { kind: "flag", x: width / 2, y: height / 2 };
    match.add(this.flag);
    const starts = [
      { x: 0, y: 0 },
      { x: right, y: bottom },
      { x: right, y: 0 },
      { x: 0, y: bottom },
      { x: width / 2, y: 0 },
    ];
    match.walkers.forEach((walker, index) => Object.assign(walker, starts[index]));
  }

  play(walker, play) {
    const refusal = play.t === "move" ? this.match.step(walker, play.dir) : "forbidden";
    if (sameCell(walker, this.flag)) this.match.end([walker.slot], "flag");
    return refusal;
  }

  quit() {
    const left = this.match.walkers.filter(({ out }) => !out);
    if (left.length === 1) this.match.end([left[0].slot], "forfeit");
  }

  guideTarget() {
    return this.flag;
  }
}

export const sprint: ModeDescriptor = {
  players: { min: 3, max: 5 },
  onDisconnect: "play_on",
  rotation: everybodyPlays,
  maze: classic.maze,
  defaults: { map: "full", hints: false },
  usualSeconds: { short: 30, medium: 60, full: 90 },
  rules: (match) => new Sprint(match),
  bot: (setup) => new Explorer(setup, ({ kind }) => kind === "flag"),
};
