import fc from "fast-check";
import { expect, test } from "vitest";
import { loadMazeMaker } from "../../../host/maze";
import { classic } from "../../../modules/classic/mode";
import { within } from "../../../modules/shared/geometry";
import { wholeMap } from "../../../modules/match/projection";
import { racing } from "../room/rig";
import { drawnMaze, field } from "./rig";

const makeMaze = loadMazeMaker();
const RUNS = { seed: 32, numRuns: 200 };

const play = fc.oneof(
  { weight: 5, arbitrary: fc.record({ t: fc.constant("move"), dir: fc.constantFrom("n", "e", "s", "w") }) },
  { weight: 1, arbitrary: fc.constant({ t: "drop" }) },
);
const wait = fc.constantFrom(0, 60, 120, 120, 120, 120, 30_000);
const script = fc.array(fc.record({ slot: fc.constantFrom(1, 2), play, wait }), { minLength: 60, maxLength: 200 });

/** Runs a script in a room so small that keys, players and pick-ups run into one another all the time. */
function inCupboard(steps, eachStep) {
  const game = field(drawnMaze("#1ac#", "Av.vB", "#lb2#"), { cooldown: 120, hints: true });
  let time = 0;
  for (const { slot, play, wait } of steps) eachStep(game.at((time += wait)), () => game.play(slot, play));
}

const snapshot = ({ match, told }) =>
  JSON.stringify([
    match.walkers,
    match.timers.due,
    match.outcome,
    match.news,
    wholeMap(match, "classic"),
    told[1].length,
    told[2].length,
    told.observers.length,
  ]);

test("no sequence of commands loses or doubles a key", () => {
  const property = fc.property(script, (steps) =>
    inCupboard(steps, (game, act) => {
      act();
      const owners = [...game.hands().filter(Boolean), ...game.loose("key").map(([owner]) => owner)];
      expect(owners.toSorted()).toEqual([1, 2]);
    }),
  );
  fc.assert(property, RUNS);
});

test("a refused command changes nothing, and nobody hears of it", () => {
  const property = fc.property(script, (steps) =>
    inCupboard(steps, (game, act) => {
      const before = snapshot(game);
      if (act()) expect(snapshot(game)).toBe(before);
    }),
  );
  fc.assert(property, RUNS);
});

test("an observer's map and patches add up to the present state", () => {
  const label = ({ kind, x, y, owner }) => `${kind} ${x} ${y} ${owner}`;
  const property = fc.property(script, (steps) => {
    let things;
    inCupboard(steps, (game, act) => {
      things ??= wholeMap(game.match, "classic").things.map(label);
      act();
      const present = wholeMap(game.match, "classic");
      for (const { players, removed = [], added = [] } of game.told.observers.splice(0).filter(isPatch)) {
        for (const thing of removed) expect(things.splice(things.indexOf(label(thing)), 1)).toEqual([label(thing)]);
        things.push(...added.map(label));
        game.told.players = players;
      }
      expect(things.toSorted()).toEqual(present.things.map(label).toSorted());
      expect(game.told.players).toEqual(present.players);
    });
  });
  const isPatch = (message) => message.t === "patch";
  fc.assert(property, RUNS);
});

test("a view holds exactly the cells and things of its square", () => {
  const property = fc.property(fc.nat(), script, (seed, steps) => {
    const game = field(makeMaze({ width: 16, height: 12, seed, plan: classic.maze }));
    for (const { slot, play } of steps) game.play(slot, play);
    const { maze, walkers: players } = game.match;
    const { radius, walls, things } = game.view(1);
    const square = Array.from({ length: (2 * radius + 1) ** 2 }, (_, index) => {
      const x = players[0].x - radius + (index % (2 * radius + 1));
      const y = players[0].y - radius + Math.floor(index / (2 * radius + 1));
      return x < 0 || y < 0 || x >= maze.width || y >= maze.height ? "-" : maze.wallsAt(x, y).toString(16);
    });
    expect(walls).toBe(square.join(""));
    const near = [...wholeMap(game.match, "classic").things, { ...players[1], kind: "opponent" }]
      .filter((thing) => within(players[0], radius, thing))
      .map(({ kind, x, y }) => `${kind} ${x - players[0].x} ${y - players[0].y}`);
    expect(things.map(({ kind, dx, dy }) => `${kind} ${dx} ${dy}`).toSorted()).toEqual(near.toSorted());
  });
  fc.assert(property, RUNS);
});

test("two worlds that differ only outside a player's square give that player the same bytes", () => {
  // Player 1 is walled into the west, and can see six cells into the gap at most. The east differs in its objects and
  // in what Player 2 does there: stealing and dropping Player 1's key included.
  const west = ["A1v#", "c..#", ".l.#"];
  const east = fc.shuffledSubarray([..."2abvcl..."], { minLength: 9 });
  const world = fc.record({ east, seed: fc.nat(), plays: fc.array(play, { minLength: 80, maxLength: 80 }) });
  const steps = fc.array(fc.record({ play, wait }), { minLength: 30, maxLength: 80 });

  const bytesIn = ({ east, seed, plays }, steps) => {
    const rows = west.map((row, y) => `${row}#####${east.slice(3 * y, 3 * y + 3).join("")}${y ? "#" : "B"}`);
    // Player 2 may not win, and hints are declared exceptions, so both are ruled out.
    const maze = {
      ...drawnMaze(...rows),
      exits: [
        { x: 0, y: 0, dir: "w" },
        { x: -1, y: -1, dir: "e" },
      ],
    };
    const room = racing({ options: { cooldown: 120, seed }, makeMaze: () => maze }, { hints: false });
    steps.forEach(({ play, wait }, index) => {
      room.clock.pass(wait);
      room.second.command(plays[index]);
      room.first.command(play);
    });
    return room.first.texts;
  };
  const property = fc.property(world, world, steps, (one, other, steps) => {
    expect(bytesIn(one, steps)).toEqual(bytesIn(other, steps));
  });
  fc.assert(property, RUNS);
});
