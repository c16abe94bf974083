// An Expedition on a generated map, for tests of the rules. Time stands still until `wait`.
import { loadMazeMaker } from "../../../host/maze";
import { ExpeditionBot } from "../../../modules/expedition/bot/expedition-bot";
import { PuzzleSolver } from "../../../modules/expedition/bot/puzzle-solver";
import { expedition } from "../../../modules/expedition/mode";
import { randomFor } from "../../../modules/expedition/random";
import { EXPEDITION } from "../../../modules/expedition/tuning";
import { TUNING } from "../../../modules/tuning";
import { STEPS } from "../../../modules/shared/geometry";
import { field } from "../match/rig";

const makeMaze = loadMazeMaker();
const BACK = { n: "s", e: "w", s: "n", w: "e" };

/** The first seed on which the whale does, or does not, take each of the first few swimmers. */
export function seedWithWhale(surfaces) {
  for (let seed = 1; ; seed++) {
    const random = randomFor(seed, "whale");
    if ([1, 2, 3, 4].every(() => random.chance(EXPEDITION.whaleChance) === surfaces)) return seed;
  }
}

/** `seed` drives the trials and `mazeSeed` the map. Most helpers play for `slot`. */
export function outing({ seed = 1, mazeSeed = 1, map = "short", cooldown = 0, slot = 1 } = {}) {
  const maze = makeMaze({ ...TUNING.maps[map], seed: mazeSeed, plan: expedition.maze });
  const game = field(maze, { seed, cooldown, hints: true, rules: expedition.rules }).at(0);
  const { match, told } = game;
  let time = 0;
  let heard = told[slot].length;

  const self = {
    game,
    match,
    told,
    player: match.walkers[slot - 1],
    sea: maze.areas().find(({ ground }) => ground === "w"),
    get scene() {
      return told[slot].findLast(({ t }) => t === "scene").scene;
    },
    get view() {
      return game.view(slot);
    },
    site: (kind, variant = 0, owner = slot) =>
      [...maze.fixtures(), ...match.things].find(
        (thing) => thing.kind === kind && thing.owner === owner && (thing.variant ?? 0) === variant,
      ),
    /** The narration since the last call, each line with its value if it has one. */
    heard() {
      const events = told[slot].slice(heard).filter(({ kind }) => kind === "story");
      heard = told[slot].length;
      return events.map(({ line, value }) => (value === undefined ? line : `${line} ${value}`));
    },
    wait(duration) {
      game.at((time += duration));
      return self;
    },
    walk(route) {
      for (const dir of route) (cooldown ? self.wait(cooldown * 3) : self).game.walk(slot, dir);
      return self;
    },
    move: (dir) => game.move(slot, dir),
    attempt: (action, arg = undefined) => game.play(slot, { t: "act", action, arg }),
    /** Does an action that must be accepted, and returns what it was told. */
    act(action, arg = undefined) {
      self.heard();
      const refusal = self.attempt(action, arg);
      if (refusal) throw new Error(`${action} was refused: ${refusal}`);
      return self.heard();
    },
    /** Does each of these actions, and returns what the last was told. */
    acts: (actions) =>
      actions
        .split(" ")
        .map((action) => self.act(action))
        .at(-1),
    /** Spares the walk: sets the player down beside the cell, and takes the last step. */
    stepOnto({ x, y }) {
      const ways = Object.entries(STEPS).filter(([, { wall }]) => !(maze.wallsAt(x, y) & wall));
      const [dir, { dx, dy }] = ways.find(([, step]) => maze.groundAt(x + step.dx, y + step.dy) <= "9") ?? ways[0];
      match.rules.journeys[slot - 1].player.teleportTo({ x: x + dx, y: y + dy });
      return self.walk(BACK[dir]);
    },
    visit: (kind, variant = 0) => self.stepOnto(self.site(kind, variant)),
    /** Fetches all that a flight needs, with fuel of this size. */
    equip: (fuel = 2) => self.visit("matches").visit("rope").visit("fuel", fuel),
    /** Asks for hints until the third is given. */
    askForAdvice() {
      while (self.scene.offers.includes("hint")) self.wait(3 * EXPEDITION.hintPauseMs).act("hint");
      return self;
    },
    /** Has the bot's solver play the room or the vault in which the player stands, until the scene passes the test. */
    solveUntil(until, taste = 0) {
      const solver = new PuzzleSolver(taste);
      for (let actions = 0; !until(self.scene); actions++) {
        if (actions > 500) throw new Error(`Stuck at ${JSON.stringify(self.scene)}`);
        const before = told[slot].length;
        game.play(slot, solver.next(self.scene));
        told[slot].slice(before).forEach((message) => solver.hear(message));
        self.wait(EXPEDITION.botActionMs);
      }
      return self;
    },
    /** Wins the fragment of the sea, of the volcano and of the rooms. */
    winFragments() {
      self.visit("chest").equip().visit("volcano");
      self.acts(`board open_lid load light ${"wait ".repeat(12)}land tie leave take`);
      self.acts(`board close_lid untie ${"wait ".repeat(15)}leave ${"wait ".repeat(9)}look`);
      for (const room of [0, 1, 2]) match.rules.skip(slot, room);
      return self;
    },
    /** Hands over to a fresh bot, which is told what a reloaded page would be. Returns how the match ended. */
    finishByBot() {
      const brain = new ExpeditionBot({ slot, level: "hard", cooldown, seed });
      brain.hear(JSON.parse(match.walkers[slot - 1].sceneText), time);
      brain.hear(self.view, time);
      const giveUpAt = time + 2 * 60 * 60000;
      for (let passed = told[slot].length; !match.outcome && time < giveUpAt;) {
        self.wait(Math.max(Math.min(brain.due, match.timers.due) - time, 0));
        const hearAll = () =>
          told[slot].slice(passed, (passed = told[slot].length)).forEach((m) => brain.hear(m, time));
        hearAll();
        const play = brain.due <= time && brain.think(time);
        const refusal = play && game.play(slot, play);
        if (refusal) brain.refused(refusal, time);
        hearAll();
      }
      return match.outcome;
    },
  };
  return self;
}
