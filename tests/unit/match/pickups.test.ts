import { expect, test } from "vitest";
import { bearing } from "../../../modules/shared/geometry";
import { drawnMaze, field } from "./rig";

const lamps = () => field(drawnMaze("A1v..v......ab2B"));

test("a vision pick-up widens the view for ten accepted moves", () => {
  const game = lamps().walk(1, "e");
  expect(game.view(1)).toMatchObject({ vision: 10, radius: 6 });
  expect(game.move(1, "n")).toBe("blocked");
  expect(game.walk(1, "wewewewew").view(1)).toMatchObject({ vision: 1, radius: 6 });
  expect(game.walk(1, "e").view(1)).toMatchObject({ vision: 0, radius: 3 });
});

test("a pick-up is used up, and a second one does not stack", () => {
  const game = lamps().walk(1, "e");
  expect(game.told.observers.at(-2).removed).toEqual([{ kind: "vision", x: 2, y: 0 }]);
  expect(game.walk(1, "eee").view(1).vision).toBe(10);
  expect(game.view(1).things.map((thing) => thing.kind)).not.toContain("vision");
});

test("a compass gives each player the bearing to their own exit, again and again", () => {
  const game = field(drawnMaze("A......", "a.....b", "..1c2..", "......B"));
  expect(game.walk(1, "e").view(1).hint).toBe("nw");
  expect(game.walk(2, "w").view(2).hint).toBe("e");
  expect(game.walk(1, "w").view(1).hint).toBeNull();
  expect(game.walk(1, "e").view(1).hint).toBe("nw");
});

test("a bearing is the nearest of eight, for every offset on the largest map", () => {
  const roses = ["e", "se", "s", "sw", "w", "nw", "n", "ne"];
  const wrong = [];
  for (let x = -127; x <= 127; x++) {
    for (let y = -63; y <= 63; y++) {
      const nearest = x || y ? roses.at(Math.round(Math.atan2(y, x) / (Math.PI / 4))) : undefined;
      if (bearing({ x: 0, y: 0 }, { x, y }) !== nearest) wrong.push([x, y]);
    }
  }
  expect(wrong).toEqual([]);
});

const bothAtOpenExits = () => field(drawnMaze("Aa1.2bB")).walk(1, "ww").walk(2, "ee");

test("an exit opens for its owner with their key, and winning takes one more move", () => {
  const game = bothAtOpenExits();
  expect(game.events(1)).toEqual(["pickup", "exit_open"]);
  expect(game.match.outcome).toBeUndefined();
  expect(game.move(1, "n")).toBe("blocked");
  expect(game.walk(1, "w").match.outcome).toEqual({ winner: 1, reason: "exit" });
  expect(game.place(1)).toEqual([0, 0]);
  expect(game.move(1, "e")).toBe("wrong_phase");
});

test("an exit stays shut with no key, with the wrong key, after a drop, and for the other player", () => {
  expect(field(drawnMaze("A1a2bB")).walk(1, "w").move(1, "w")).toBe("blocked");
  expect(field(drawnMaze("Ab1a2B")).walk(1, "ww").move(1, "w")).toBe("blocked");
  expect(field(drawnMaze("Ab2a1B")).walk(2, "ww").move(2, "w")).toBe("blocked");
  const game = bothAtOpenExits();
  game.drop(1);
  expect(game.move(1, "w")).toBe("blocked");
});

test("a key handed over on the exit opens it", () => {
  const game = field(drawnMaze("A1a2bB")).walk(1, "w").walk(2, "www");
  expect(game.events(1)).toEqual(["exit_locked", "meeting", "exit_open"]);
});

test("an exit 200 ms after the first is a draw", () => {
  const game = bothAtOpenExits().at(1000).walk(1, "w").at(1200).walk(2, "e");
  expect(game.match.outcome).toEqual({ winner: null, reason: "tie" });
});

test("an exit 201 ms after the first is too late", () => {
  const game = bothAtOpenExits().at(1000).walk(2, "e").at(1201);
  expect(game.move(1, "w")).toBe("wrong_phase");
  expect(game.match.outcome).toEqual({ winner: 2, reason: "exit" });
});
