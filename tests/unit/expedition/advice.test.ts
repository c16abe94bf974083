// Advice can be trusted, whatever has gone before.
import { expect, test } from "vitest";
import { randomFor } from "../../../modules/expedition/random";
import { bearing, sameCell } from "../../../modules/shared/geometry";
import { antics, check, romp, seeds, SITES } from "./antics";
import { obey } from "./obedience";
import { outing } from "./rig";

const ARGS = [0, 1, 2, 3, 4, 5, 6, 7, 13, "event", "0000", "sock,magnet", "sea,volcano,rooms"];

/** Presses whatever is on offer. */
function fumble(trip, random, presses) {
  for (let press = 0; press < presses; press++) {
    trip.attempt(random.pick(trip.scene.offers), random.pick(ARGS));
    trip.wait(random.below(2500));
  }
}

function anywhereDry({ match: { maze } }, random) {
  for (;;) {
    const cell = { x: random.below(maze.width), y: random.below(maze.height) };
    if (maze.groundAt(cell.x, cell.y) <= "9" && !maze.fixtureAt(cell.x, cell.y)) return cell;
  }
}

function takeKey(trip) {
  trip.winFragments().match.rules.skip(1, "vault");
  return trip.stepOnto(trip.site("key"));
}

/** Each leads deep into one part of the game, where blind antics seldom get. */
const PLIGHTS = [
  () => undefined,
  function inTheAir(trip, random) {
    trip
      .equip(1 + random.below(2))
      .visit("volcano")
      .acts("board open_lid load light");
    for (let turns = random.below(13); turns > 0; turns--) trip.act("wait");
    fumble(trip, random, random.below(12));
  },
  function onALedge(trip, random) {
    trip
      .equip(1 + random.below(2))
      .visit("fuel", 1)
      .visit("volcano");
    trip.acts(`board open_lid load light ${"wait ".repeat(random.pick([6, 12]))}land tie leave`);
    fumble(trip, random, random.below(25));
  },
  function atSea(trip, random) {
    if (random.chance(50)) trip.visit("whistle");
    trip.visit("landing").walk("e");
    for (let legs = random.below(9); legs > 0 && trip.scene.at; legs--) {
      const dir = random.pick([..."neesw"]);
      for (let strokes = random.below(6); strokes >= 0; strokes--) trip.wait(300).move(dir);
      trip.attempt(random.pick(["whistle", "mount", "dismount", "guide"]));
    }
  },
  function inAnInnerPuzzle(trip, random) {
    const room = random.below(3);
    trip
      .visit("cache", 2 * room)
      .visit("cache", 2 * room + 1)
      .visit("room", room);
    trip.solveUntil(({ stage, stages }) => stage === stages, random.below(2));
    fumble(trip, random, random.below(60));
  },
  function inTheVault(trip, random) {
    const phase = 1 + random.below(5);
    trip
      .winFragments()
      .visit("vault")
      .solveUntil(({ stage }) => stage === phase);
    fumble(trip, random, random.below(20));
  },
  function robbed(trip, random) {
    const { match, game } = takeKey(trip).stepOnto(anywhereDry(trip, random));
    game.drop(1);
    match.rules.journeys[0].player.teleportTo(anywhereDry(trip, random));
    match.rules.journeys[1].player.teleportTo(trip.site("key"));
    const { x, y, width, height } = trip.sea;
    const inTheSea = { x: x + random.below(width), y: y + random.below(height) };
    match.rules.journeys[1].player.teleportTo(random.chance(30) ? inTheSea : anywhereDry(trip, random));
    if (random.chance(50)) game.drop(2);
  },
  function withTheWrongKey(trip) {
    trip.match.rules.skip(2, "vault");
    trip.stepOnto(trip.site("key", 0, 2));
  },
  function drownedWithTheKey(trip) {
    takeKey(trip).stepOnto({ x: trip.sea.x - 1, y: trip.sea.y });
    while (!trip.scene.busy) trip.move("e");
  },
];

function finishesAfterMistakes(runs) {
  check(runs, seeds, antics([...SITES, ["volcano"], ["landing"]]), (seed, stretches) => {
    const random = randomFor(seed, "rooms");
    const trip = outing({ seed, mazeSeed: seed, map: random.chance(10) ? "full" : "short" });
    const plight = random.pick(PLIGHTS);
    plight(trip, random);
    if (plight === PLIGHTS[0] || random.chance(30)) romp(trip, stretches);
    const outcome = obey(trip, (count) => random.below(count));
    expect(outcome, `${plight.name} ${JSON.stringify(trip.scene)}`).toEqual({ winner: 1, reason: "exit" });
  });
}

test("after any mistakes, losses and thefts, obeying the third hint and the arrow wins", () =>
  finishesAfterMistakes(25));

test("the same holds over 500 seeds", { tags: ["long"] }, () => finishesAfterMistakes(500));

test("the arrow keeps to its room, though the way there passes nearer to another", () => {
  const trip = outing();
  while (trip.visit("whistle").scene.goal !== "room") trip.act("guide");
  const { goalVariant } = trip.scene;
  for (const cache of [0, 1, 2, 3, 4, 5]) {
    expect(trip.visit("cache", cache).scene.goal).toBe("room");
    expect(trip.scene.goalVariant).toBe(goalVariant);
  }
});

test("the arrow gives no theft away: it leads to where the key was left, then to the stand, then to the thief", () => {
  const trip = takeKey(outing());
  const { match, game } = trip;
  const [spot, den] = [trip.site("whistle"), trip.site("matches")];
  trip.stepOnto(spot).game.drop(1);
  const pointsAt = (cell) => sameCell(match.rules.guideTarget(match.walkers[0]), cell);
  expect(trip.visit("landing") && pointsAt(spot)).toBe(true);
  match.rules.journeys[1].player.teleportTo(spot);
  match.rules.journeys[1].player.teleportTo(den);
  expect([match.walkers[1].carrying, pointsAt(spot)]).toEqual([1, true]);
  const [stand] = match.maze.stands;
  // The sea lies between them, and the arrow leads round it.
  const towards = (cell) => bearing(trip.player, match.rules.journeys[0].sea.wayTo(cell));
  expect(trip.stepOnto(spot).view.guide).toBe(towards(stand));
  trip.stepOnto(stand);
  expect(towards(den)).toBeDefined();
  expect(game.view(1).guide).toBe(towards(den));
});
