import { expect, test } from "vitest";
import { drawnMaze, field } from "./rig";

/** Each player starts beside the other's key. */
const crossed = () => field(drawnMaze("A.b1..2a.B"));

test("an empty hand picks up either key, and a stand marks where it lay", () => {
  const game = crossed();
  expect(game.loose("stand")).toEqual([]);
  game.walk(1, "w");
  expect(game.hands()).toEqual([2, null]);
  expect(game.loose("stand")).toEqual([[2, 2, 0]]);
  expect(game.loose("key")).toEqual([[1, 7, 0]]);
});

test("a full hand walks over the other key", () => {
  const game = field(drawnMaze("A1ab.2B")).walk(1, "ee");
  expect(game.hands()).toEqual([1, null]);
  expect(game.loose("key")).toEqual([[2, 3, 0]]);
});

test("the victim of a theft is told nothing", () => {
  expect(crossed().walk(1, "w").events(2)).toEqual([]);
});

test("a dropped key is picked up again only on re-entering its cell", () => {
  const game = crossed().walk(1, "ww");
  game.drop(1);
  expect(game.hands()).toEqual([null, null]);
  expect(game.drop(1)).toBe("empty_handed");
  expect(game.move(1, "n")).toBe("blocked");
  expect(game.walk(1, "e").hands()).toEqual([null, null]);
  expect(game.walk(1, "w").hands()).toEqual([2, null]);
});

test("dropping on the other key exchanges the two, even inside the cooldown", () => {
  const game = field(drawnMaze("A1ba.2B"), { cooldown: 120 }).walk(1, "e").at(120).walk(1, "e");
  expect(game.drop(1)).toBeUndefined();
  expect(game.hands()).toEqual([1, null]);
  expect(game.loose("key")).toEqual([[2, 3, 0]]);
  expect(game.events(1)).toEqual(["pickup", "drop", "pickup"]);
});

test("a meeting returns a stolen key", () => {
  expect(crossed().walk(1, "weeee").hands()).toEqual([null, 2]);
});

test("a meeting swaps two stolen keys", () => {
  expect(crossed().walk(2, "ew").walk(1, "weeee").hands()).toEqual([1, 2]);
});

test("a meeting leaves a player their own key", () => {
  expect(field(drawnMaze("A1a2bB")).walk(1, "ee").hands()).toEqual([1, null]);
});

test("a key picked up by the step of a meeting goes straight to its owner", () => {
  const game = field(drawnMaze("Aa1.b2B")).walk(2, "ww");
  game.drop(2);
  game.walk(1, "e");
  expect(game.events(1)).toEqual(["pickup", "meeting"]);
  expect(game.hands()).toEqual([null, 2]);
});

/** Player 1 has carried Player 2's key a step from its stand, which Player 2 will see after two steps west. */
const robbed = () => field(drawnMaze("A.b1...2...a.B")).walk(1, "ww");

test("a hidden key stays hidden until its owner has seen the bare stand, and goes home 20 s later", () => {
  const game = robbed();
  game.drop(1);
  expect(game.at(300_000).walk(2, "w").at(600_000).loose("key")).toContainEqual([2, 1, 0]);
  expect(game.walk(2, "w").at(619_999).loose("key")).toContainEqual([2, 1, 0]);
  expect(game.at(620_000).loose("key")).toContainEqual([2, 2, 0]);
  expect(game.loose("stand")).toEqual([]);
  expect(game.events("observers")).toContain("key_returned");
  expect([game.events(1), game.events(2)]).toEqual([["pickup", "drop"], []]);
});

test("a key that is hidden after its owner saw the bare stand goes home 20 s after that", () => {
  const game = robbed().walk(2, "wwee").at(100_000);
  game.drop(1);
  expect(game.at(119_999).loose("key")).toContainEqual([2, 1, 0]);
  expect(game.at(120_000).loose("key")).toContainEqual([2, 2, 0]);
});

test("a key that is stolen again waits to be missed again", () => {
  const game = robbed().walk(2, "wwee");
  game.drop(1);
  game.at(20_000).walk(1, "ew").drop(1);
  expect(game.at(600_000).loose("key")).toContainEqual([2, 1, 0]);
});

test("a key that came back at a meeting is no longer stolen, so it stays where its owner leaves it", () => {
  const game = robbed().walk(2, "wwwwww").walk(2, "eeee");
  game.drop(2);
  expect(game.at(600_000).loose("key")).toContainEqual([2, 5, 0]);
});

test("a key that its owner left stays, and one picked up in time is not snatched from the hand", () => {
  const game = field(drawnMaze("A1a...b2B")).walk(1, "ee");
  game.drop(1);
  expect(game.at(600_000).loose("key")).toContainEqual([1, 3, 0]);

  const thief = robbed().walk(2, "ww");
  thief.drop(1);
  expect(thief.walk(1, "ew").at(600_000).hands()).toEqual([2, null]);
});

test("when a key returns to a stand that holds the other, each player picks up their own", () => {
  const game = field(drawnMaze("A.1ab2.B", "........")).walk(2, "sww").walk(2, "ns");
  game.drop(2);
  game.walk(2, "enw");
  game.drop(2);
  expect(game.at(60_000).loose("key")).toEqual([
    [1, 3, 0],
    [2, 3, 0],
  ]);
  expect(game.walk(2, "ew").hands()).toEqual([null, 2]);
});
