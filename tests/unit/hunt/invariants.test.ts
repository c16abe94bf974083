// Random rounds on real mazes, in which people steer, disconnect, resign and drop in.
import fc from "fast-check";
import { expect, test } from "vitest";
import { SeededRandom } from "../../../modules/match/random";
import { DIRECTIONS, distance, sameCell, STEPS } from "../../../modules/shared/geometry";
import { ROUND, worth } from "../../../modules/shared/hunt";
import { round } from "./field";

const hunts = ({ form }) => form === "minotaur" || form === "raging";
const sum = (values) => values.reduce((total, value) => total + value, 0);

function meddle({ match, players, steer }, random) {
  for (const player of players) {
    const { walker } = player;
    if (random.chance(50)) steer(player, random.pick(DIRECTIONS));
    if (random.below(walker.connected ? 300 : 10) === 0) walker.connected = !walker.connected;
    if (random.below(3000) === 0) match.quit(walker);
  }
  if (random.below(150) === 0) match.admit(Math.min(10, 1 + random.below(players.length + 1)));
}

/** Returns the rules that one tick has broken. `before` and `after` are copies of the walkers, each with its `stride`. */
function faultsOf({ maze, minotaurs }, before, after, events, tick) {
  const faults = [];
  const check = (rule, holds) => holds || faults.push(`${rule}, at tick ${tick}`);
  const present = after.filter(({ absent }) => !absent);
  const wanted = after.filter(({ out }) => !out).length >= 7 ? 2 : 1;
  check("the number of Minotaurs", minotaurs().length === Math.max(0, Math.min(wanted, present.length - 1)));

  for (const [index, now] of after.entries()) {
    const was = before[index];
    const steps = distance(was, now);
    const way = Object.values(STEPS).find(({ dx, dy }) => was.x + dx === now.x && was.y + dy === now.y);
    const scored = sum(events.filter((it) => it.kind === "delivered" && it.slot === now.slot).map((it) => it.value));
    check("no further than the stride", steps <= was.stride);
    check("never through a wall", !way || !(maze.wallsAt(was.x, was.y) & way.wall));
    check("a load of 0 to 5", now.load >= 0 && now.load <= ROUND.fullLoad);
    check("points only by delivery", now.points === was.points + scored);
    check("a delivery is worth its load", scored === 0 || scored === worth(was.load, tick));
    if (!hunts(was) || !hunts(now) || now.absent) continue;
    for (const prey of present.filter(({ form, slot }) => form === "runner" && before[slot - 1].form === "runner")) {
      const passed = sameCell(prey, was) && sameCell(before[prey.slot - 1], now);
      check("nobody meets or passes a Minotaur", !passed && !sameCell(prey, now));
    }
  }
  return faults;
}

test("the keys and Minotaurs keep their number, nobody passes a wall or a Minotaur, and only a delivery scores", () => {
  const kinds = new Set();
  const property = fc.property(fc.nat(), fc.integer({ min: 4, max: 10 }), (seed, playerCount) => {
    const game = round(playerCount, seed);
    const random = new SeededRandom(seed);
    const copy = () => game.players.map(({ walker, stride }) => ({ ...walker, stride }));
    const keyCounts = new Set([game.keys().length]);
    const faults = [];
    for (let tick = 1; tick <= ROUND.ticks; tick++) {
      meddle(game, random);
      const before = copy();
      const events = game.tick();
      faults.push(...faultsOf(game, before, copy(), events, tick));
      keyCounts.add(game.keys().length);
      for (const { kind } of events) kinds.add(kind);
    }
    expect([faults, keyCounts.size]).toEqual([[], 1]);
  });
  fc.assert(property, { seed: 32, numRuns: 20 });
  expect(kinds).toEqual(new Set(["caught", "delivered", "near_miss", "appointed"]));
});
