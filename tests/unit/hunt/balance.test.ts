import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../../host/paths";
import { measure, roundsFor } from "../../../scripts/balance/hunt/figures";
import { Notes } from "../../../scripts/balance/hunt/notes";
import { friendOf, guard, hider, volunteer } from "../../../scripts/balance/hunt/strategies";
import { readOptions } from "../../../scripts/balance/options";

const viewOf = (status, things = []) => ({
  things,
  status: { tick: 0, dx: 0, dy: 0, form: "runner", load: 0, points: [0, 0], minotaurs: [], ...status },
});
const other = (owner, form, dx = 4) => ({ kind: "opponent", dx, dy: 0, owner, form });

function notesOf(views) {
  const notes = new Notes(1);
  for (const view of views) notes.see(view);
  return notes;
}

describe("a player's notes", () => {
  test("end a lonely stretch when anybody is seen or heard, but not at a scent", () => {
    const [alone, smelt, heard] = [viewOf({}), viewOf({ scent: "n" }), viewOf({ heard: "n" })];
    const seen = viewOf({}, [other(2, "runner")]);
    expect(notesOf([alone, alone, heard, alone, smelt, alone, seen, alone]).longestAlone).toBe(3);
  });

  test("count each spell as a Minotaur from its stun, and one that is cut short too", () => {
    const forms = ["stunned", "minotaur", "raging", "safe", "runner", "stunned", "minotaur"];
    expect(notesOf(forms.map((form) => viewOf({ form }))).spells).toEqual([3, 2]);
  });

  test("count the catches that they suffer, and not those that they make", () => {
    const notes = new Notes(1);
    for (const slot of [1, 2, 1]) notes.hear({ kind: "caught", slot, owner: 3 - slot });
    expect(notes.caught).toBe(2);
  });

  test.each([
    ["overtaking in the rush", { 449: [5, 3], 450: [5, 6] }, true],
    ["overtaking and being overtaken", { 449: [5, 3], 500: [5, 6], 600: [9, 6] }, true],
    ["overtaking before it", { 448: [5, 3], 449: [5, 6], 600: [5, 6] }, false],
    ["drawing level", { 449: [5, 3], 500: [5, 5], 600: [7, 5] }, false],
  ])("call %s a late lead, or not", (_what, scores, late) => {
    const views = Object.entries(scores).map(([tick, points]) => viewOf({ tick: Number(tick), points }));
    expect(notesOf(views).lateLead).toBe(late);
  });
});

test("the figures are the right sums of the rounds", () => {
  const played = [];
  // Slot 1 wins, but ties with slot 2 on even seeds. A hard bot always wins, and a bot with a strategy never does.
  function play(seed, entrants) {
    played.push(entrants);
    const notes = entrants.map(({ level }, index) => ({
      ...{ longestAlone: 10 * (index + 1), caught: 7 - index, points: index, lateLead: seed <= 6 },
      spells: level === "easy" ? [seed * 5] : [999],
    }));
    const hard = entrants.findIndex(({ level }) => level === "hard") + 1;
    const winners = hard ? [hard] : seed % 2 ? [1] : [1, 2];
    return { notes, winners: winners.filter((slot) => !entrants[slot - 1].strategy) };
  }
  const seeds = Array.from({ length: 20 }, (_, index) => index + 1);
  expect(measure(4, seeds, play)).toEqual({
    ...{ alone: 4, caught: 5, longestMinotaur: 18, scored: 0.75, lateLeads: 0.3, wins: [3, 1, 0, 0] },
    ...{ hardAmongEasy: 4, hider: 0, caughtOnPurpose: 0, doorGuard: 0, friends: 0 },
  });
  expect(played).toHaveLength(roundsFor(20));
  const hardSlots = played.map((entrants) => entrants.findIndex(({ level }) => level === "hard") + 1).filter(Boolean);
  expect(hardSlots).toEqual([1, 2, 3, 4]);
});

describe("the special strategies", () => {
  const [key, door] = ["key", "door"].map((kind) => ({ kind, dx: 2, dy: 0 }));

  test("a hider sees no keys", () => {
    expect(hider(viewOf({}, [key, door])).things).toEqual([door]);
  });

  test("a volunteer chases the Minotaur, but not with keys in hand", () => {
    const view = (load) => viewOf({ load, heard: "e" }, [key, other(2, "raging")]);
    expect(volunteer(view(0))).toMatchObject({
      things: [other(2, "runner")],
      status: { form: "minotaur", scent: "e" },
    });
    expect(volunteer(view(1))).toEqual(view(1));
  });

  test("a guard goes back to his door, unless a runner is close", () => {
    const strategy = guard();
    const view = (dx) => viewOf({ form: "minotaur", dx: 9 }, [other(2, "runner", dx)]);
    strategy(viewOf({}, [door]));
    expect(strategy(view(4))).toMatchObject({ things: [], guide: "w", status: { form: "runner", load: 5 } });
    expect(strategy(view(3))).toEqual(view(3));
  });

  test("a friend chases only their friend, and only while one of them is the Minotaur", () => {
    const things = [other(2, "runner"), other(3, "runner", 1)];
    expect(friendOf(2)(viewOf({ form: "minotaur", minotaurs: [1] }, things)).things).toEqual([things[0]]);
    expect(friendOf(2)(viewOf({ minotaurs: [4] }, things)).things).toEqual(things);
  });
});

test("`--mode hunt --json` prints one line, and a sample of rounds meets the aims", { tags: ["long"] }, () => {
  const args = ["scripts/run.js", "scripts/balance.ts", ..."--mode hunt --players 4 --seeds 60 --json".split(" ")];
  const line = execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
  const between = (least, most) => expect.toSatisfy((value) => value >= least && value <= most, `${least} to ${most}`);
  expect(line).toMatch(/^\{.*\}\n$/);
  // Sixty rounds are too few to judge the slots, or a special match but the two clearest.
  expect(JSON.parse(line)).toMatchObject({
    ...{ alone: between(0, 10), caught: between(1, 6), longestMinotaur: between(0, 35), scored: between(0.8, 1) },
    ...{ lateLeads: between(0.3, 1), wins: { length: 4 }, hardAmongEasy: between(2, 4), hider: between(0, 1) },
  });
});

test.each([
  ["--mode hunt --players 3", "--players must be at least 4"],
  ["--mode hunt --players 11", "--players takes a whole number"],
  ["--players 4", "--players takes a whole number"],
  ["--mode hunt --map short", "--map is only for a race"],
])("%s is refused with a reason", (args, reason) => {
  expect(() => readOptions(args.split(" "))).toThrow(reason);
});
