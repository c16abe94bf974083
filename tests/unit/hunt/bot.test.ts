import { describe, expect, test } from "vitest";
import { loadMazeMaker } from "../../../host/maze";
import { HuntBot } from "../../../modules/hunt/bot";
import { playRound } from "../../../scripts/balance/hunt/round";

/** A corridor that runs west to east through the bot's cell. */
const CORRIDOR = `${"f".repeat(36)}${"5".repeat(9)}${"f".repeat(36)}`;
const at = (kind, dx, traits = {}) => ({ kind, dx, dy: 0, ...traits });

function viewOf(things, { guide = undefined, ...status } = {}) {
  const own = { tick: 20, dx: 0, dy: 0, stride: 1, form: "runner", load: 0, ...status };
  return { t: "view", radius: 4, walls: CORRIDOR, things, guide, status: own };
}

const botOf = (seed, level = "hard") => new HuntBot({ slot: 1, level, cooldown: 0, seed });

/** The ways that 20 bots first steer. One whose thumb slips gives its turn after the next view. */
function choices(view) {
  const ways = Array.from({ length: 20 }, (_, seed) => {
    const bot = botOf(seed);
    const answer = () => (bot.hear(view), bot.think());
    return (answer() ?? answer()).dir;
  });
  return [...new Set(ways)].sort().join("");
}

describe("in a corridor, a bot", () => {
  const minotaur = (dx) => at("opponent", dx, { owner: 2, form: "minotaur", load: 0 });
  const runner = (dx, owner, load, form = "runner") => at("opponent", dx, { owner, form, load });

  test.each([
    ["goes either way with nothing in sight", [], {}, "ew"],
    ["goes to the nearer key", [at("key", -2), at("key", 3)], {}, "w"],
    ["passes a door by with one key", [at("door", -1), at("key", 3)], { load: 1 }, "e"],
    ["takes a full load to a door", [at("key", -1), at("door", 3)], { load: 5 }, "e"],
    ["follows the guide to one out of sight", [], { load: 5, guide: "w" }, "w"],
    ["delivers any load at the end", [at("door", -1), at("key", 3)], { load: 1, tick: 590 }, "w"],
    ["leaves a key that the Minotaur would reach first", [at("key", 2), minotaur(3)], { heard: "e" }, "w"],
    ["makes for a door that it reaches first", [at("door", 1), minotaur(4)], { heard: "e", load: 5 }, "e"],
    ["keeps away from steps that it hears", [], { heard: "w" }, "e"],
    ["as the Minotaur follows the scent", [at("key", 1)], { form: "minotaur", scent: "w" }, "w"],
    ["as the Minotaur prefers a loaded runner", [runner(-2, 2, 0), runner(3, 3, 4)], { form: "minotaur" }, "e"],
    ["as the Minotaur ignores a safe one", [runner(-4, 2, 0), runner(1, 3, 4, "safe")], { form: "raging" }, "w"],
  ])("%s", (_what, things, status, ways) => {
    expect(choices(viewOf(things, status))).toBe(ways);
  });

  test("does not ask to think while it is stunned, or while its route goes straight on", () => {
    const bot = botOf(1);
    bot.hear(viewOf([], { form: "stunned", stride: 0 }));
    expect(bot.due).toBe(Infinity);
    bot.hear(viewOf([at("key", 4)], { heading: "e" }));
    expect([bot.due, bot.think()]).toEqual([4000, undefined]);
    bot.hear(viewOf([at("key", 3)], { tick: 21, dx: 1, heading: "e" }));
    expect(bot.due).toBe(Infinity);
  });
});

describe("over whole rounds", () => {
  const makeMaze = loadMazeMaker();
  const play = (seed) =>
    playRound(
      makeMaze,
      seed,
      ["easy", "normal", "hard", "normal"].map((level) => ({ level })),
    );

  test("a seed always gives the same round", () => {
    expect(play(1)).toEqual(play(1));
  });

  test("each level scores well, and more than the level below", () => {
    const rounds = Array.from({ length: 12 }, (_, seed) => play(seed));
    const [easy, normal, hard] = [0, 1, 2].map(
      (at) => rounds.reduce((sum, { notes }) => sum + notes[at].points, 0) / 12,
    );
    expect(easy).toBeGreaterThan(25);
    expect(normal).toBeGreaterThan(easy);
    expect(hard).toBeGreaterThan(normal);
  });
});
