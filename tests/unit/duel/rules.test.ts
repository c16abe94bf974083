import { expect, test } from "vitest";
import { duel } from "../../../modules/duel/mode";
import { DUEL } from "../../../modules/duel/tuning";
import { TUNING } from "../../../modules/tuning";
import { drawnMaze, field } from "../match/rig";

/** One long corridor, with these marks at these columns. Everything else is out of the way. */
function street(marks = {}, hints = false) {
  const places = { A: 0, a: 20, 1: 30, 2: 60, b: 70, B: 99, ...marks };
  const row = Array(100).fill(".");
  for (const [mark, columns] of Object.entries(places)) for (const x of [columns].flat()) row[x] = mark;
  const game = field(drawnMaze(row.join("")), { rules: duel.rules, hints });
  let time = 0;
  const self = {
    ...game,
    wait: (ms) => game.at((time += ms)) && self,
    /** Walks to a column, a step to each 100 ms. */
    go(slot, x) {
      while (self.x(slot) !== x) {
        game.walk(slot, self.x(slot) < x ? "e" : "w");
        self.wait(100);
      }
      return self;
    },
    use(slot, action) {
      const refusal = game.play(slot, { t: "act", action });
      self.wait(0);
      return refusal;
    },
    putDown: (slot) => game.drop(slot) ?? self.wait(0),
    x: (slot) => game.place(slot)[0],
    scene: (slot) => game.told[slot].findLast(({ t }) => t === "scene").scene,
  };
  return self;
}

test("the rival's key is news once, and who has a key stays in both scenes", () => {
  const game = street().go(2, 70);
  expect([game.events(1), game.events(2)]).toEqual([["rival_key"], ["pickup"]]);
  for (const slot of [1, 2]) expect(game.scene(slot)).toMatchObject({ keys: [false, true], crown: 2 });
  expect(game.putDown(2).scene(1).keys).toEqual([false, false]);
  expect(game.go(2, 71).go(2, 70).scene(1).keys).toEqual([false, true]);
  expect(game.events(1)).toEqual(["rival_key"]);
});

test("no defeat comes unannounced: the alarm sounds seven cells from the door, and again after a straying", () => {
  const game = street().go(2, 99 - DUEL.nearDoor - 1);
  expect(game.events(1)).toEqual(["rival_key"]);
  expect(game.go(2, 99 - DUEL.nearDoor).scene(1).near).toEqual([false, true]);
  game.go(2, 99 - DUEL.strayedFromDoor).go(2, 95);
  expect(game.events(1)).toEqual(["rival_key", "rival_door"]);
  game.go(2, 99 - DUEL.strayedFromDoor - 1).go(2, 95);
  expect(game.events(1)).toEqual(["rival_key", "rival_door", "rival_door"]);
});

test("a rival at their door with no key sets off no alarm", () => {
  expect(street({ b: 50 }).go(2, 99).events(1)).toEqual([]);
});

test("a walking rival is heard from ten cells, not while in sight, and leaves no trail on stopping", () => {
  const game = street();
  const heardFrom = (x) => game.go(2, x).wait(DUEL.bearingMs).scene(1).heard;
  expect([41, 40, 34, 33, 26].map(heardFrom)).toEqual([undefined, "e", "e", undefined, "w"]);
  expect(game.wait(DUEL.stepSoundsMs).scene(1).heard).toBeUndefined();
  expect(game.match.timers.due).toBe(Infinity);
});

test("a theft is a secret until the stand is seen bare; then the owner is led, and the thief is told", () => {
  const game = street({ 1: 5, 2: 22 }).go(2, 20).go(2, 50).putDown(2).go(2, 55);
  expect([game.events(1), game.scene(1).chase, game.view(1).guide]).toEqual([[], undefined, undefined]);
  game.go(1, 17);
  expect([game.events(1), game.events(2).at(-1)]).toEqual([["stand_bare"], "theft_worked"]);
  expect([game.scene(1), game.scene(2)]).toMatchObject([{ chase: "hunter", lead: "e" }, { chase: "thief" }]);
  expect(game.view(1).guide).toBe("e");
  expect(game.go(1, 50).hands()).toEqual([1, null]);
  expect([game.scene(1).chase, game.scene(2).chase, game.view(1).guide]).toEqual([undefined, undefined, undefined]);
});

test("the lead follows a thief who carries the key, and turns home with a key that returns", () => {
  const game = street({ 1: 5, 2: 22 }).go(2, 20).go(2, 60).go(1, 40);
  expect(game.wait(DUEL.bearingMs).scene(1).lead).toBe("e");
  game.putDown(2).wait(TUNING.keyReturnMs);
  expect([game.scene(1).lead, game.scene(1).chase]).toEqual(["w", undefined]);
});

test("a key that its owner put down is no theft", () => {
  const game = street().go(1, 20).go(1, 25).putDown(1).go(1, 20);
  expect([...game.events(1), ...game.events(2)].filter((kind) => /stand_bare|theft/.test(kind))).toEqual([]);
});

test("a player keeps one spark, and the crowned get none", () => {
  const game = street({ s: [32, 34, 72] })
    .go(1, 34)
    .go(2, 72);
  expect([game.scene(1).spark, game.scene(2).spark]).toEqual([true, false]);
  expect(game.match.maze.fixtures().flatMap(({ kind, x }) => (kind === "spark" ? x : []))).toEqual([34, 72]);
});

test("a use that is not on offer is refused, and the spark is kept", () => {
  const game = street({ s: 32 });
  expect([game.use(1, "rocket"), game.use(1, "wait")]).toEqual(["no_use", "forbidden"]);
  expect([game.go(1, 32).use(1, "gust"), game.scene(1).offers]).toEqual(["no_use", ["rocket"]]);
});

test("a rocket flies towards the key, and more than twice as far from behind", () => {
  const flight = (rivalAt) => {
    const game = street({ 1: 50, s: 49 }).go(1, 49).go(2, rivalAt);
    return [game.use(1, "rocket"), 49 - game.x(1), game.scene(1).spark];
  };
  expect([flight(61), flight(70)]).toEqual([
    [undefined, DUEL.rocket, false],
    [undefined, DUEL.rocketFromBehind, false],
  ]);
});

test("a rocket lands short of the door, so the alarm comes first", () => {
  const game = street({ s: 29 }).go(2, 70).go(1, 10);
  game.use(1, "rocket");
  expect([game.x(1), game.events(2).at(-1)]).toEqual([DUEL.rocketShortOfDoor, "rival_door"]);
});

test("a rocket does not give an unnoticed theft away", () => {
  const game = street({ 1: 6, s: 5, a: 40, 2: 42 }).go(2, 40).go(2, 60).go(1, 5);
  expect([game.use(1, "rocket"), game.x(1), game.events(1).includes("stand_bare")]).toEqual([undefined, 10, false]);
});

test("thief and hunter go on foot", () => {
  const game = street({ 1: 5, s: [6, 21], 2: 22 })
    .go(2, 20)
    .go(2, 50)
    .go(1, 17);
  expect([game.use(1, "rocket"), game.use(2, "rocket")]).toEqual(["no_use", "no_use"]);
  expect(game.putDown(2).use(2, "rocket")).toBeUndefined();
});

test.each([
  [80, DUEL.gust],
  [95, DUEL.gustNearDoor],
])("a gust at a leader in column %d blows their key %d steps back, and leads them to it", (x, steps) => {
  const game = street({ s: 31 }).go(1, 31).go(2, x);
  expect(game.use(1, "gust")).toBeUndefined();
  expect(game.loose("key")).toContainEqual([2, x - steps, 0]);
  expect([game.events(2).slice(-2), game.scene(2).lead]).toEqual([["gusted", "drop"], "w"]);
});

test("a leader bears two gusts, and no third", () => {
  const game = street({ s: [31, 32, 33] }).go(2, 85);
  const answers = [31, 32, 33].map((x) => {
    const answer = game.go(1, x).use(1, "gust");
    game.go(2, 65).go(2, 85);
    return answer;
  });
  expect(answers).toEqual([undefined, undefined, "no_use"]);
  expect(game.scene(1)).toMatchObject({ offers: ["rocket"], blownOut: true });
});

test("the guides come after 150 s and 90 s, and only with hints on", () => {
  const game = street({}, true);
  expect([game.wait(149_999).view(1).guide, game.wait(1).view(1).guide]).toEqual([undefined, "w"]);
  expect([game.go(2, 70).wait(89_899).view(2).guide, game.wait(1).view(2).guide]).toEqual([undefined, "e"]);
  expect(street().wait(600_000).view(1).guide).toBeUndefined();
});

test("the crown passes to whoever alone is near their door", () => {
  const game = street().go(2, 70).go(1, 20);
  expect([game.scene(1).crown, game.go(1, 7).scene(1).crown, game.go(2, 95).scene(1).crown]).toEqual([2, 1, 1]);
});
