import { expect, test } from "vitest";
import { loadMazeMaker } from "../../../host/maze";
import { FORGOTTEN, SeenCells, ORIGIN, ROW } from "../../../modules/bot/seen-cells";
import { RoutePlanner } from "../../../modules/bot/route-planner";
import { classic } from "../../../modules/classic/mode";
import { BOT_TUNING, TUNING } from "../../../modules/tuning";
import { TieBreaker } from "../../../modules/bot/tie-breaker";
import { playBout } from "../../../scripts/balance/bout";
import { findRoute } from "../../support/route";
import { solo } from "./solo";

const makeMaze = loadMazeMaker();
const maze = (seed, size = TUNING.maps.short) => makeMaze({ ...size, seed, plan: classic.maze });
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** Has a memory take in a whole view, whose walls are given row by row. */
function remember(seenCells, rows, centre = ORIGIN) {
  const view = { radius: rows.length >> 1, walls: rows.join(""), ground: "0" };
  rows.forEach((_, row) => seenCells.noteRow(view, centre, row));
  return seenCells;
}

test.each(["easy", "normal", "hard"])("a bot of level %s gets out, and no command of its is refused", (level) => {
  for (const size of [
    { width: 16, height: 12 },
    { width: 128, height: 12 },
    { width: 16, height: 64 },
    TUNING.maps.medium,
  ]) {
    for (const seed of seeds(5)) {
      const { game, plays } = solo(maze(seed, size), { level, seed, hints: true }).run();
      expect(game.match.outcome).toEqual({ winner: 1, reason: "exit" });
      expect(plays.filter(({ refusal }) => refusal)).toEqual([]);
    }
  }
});

test("an explorer runs a corridor at the cooldown, bends and all, and takes 150 to 1,600 ms at a junction", () => {
  const { game, plays } = solo(maze(1)).run();
  const waits = { straight: new Set(), bend: new Set(), junction: new Set() };
  plays.slice(1).forEach(({ x, y, dir, time }, index) => {
    const ways = 4 - game.match.maze.wallsAt(x, y).toString(2).replaceAll("0", "").length;
    const before = plays[index];
    if (dir && before.dir)
      waits[ways > 2 ? "junction" : dir === before.dir ? "straight" : "bend"].add(time - before.time);
  });
  const [straight, junction] = [new Set([TUNING.cooldownMs]), new Set([150, 200, 250, 350, 500, 800, 1600])];
  expect(waits).toEqual({ straight, bend: straight, junction });
});

test("a bot obeys a cooldown longer than its own pace", () => {
  const { plays } = solo(maze(1), { level: "hard", cooldown: 900 }).run();
  expect(new Set(plays.slice(1).map(({ time }, index) => time - plays[index].time))).toEqual(new Set([900]));
});

test("an explorer forgets a cell 120 moves after it last saw it", () => {
  const seenCells = remember(new SeenCells(BOT_TUNING.levels.normal.memory), ["a"]);
  seenCells.now += 119;
  expect(seenCells.recall(ORIGIN)).not.toBe(FORGOTTEN);
  seenCells.now += 1;
  expect(seenCells.recall(ORIGIN)).toBe(FORGOTTEN);
});

test("a bot never takes one cell for another that shares its place in memory", () => {
  const seenCells = remember(new SeenCells(120), ["a"]);
  for (const offset of [32, 64, 96, -32, 32 * ROW, -32 * ROW])
    expect(seenCells.recall(ORIGIN + offset)).toBe(FORGOTTEN);
});

test.each([
  ["the nearest place that it does not remember", { dx: 0, dy: 0 }, 3],
  ["a farther one that lies along its bearing", { dx: 1, dy: 0 }, 1],
  ["a remembered target", { target: ORIGIN + 2, dx: -1, dy: 0 }, 1],
])("an explorer heads for %s", (_, aim, side) => {
  // A corridor that leaves the view at once in the west, and after a bend in the east.
  const route = new RoutePlanner(
    remember(new SeenCells(120), ["fffff", "ffff9", "55556", "fffff", "fffff"]),
    new TieBreaker(1),
  );
  route.begin(ORIGIN);
  while (route.searching) route.search(aim);
  expect(route.stepFrom(ORIGIN)).toBe(side);
});

test("a bot whose key was carried off waits for it to come back", () => {
  const theft = maze(2);
  const map = { ...theft, walls: theft.packedWalls() };
  const bot = solo(theft, { cooldown: 0 });
  const hideout = theft.exits[0];
  bot.game.walk(2, findRoute(map, theft.starts[1], theft.stands[0], [theft.stands[1], theft.starts[0]]));
  bot.game.walk(2, findRoute(map, theft.stands[0], hideout, [theft.starts[0]]));
  expect(bot.game.hands()).toEqual([null, 1]);

  bot.run(() => bot.game.view(1).things.some(({ kind, owner }) => kind === "stand" && owner === 1));
  bot.game.drop(2);
  bot.run();
  expect(bot.game.events("observers")).toContain("key_returned");
  expect(bot.game.match.outcome).toEqual({ winner: 1, reason: "exit" });
});

test.each([
  ["easy", 1, "n"],
  ["normal", 10, "e"],
  ["normal", 11, "n"],
  ["hard", 11, "e"],
])("a bot of level %s that sees the opponent's key %d steps to the east sets out %s", (level, steps, dir) => {
  // Its own way leads north. A blind alley runs three cells east and three south, and then west along the last row.
  const walls = ["fffafff", "fffafff", "fffafff", "fffc553", "ffffffa", "ffffffa", "d555556"].join("");
  const place = steps > 6 ? { dx: 9 - steps, dy: 3 } : { dx: steps, dy: 0 };
  const things = [{ kind: "key", owner: 2, ...place }];
  const brain = classic.bot({ slot: 1, level, cooldown: 0, seed: 1 });
  brain.hear({ t: "view", ack: 0, radius: 3, walls, ground: "0", things, carrying: null, vision: 0, hint: null }, 0);
  let play;
  while (!play) play = brain.think(brain.due);
  expect(play.dir).toBe(dir);
});

test("a bot that steals puts the key down again", () => {
  const runs = seeds(20).map((seed) => solo(maze(seed), { seed, hints: true }).run());
  expect(runs.map(({ game }) => game.hands()[0])).toEqual(runs.map(() => 1));
  expect(runs.filter(({ plays }) => plays.some(({ t }) => t === "drop")).length).toBeGreaterThan(4);
});

test.each([
  ["normal", "easy"],
  ["hard", "normal"],
])("a %s bot beats a %s one in most matches", (...levels) => {
  const terms = {
    mode: "classic",
    size: TUNING.maps.medium,
    cooldown: TUNING.cooldownMs,
    hints: true,
    items: true,
    levels,
  };
  expect(seeds(40).filter((seed) => playBout(makeMaze, seed, terms).winner === 1).length).toBeGreaterThanOrEqual(30);
});

test("a bot that is refused tries again later, and one that is told the match is over stops", () => {
  const brain = classic.bot({ slot: 1, level: "normal", cooldown: 0, seed: 1 });
  const nextPlay = () => {
    for (;;) {
      const time = brain.due;
      const play = brain.think(time);
      expect(brain.due).toBeGreaterThan(time);
      if (play) return { ...play, time };
    }
  };
  expect(brain.due).toBe(Infinity);
  brain.hear(solo(maze(1)).game.view(1), 0);
  const { time } = nextPlay();
  brain.refused("blocked", time);
  const again = nextPlay();
  expect(again.time).toBeGreaterThan(time);
  brain.refused("wrong_phase", again.time);
  expect(brain.due).toBe(Infinity);
});
