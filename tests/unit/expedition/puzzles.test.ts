import { expect, test } from "vitest";
import { TIERS } from "../../../modules/expedition/puzzles/catalogue";
import { drawPuzzles } from "../../../modules/expedition/puzzles/rooms";
import { WORDS } from "../../../modules/expedition/puzzles/words";
import { mutePlayer, seedWith } from "../../support/adventurer";
import { outing } from "./rig";

const PUZZLES = TIERS.flat();

/** In the puzzle's room, having searched so many of its caches. */
function facing(id, caches = 0) {
  const room = TIERS.findIndex((tier) => tier.some((puzzle) => puzzle.id === id));
  const trip = outing({ seed: seedWith(id) });
  for (let cache = 0; cache < caches; cache++) trip.visit("cache", 2 * room + cache);
  return Object.assign(trip.visit("room", room), { answer: () => trip.match.rules.inspect(1)[room].answer });
}

const pressAll = (trip, keys, action = "press") => [...keys].map((key) => trip.act(action, Number(key))).at(-1);
const shifted = (code, places) => [...code].map((digit, at) => (at < places ? (+digit + 1) % 10 : digit)).join("");

test("each match draws an easy, a middling and a hard pattern, the same for both", () => {
  const { rules: mode } = outing({ seed: 77 }).match;
  expect(mode.inspect(1)).toEqual(mode.inspect(2));
  expect(mode.inspect(1).map(({ puzzle }) => TIERS.findIndex((tier) => tier.some(({ id }) => id === puzzle)))).toEqual([
    0, 1, 2, -1,
  ]);
});

test("codes, sequences and layouts come from the seed", () => {
  const attempts = Array.from({ length: 300 }, (_, seed) => drawPuzzles(seed, mutePlayer())).flat();
  const variety = (id) => new Set(attempts.filter(({ puzzle }) => puzzle.id === id).map(({ secret }) => secret)).size;
  expect(variety("study")).toBe(6);
  for (const id of ["safe", "organ", "boiler", "scroll", "gallery", "robot"]) expect(variety(id)).toBeGreaterThan(20);
});

test("examine: the right thing reveals a button, and a miss takes time", () => {
  const trip = facing("study", 1);
  const hiding = Number(trip.scene.clue);
  expect([trip.scene.offers, trip.act("push_button")]).toEqual([["examine", "hint", "look"], ["useless"]]);
  expect(trip.act("examine", hiding > 0 ? hiding - 1 : 1)).toEqual(["study.near"]);
  expect(trip.attempt("examine", hiding)).toBe("busy");
  expect(trip.wait(3000).act("examine", hiding)).toEqual(["study.button"]);
  expect(trip.act("push_button")).toEqual(["study.solved"]);
});

test("lock: steps gather at a hub, so the gate wants both of its items", () => {
  expect([0, 1, 2].map((caches) => facing("gate", caches).act("unlock")[0])).toEqual([
    "gate.locked",
    "gate.near",
    "gate.solved",
  ]);
});

test("a lock also opens slowly to a pick", () => {
  const trip = facing("gate");
  for (let pins = 1; pins < 8; pins++) {
    expect(trip.act("pick")).toEqual(["gate.picking"]);
    expect(trip.scene).toMatchObject({ done: pins, total: 8, busy: "working" });
    trip.wait(4000);
  }
  expect(trip.act("pick")).toContain("gate.solved");
});

test.each(["magnet,string", "string,magnet"])("combine: steps chain in a line, from %s to a rod", (pair) => {
  const trip = facing("well", 2);
  expect([trip.act("fish"), trip.act("combine", "sock,magnet")]).toEqual([["well.too_deep"], ["well.near"]]);
  expect(trip.act("combine", pair)).toEqual(["well.rod"]);
  expect(trip.scene.items).toEqual(["sandwich", "sock", "rod"]);
  expect(trip.act("fish")).toContain("well.solved");
  expect(facing("well", 1).act("combine", pair)).toEqual(["well.near"]);
});

test("password: each cache gives half of the code, and three misses jam the keypad briefly", () => {
  const trip = facing("safe", 2);
  const code = trip.scene.clue;
  expect(facing("safe", 1).scene.clue).toBe(`${code.slice(0, 2)}??`);
  expect([1, 4, 3].map((places) => trip.act("enter", shifted(code, places)))).toEqual([
    ["safe.near 3"],
    ["safe.wrong"],
    ["safe.near 1", "puzzle.jammed", "safe.hint1"],
  ]);
  expect(trip.wait(9999).act("enter", code)).toEqual(["puzzle.jammed"]);
  expect(trip.wait(1).heard()).toEqual(["puzzle.unjammed"]);
  expect(trip.act("enter", code)).toContain("safe.solved");
});

test("sequence: progress shows, and a late slip is a near miss that starts it again", () => {
  const trip = facing("organ");
  const tune = trip.act("listen")[0].split(" ")[1];
  expect([pressAll(trip, tune.slice(0, 4)), trip.scene.done, trip.scene.total]).toEqual([["puzzle.progress"], 4, 5]);
  expect([trip.act("press", (+tune[4] + 1) % 4), trip.scene.done]).toEqual([["organ.near"], 0]);
  expect(pressAll(trip, tune)).toContain("organ.solved");
});

test("timed: the alarm warns, then undoes the work; in time, it never rings", () => {
  const trip = facing("boiler", 2);
  trip.act("pull_lever");
  expect([pressAll(trip, trip.scene.clue), trip.scene.alarm]).toEqual([["boiler.quiet"], 15]);
  expect(trip.wait(15000).heard()).toEqual(["puzzle.alarm_warning 10", "puzzle.alarm_warning 5", "puzzle.alarm"]);
  expect(trip.scene).toMatchObject({ marks: [], done: 0, offers: ["pull_lever", "hint", "look"] });

  expect(trip.acts("pull_lever slam_hatch")).toEqual(["boiler.steam"]);
  pressAll(trip, trip.scene.clue);
  expect(trip.wait(14999).act("slam_hatch")).toContain("boiler.solved");
  expect(trip.wait(30000).heard()).toEqual([]);
});

test("cipher: the shift that the clue implies decodes a Russian word", () => {
  const trip = facing("scroll", 1);
  const { letters, clue } = trip.scene;
  const shift = (letters[0] - Number(clue) + 32) % 32;
  expect(WORDS).toContainEqual(letters.map((letter) => (letter - shift + 32) % 32));
  expect(String.fromCharCode(...WORDS[0].map((letter) => letter + "А".charCodeAt(0)))).toBe("КАПУСТА");
  expect(trip.act("decode", (shift + 2) % 32)).toEqual(["scroll.near"]);
  expect(trip.wait(2000).act("decode", shift)).toContain("scroll.solved");
});

test("mirrors: one puzzle mixes patterns, so the bulb comes first and then the beam", () => {
  const dark = facing("gallery");
  expect([dark.act("fit_bulb"), dark.scene.beam]).toEqual([["gallery.dark"], undefined]);

  const trip = facing("gallery", 1);
  trip.act("fit_bulb");
  for (let turns = 0; turns < 6 && !trip.scene.marks.includes("solved"); turns++) {
    expect(trip.scene.grid[trip.scene.beam.at(-1)]).not.toBe("*");
    trip.act("turn", Number(trip.answer()));
  }
  expect([trip.scene.grid[trip.scene.beam.at(-1)], trip.scene.beam[0], trip.scene.offers[0]]).toEqual([
    "*",
    10,
    "go_on",
  ]);
});

test("resources: each tool spends its own cost, and a flat battery is charged again", () => {
  const trip = facing("robot");
  const { charge, strength } = trip.scene;
  pressAll(trip, "01", "strike");
  expect(trip.scene).toMatchObject({ charge: charge - 2 - 3, strength: strength - 3 - 5 });
  while (trip.scene.charge < charge) trip.act("strike", 0);
  expect(trip.scene).toMatchObject({ strength, marks: [] });
  expect(pressAll(trip, trip.answer(), "strike")).toContain("robot.solved");
});

test.each(PUZZLES.map(({ id }) => id))("%s states its goal, and its clues alone lead to its confirmation", (id) => {
  const trip = facing(id);
  expect([trip.heard(), trip.act("look")]).toEqual([[`${id}.goal`], [`${id}.goal`]]);
  expect(
    facing(id, 2)
      .solveUntil(({ marks }) => marks.includes("solved"))
      .heard(),
  ).toContain(`${id}.solved`);
});

test("every third failure unlocks a stronger hint, and only the last gives the answer", () => {
  const trip = facing("scroll");
  const hints = Array.from({ length: 9 }, () => trip.wait(2000).act("decode", 0)[1] ?? "-");
  expect(hints.join()).toBe(`-,-,scroll.hint1,-,-,scroll.hint2,-,-,scroll.hint3 ${trip.answer()}`);
  expect([trip.scene.hint, trip.wait(2000).act("look")]).toEqual([3, ["scroll.goal", hints[8]]]);
});

test("the scene alone tells the last hint's answer, once it is unlocked", () => {
  const trip = facing("scroll");
  const told = Array.from({ length: 9 }, () => trip.wait(2000).act("decode", 0) && trip.scene.answer);
  expect(told).toEqual([...Array(8).fill(undefined), trip.answer()]);
});

test("the scene alone tells the boiler's seconds left", () => {
  const trip = facing("boiler");
  trip.act("pull_lever");
  const whole = trip.scene.alarm;
  expect(trip.wait(1000 * (whole - 2)).scene.alarm).toBe(2);
});

test.each([
  ["study", "examine", [6, -1, 0.5, "0", undefined]],
  ["safe", "enter", ["123", "12345", "12a4", 1234]],
  ["well", "combine", ["magnet", "magnet,string,sock", 1]],
  ["gallery", "turn", [25, "length"]],
])("a misshapen argument in the %s is refused, and is no failure", (id, action, args) => {
  const trip = facing(id, 2);
  for (const arg of args) expect(trip.attempt(action, arg)).toBe("malformed");
  expect(trip.match.rules.inspect(1).map(({ failures }) => failures)).toEqual([0, 0, 0, 0]);
});

test("a developer can inspect and skip one player's puzzle", () => {
  const trip = facing("safe", 2);
  const { rules: mode } = trip.match;
  expect(mode.inspect(1)[1]).toEqual({ puzzle: "safe", solved: false, answer: trip.scene.clue, failures: 0 });
  for (const room of [0, 1, 2, 2]) mode.skip(1, room);
  expect(trip.wait(0).scene).toMatchObject({ rooms: 3, fragments: ["rooms"] });
  expect(mode.inspect(2).some(({ solved }) => solved)).toBe(false);
});

test("a hint can be asked for, and each after the first must be waited for", () => {
  const trip = facing("safe");
  expect([trip.act("hint"), trip.wait(3000).act("hint")]).toEqual([["safe.hint1"], ["hint.later 5"]]);
  expect([trip.wait(5000).act("hint"), trip.scene.answer]).toEqual([["safe.hint2"], undefined]);
  expect(trip.wait(16000).act("hint")).toEqual([`safe.hint3 ${trip.answer()}`]);
  expect([trip.scene.offers, trip.scene.advice, trip.scene.goal]).toEqual([["enter", "look"], "enter", "room"]);
});

test("no turn of a mirror is called wrong, and no blow that dooms the robot is called right", () => {
  const gallery = facing("gallery", 1);
  gallery.act("fit_bulb");
  const mirrors = [...gallery.scene.grid].flatMap((sign, cell) => ("/\\".includes(sign) ? [cell, cell] : []));
  expect(mirrors.flatMap((cell) => gallery.act("turn", cell))).not.toContain("puzzle.wrong");
  expect(facing("robot").act("strike", 0)).toEqual(["puzzle.moved"]);
});

test("the third hint tells what is left to do, not what there was at first", () => {
  const organ = facing("organ").askForAdvice();
  const tune = organ.scene.answer;
  pressAll(organ, tune.slice(0, 2));
  expect(organ.scene.answer).toBe(tune.slice(2));

  const robot = facing("robot").askForAdvice();
  while (robot.scene.advice === "strike" && robot.scene.marks.length === 0) robot.act("strike", 0);
  expect([robot.scene.advice, robot.scene.answer]).toEqual(["restart", undefined]);
});

test("a room that has been read takes the guide, for its caches and then for itself", () => {
  const trip = outing({ seed: seedWith("gate", "safe") })
    .visit("volcano")
    .visit("room", 1);
  const leads = () => [trip.scene.goal, trip.scene.goalVariant];
  const first = trip.scene.goalVariant;
  expect([trip.scene.goal, first >> 1]).toEqual(["cache", 1]);
  expect(trip.visit("cache", first) && leads()).toEqual(["cache", first ^ 1]);
  expect(trip.visit("cache", first ^ 1) && leads()).toEqual(["room", 1]);
  expect(["matches", "rope", "fuel"]).toContain(trip.visit("volcano").scene.goal);
  expect(trip.visit("room", 0).scene.goal).toBe("cache");
});
