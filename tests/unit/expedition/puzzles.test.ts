import { expect, test } from "vitest";
import { TIERS } from "../../../modules/expedition/puzzles/catalogue";
import { drawPuzzles } from "../../../modules/expedition/puzzles/rooms";
import { POEMS, VAULT } from "../../../modules/expedition/puzzles/vault";
import { WORDS } from "../../../modules/expedition/puzzles/words";
import { mutePlayer, seedWith } from "../../support/adventurer";
import { outing } from "./rig";

const PUZZLES = TIERS.flat();

/** In the puzzle's room, having searched so many of its caches. */
function facing(id, caches = 0) {
  const room = TIERS.findIndex((tier) => tier.some((puzzle) => puzzle.id === id));
  const trip = outing({ seed: seedWith(id) });
  for (let cache = 0; cache < caches; cache++) trip.visit("cache", 2 * room + cache);
  return Object.assign(trip.visit("room", room), { answer: () => trip.match.mode.inspect(1)[room].answer });
}

const pressAll = (trip, keys, action = "press") => [...keys].map((key) => trip.act(action, Number(key))).at(-1);
const shifted = (code, places) => [...code].map((digit, at) => (at < places ? (+digit + 1) % 10 : digit)).join("");

test("each match draws an easy, a middling and a hard pattern, the same for both, and all eleven are in use", () => {
  const { mode } = outing({ seed: 77 }).match;
  expect(mode.inspect(1)).toEqual(mode.inspect(2));
  expect(mode.inspect(1).map(({ puzzle }) => TIERS.findIndex((tier) => tier.some(({ id }) => id === puzzle)))).toEqual([
    0, 1, 2, -1,
  ]);
  expect(new Set([...PUZZLES, VAULT].map(({ pattern }) => pattern)).size).toBe(11);
});

test("codes, sequences and layouts come from the seed", () => {
  const attempts = Array.from({ length: 300 }, (_, seed) => drawPuzzles(seed, mutePlayer())).flat();
  const variety = (id) => new Set(attempts.filter(({ puzzle }) => puzzle.id === id).map(({ secret }) => secret)).size;
  expect(["study", "cloakroom"].map(variety)).toEqual([6, 2]);
  for (const id of ["safe", "organ", "boiler", "scroll", "gallery", "robot"]) expect(variety(id)).toBeGreaterThan(20);
});

test("examine: the right thing reveals a button, and a miss takes time", () => {
  const trip = facing("study", 1);
  const hiding = Number(trip.scene.clue);
  expect([trip.scene.offers, trip.act("push_button")]).toEqual([["examine", "look"], ["useless"]]);
  expect(trip.act("examine", hiding > 0 ? hiding - 1 : 1)).toEqual(["study.near"]);
  expect(trip.attempt("examine", hiding)).toBe("busy");
  expect(trip.wait(3000).act("examine", hiding)).toEqual(["study.button"]);
  expect(trip.act("push_button")).toEqual(["study.solved", "puzzle.rooms_left 2"]);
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
  expect(facing("well", 1).act("combine", pair)).toEqual(["useless"]);
});

test("password: each cache gives half of the code, and three misses jam the keypad briefly", () => {
  const trip = facing("safe", 2);
  const code = trip.scene.clue;
  expect(facing("safe", 1).scene.clue).toBe(`${code.slice(0, 2)}??`);
  expect([1, 4, 3].map((places) => trip.act("enter", shifted(code, places)))).toEqual([
    ["safe.near 3"],
    ["puzzle.wrong"],
    ["puzzle.wrong", "puzzle.jammed", "safe.hint1"],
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

test("branch: the choice matters later, and the wrong one leads the long way", () => {
  const [right, wrong] = [facing("cloakroom", 1), facing("cloakroom", 1)];
  const gear = right.scene.clue === "0" ? ["boots", "umbrella"] : ["umbrella", "boots"];
  expect(right.acts(`take_${gear[0]} go_on`)).toContain("cloakroom.solved");
  expect([wrong.acts(`take_${gear[1]} go_on`), wrong.act(`take_${gear[0]}`)]).toEqual([
    ["cloakroom.near"],
    ["useless"],
  ]);
  for (let yards = 0; yards < 5; yards++) expect(wrong.wait(4000).act("crawl")).toEqual(["cloakroom.crawling"]);
  expect(wrong.wait(4000).act("crawl")).toContain("cloakroom.solved");
});

test("timed: the alarm warns, then undoes the work; in time, it never rings", () => {
  const trip = facing("boiler", 2);
  trip.act("pull_lever");
  expect([pressAll(trip, trip.scene.clue), trip.scene.alarm]).toEqual([["boiler.quiet"], 15]);
  expect(trip.wait(15000).heard()).toEqual(["puzzle.alarm_warning 10", "puzzle.alarm_warning 5", "puzzle.alarm"]);
  expect(trip.scene).toMatchObject({ marks: [], done: 0, offers: ["pull_lever", "look"] });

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
  for (let turns = 0; turns < 6 && trip.scene.rooms === 0; turns++) {
    expect(trip.scene.grid[trip.scene.beam.at(-1)]).not.toBe("*");
    trip.act("turn", Number(trip.answer()));
  }
  expect([trip.scene.grid[trip.scene.beam.at(-1)], trip.scene.beam[0], trip.scene.rooms]).toEqual(["*", 10, 1]);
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

test("meta: the vault opens to three fragments in the order that their verses imply, and gives up the key", () => {
  const trip = outing().visit("vault");
  expect([trip.heard(), trip.player.hand]).toEqual([["vault.locked 3"], null]);
  expect(trip.act("arrange", trip.match.mode.inspect(1)[3].answer)).toEqual(["vault.locked 3"]);

  const { fragments, verses } = trip.winFragments().visit("vault").scene;
  const [first, second, third] = POEMS.find((poem) => poem.includes(verses[0])).map(
    (verse) => fragments[verses.indexOf(verse)],
  );
  expect(trip.act("arrange", [third, second, first].join())).toEqual(["vault.near"]);
  expect(trip.wait(4000).act("arrange", [first, second, third].join())).toEqual(["vault.solved"]);
  expect([trip.player.hand, trip.site("vault"), trip.scene.goal]).toEqual([1, undefined, undefined]);
});

test.each(PUZZLES.map(({ id }) => id))("%s states its goal, and its clues alone lead to its confirmation", (id) => {
  const trip = facing(id);
  expect([trip.heard(), trip.act("look")]).toEqual([[`${id}.goal`], [`${id}.goal`]]);
  expect(trip.finishByBot()).toMatchObject({ winner: 1 });
  expect(trip.heard()).toContain(`${id}.solved`);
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
  expect(trip.match.mode.inspect(1).map(({ failures }) => failures)).toEqual([0, 0, 0, 0]);
});

test("a developer can inspect and skip one player's puzzle", () => {
  const trip = facing("safe", 2);
  const { mode } = trip.match;
  expect(mode.inspect(1)[1]).toEqual({ puzzle: "safe", solved: false, answer: trip.scene.clue, failures: 0 });
  for (const room of [0, 1, 2, 2]) mode.skip(1, room);
  expect(trip.scene).toMatchObject({ rooms: 3, fragments: ["rooms"] });
  expect(mode.inspect(2).some(({ solved }) => solved)).toBe(false);
});
