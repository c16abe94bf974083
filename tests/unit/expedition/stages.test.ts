// What lies behind a room's first puzzle, the choice in the cloakroom, and the vault's phases.
import { expect, test } from "vitest";
import { PuzzleSolver } from "../../../modules/expedition/bot/puzzle-solver";
import { Attempt } from "../../../modules/expedition/puzzles/attempt";
import { BALLROOM, CELLAR, PANTRY, ROOF } from "../../../modules/expedition/puzzles/inner";
import { beside } from "../../../modules/expedition/puzzles/tiles";
import { POEMS } from "../../../modules/expedition/puzzles/vault";
import { randomFor } from "../../../modules/expedition/random";
import { mutePlayer } from "../../support/adventurer";
import { outing } from "./rig";

const ROOM_OF = { cloakroom: 0, cellar: 0, roof: 0, pantry: 1, ballroom: 2 };
const at = (id) => (scene) => scene.puzzle === id;
const isSolved = ({ marks }) => marks.includes("solved");

function facing(id, options = {}) {
  const room = ROOM_OF[id];
  const trip = outing(options)
    .visit("cache", 2 * room)
    .visit("cache", 2 * room + 1);
  return trip.visit("room", room).solveUntil(at(id), id === "roof" ? 1 : 0);
}

const deals = (puzzle, count) =>
  Array.from({ length: count }, (_, seed) => new Attempt(puzzle, randomFor(seed, "stages"), mutePlayer()));

/** By trying every move from every state. */
function fewestMoves(attempt) {
  const { device } = attempt.puzzle;
  const reached = new Map([[String(attempt.state), { state: attempt.state, depth: 0 }]]);
  for (const { state, depth } of reached.values()) {
    for (const move of device.inputs(attempt.secret)) {
      const memory = { secret: attempt.secret, state };
      if (device.work(memory, move) === "right") return depth + 1;
      if (!reached.has(String(memory.state)))
        reached.set(String(memory.state), { state: memory.state, depth: depth + 1 });
    }
  }
}

test.each([
  { puzzle: CELLAR, least: 10, most: 10, variety: 12 },
  { puzzle: ROOF, least: 10, most: 11, variety: 50 },
  { puzzle: PANTRY, least: 17, most: 22, variety: 20 },
])("the $puzzle.id takes $least to $most moves, and its hints take no more", ({ puzzle, least, most, variety }) => {
  const attempts = deals(puzzle, 100);
  expect(new Set(attempts.map(({ secret, state }) => secret + state)).size).toBeGreaterThanOrEqual(variety);
  for (const attempt of attempts) {
    const fewest = fewestMoves(attempt);
    expect(fewest).toBeGreaterThanOrEqual(least);
    expect(fewest).toBeLessThanOrEqual(most);
    for (let move = 0; move < fewest; move++) attempt.act(puzzle.device.action, Number(attempt.inspect().answer));
    expect(attempt.solved).toBe(true);
  }
});

test("every floor has exactly one way over all its tiles, so a hint never turns a player from a right one", () => {
  const ways = (tiles, cell) => {
    if (tiles[cell] === "*") return Number(!tiles.includes("."));
    const left = `${tiles.slice(0, cell)}#${tiles.slice(cell + 1)}`;
    const onward = [0, 1, 2, 3].map((dir) => beside(left, 5, cell, dir)).filter((next) => next >= 0);
    return onward.reduce((sum, next) => sum + ways(left, next), 0);
  };
  for (const attempt of deals(BALLROOM, 60)) {
    const scene = {};
    attempt.describe(scene);
    expect(ways(scene.tiles, scene.trail[0])).toBe(1);
  }
});

test("a room is a row of puzzles: it counts as solved after the last, and keeps its place for whoever walks away", () => {
  const trip = facing("pantry");
  expect(trip.scene).toMatchObject({ stage: 2, stages: 2, rooms: 0 });
  const { trays } = trip.solveUntil((scene) => scene.trays[4] === 2).scene;
  expect(trip.visit("landing").visit("room", 1).scene.trays).toEqual(trays);
  expect(trip.solveUntil(isSolved).heard().slice(-2)).toEqual(["pantry.solved", "puzzle.rooms_left 2"]);
  expect([trip.scene.offers, trip.act("go_on")]).toEqual([["look"], ["useless"]]);
});

test("both players get the same inner puzzles, whichever they reach first", () => {
  const other = facing("pantry", { slot: 2 }).visit("cache", 4).visit("cache", 5).visit("room", 2);
  const { tiles, trail } = facing("ballroom").scene;
  expect(other.solveUntil(at("ballroom")).scene).toMatchObject({ tiles, trail });
});

test("buckets are filled, poured until one is full or empty, and emptied", () => {
  const trip = facing("cellar");
  const [small, large] = trip.scene.sizes;
  const levels = (move) => trip.act("pour", move) && trip.scene.levels;
  expect([3, 5, 1].map(levels)).toEqual([
    [0, large],
    [small, large - small],
    [0, large - small],
  ]);
  expect([trip.act("pour", 1), trip.attempt("pour", 6)]).toEqual([["puzzle.no_way"], "malformed"]);
});

test("a larger cheese never goes on a smaller", () => {
  const trip = facing("pantry");
  const { trays } = trip.scene;
  const other = trays.find((tray) => tray !== trays[0]);
  expect([trip.act("shift", 3 * other + trays[0]), trip.scene.trays]).toEqual([["pantry.squashed"], trays]);
});

test("on the floor a step back undoes a step, and a restart undoes them all", () => {
  const trip = facing("ballroom").askForAdvice();
  const step = () => Number(trip.scene.answer);
  trip.act("step", step());
  const [{ trail }, second] = [trip.scene, step()];
  trip.act("step", second);
  expect(trip.act("step", second ^ 2) && trip.scene.trail).toEqual(trail);
  expect(trip.act("restart") && trip.scene.trail).toEqual(trail.slice(0, 1));
});

test.each(["cellar", "roof", "pantry", "ballroom"])("picking the lock gets a player past the %s", (id) => {
  const trip = facing(id);
  for (let pin = 0; pin < 20; pin++) trip.wait(5000).act("pick");
  expect(trip.scene).toMatchObject({ puzzle: id, marks: ["solved"] });
});

function inVault(choice) {
  const trip = facing("cloakroom");
  if (choice) trip.act(choice);
  return trip.winFragments().visit("vault");
}

test.each([
  ["take_boots", "boots", "cellar"],
  ["take_umbrella", "umbrella", "roof"],
])("%s is a fair way on: the %s stay with the player, and the room ends in the %s", (choice, item, next) => {
  const trip = facing("cloakroom");
  expect([trip.act(choice), trip.act("take_boots"), trip.act("go_on")]).toEqual([
    [`found ${item}`, "cloakroom.solved"],
    ["puzzle.done_already"],
    [`${next}.goal`],
  ]);
  expect(trip.solveUntil(isSolved).scene).toMatchObject({ rooms: 1, items: ["sandwich", item] });
});

test("in the vault, boots leave fewer bolts and an umbrella more time", () => {
  const [booted, covered] = ["take_boots", "take_umbrella"].map((choice) => inVault(choice).solveUntil(at("bolts")));
  expect(booted.heard().at(-1)).toBe("bolts.boots");
  expect(booted.scene.strength).toBeLessThan(covered.scene.strength);
  const seconds = [booted, covered].map((trip) => trip.solveUntil(at("chimes")).act("listen") && trip.scene.alarm);
  expect(seconds).toEqual([25, 50]);
});

test("the vault's outer door opens to three fragments in the order that their verses imply", () => {
  const trip = outing().visit("vault");
  expect([trip.heard(), trip.act("hint"), trip.act("go_on")]).toEqual([
    ["vault.locked 3"],
    ["vault.locked 3"],
    ["useless"],
  ]);
  expect(trip.act("arrange", trip.match.rules.inspect(1)[3].answer)).toEqual(["vault.locked 3"]);

  const { fragments, verses } = trip.winFragments().visit("vault").scene;
  const order = POEMS.find((poem) => poem.includes(verses[0])).map((verse) => fragments[verses.indexOf(verse)]);
  expect(trip.act("arrange", order.toReversed().join())).toEqual(["vault.near"]);
  expect([trip.wait(4000).act("arrange", order.join()), trip.player.carrying]).toEqual([["vault.unsealed"], null]);
});

test("behind it one examines, spends a charge, deciphers and repeats a tune in time, and only then has the key", () => {
  const trip = inVault();
  const patterns = new Set();
  trip.solveUntil(({ pattern }) => {
    if (trip.player.carrying === null) patterns.add(pattern);
    return trip.player.carrying !== null;
  });
  expect([...patterns]).toEqual(["meta", "examine", "resources", "cipher", "timed"]);
  expect([trip.heard().at(-1), trip.player.carrying, trip.site("vault")]).toEqual(["vault.solved", 1, undefined]);
  expect([trip.scene.goal, trip.match.rules.guideTarget(trip.match.walkers[0])]).toEqual([
    undefined,
    trip.match.maze.exits[0],
  ]);
});

test("the shutter falls on a slow player, and undoes only the last phase", () => {
  const trip = inVault().solveUntil(at("chimes"));
  const tune = trip.act("listen")[0].split(" ")[1];
  trip.act("press", Number(tune[0]));
  expect(trip.wait(25000).heard()).toContain("puzzle.alarm");
  expect(trip.scene).toMatchObject({ puzzle: "chimes", done: 0, offers: ["listen", "hint", "look"] });
  expect(trip.act("listen")).toEqual([`organ.plays ${tune}`]);
});

test("the bot opens the outer door by its answers alone, in at most four tries", () => {
  const tries = Array.from({ length: 40 }, (_, seed) => {
    const trip = outing({ seed }).winFragments().visit("vault");
    const solver = new PuzzleSolver();
    let count = 0;
    for (; !trip.scene.marks.includes("solved"); count++) {
      const { action, arg } = solver.next({ ...trip.wait(5000).scene, verses: [], answer: undefined });
      for (const line of trip.act(action, arg)) solver.hear({ line });
    }
    return count;
  });
  expect([Math.min(...tries), Math.max(...tries)]).toEqual([1, 4]);
});
