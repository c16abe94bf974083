import { expect, test } from "vitest";
import { TUNING } from "../../../modules/tuning";
import { drawnMaze, field } from "./rig";

const yard = (rules = {}) => field(drawnMaze("A.a....b.B", "..1.....2.", "...#......"), rules);

test.each([
  ["n", [2, 0]],
  ["e", [3, 1]],
  ["s", [2, 2]],
  ["w", [1, 1]],
])("a move %s goes exactly one cell", (dir, place) => {
  expect(yard().walk(1, dir).place(1)).toEqual(place);
});

test("players do not take turns", () => {
  const game = yard({ cooldown: 120 }).walk(1, "e").walk(2, "w").at(120).walk(2, "w").at(240).walk(2, "w");
  expect([game.place(1), game.place(2)]).toEqual([
    [3, 1],
    [5, 1],
  ]);
});

test("a move is refused until the very millisecond that the cooldown ends", () => {
  const game = yard({ cooldown: 120 }).at(1000).walk(1, "e");
  expect(game.at(1119).move(1, "e")).toBe("cooldown");
  expect(game.at(1120).move(1, "e")).toBeUndefined();
});

test("a move into a wall or the border changes nothing and starts no cooldown", () => {
  const game = yard({ cooldown: 120 }).walk(1, "s").at(500);
  const before = game.view(1);
  expect([game.move(1, "e"), game.move(1, "s")]).toEqual(["blocked", "blocked"]);
  expect(game.view(1)).toEqual(before);
  expect(game.move(1, "w")).toBeUndefined();
});

test("the opponent is seen through walls up to three cells away, and no further", () => {
  const game = field(drawnMaze("Aa1##.2.bB"));
  const opponent = () => game.view(1).things.find((thing) => thing.kind === "opponent");
  expect(opponent()).toBeUndefined();
  game.walk(2, "w");
  expect(opponent()).toEqual({ kind: "opponent", dx: 3, dy: 0 });
  expect(game.told[1].at(-1)).toEqual(game.view(1));
  game.walk(2, "e");
  expect(game.told[1].at(-1).things.map((thing) => thing.kind)).not.toContain("opponent");
});

test("each coming together is one meeting, for each player and for the observers", () => {
  const game = field(drawnMaze("Aa1.2.bB")).walk(1, "ee");
  expect(game.place(1)).toEqual(game.place(2));
  game.drop(2);
  game.at(5000);
  expect([game.events(1), game.events(2), game.events("observers")]).toEqual([["meeting"], ["meeting"], ["meeting"]]);
  game.walk(2, "e").walk(1, "e");
  expect(game.events(2)).toEqual(["meeting", "meeting"]);
});

test("with hints on, both players are guided to their stands after the same time", () => {
  const game = yard({ hints: true });
  expect(game.at(TUNING.keyGuideMs - 1).view(1).guide).toBeUndefined();
  game.at(TUNING.keyGuideMs);
  expect([game.told[1].at(-1).guide, game.told[2].at(-1).guide]).toEqual(["n", "nw"]);
});

test("the guide to the exit counts from finding the key", () => {
  const game = yard({ hints: true }).at(1000).walk(1, "n");
  expect(game.at(1000 + TUNING.exitGuideMs - 1).view(1).guide).toBeUndefined();
  expect(game.at(1000 + TUNING.exitGuideMs).view(1).guide).toBe("w");
});

test("with hints off there is never a guide, and the key's region is told only until it is found", () => {
  const game = yard().at(3_600_000);
  expect(game.view(1)).toHaveProperty("region");
  expect(game.view(1)).not.toHaveProperty("guide");
  game.walk(1, "n").at(7_200_000);
  expect(game.view(1)).not.toHaveProperty("region");
  expect(game.view(1)).not.toHaveProperty("guide");
});
