import { expect, test } from "vitest";
import { evening, RESULT_MS } from "./evening";
import { drawnMaze } from "../match/rig";

const CHOICE = { mode: "expedition", map: "medium", hints: false };

test("a choice goes when its chooser leaves, whoever stays", () => {
  const room = evening(2);
  room.at(1).command({ t: "configure", ...CHOICE });
  room.at(1).command({ t: "leave" });
  expect(room.lobby().settings).toEqual({ mode: "classic", map: "full", hints: true });
});

test.each([undefined, "duel"])("with the default mode %s, a choice lasts as long as its chooser's seat", (mode) => {
  const room = evening(4);
  room.game.setDefaultMode(mode);
  room.at(1).command({ t: "configure", ...CHOICE });
  room.turn(1);
  expect(room.lobby().settings).toEqual(CHOICE);
  room.turn(2);
  expect(room.lobby().settings).toEqual({ mode: mode ?? "classic", map: "short", hints: true });
});

test("a friend who takes the bot's seat after a match finds the host's choices", () => {
  const room = evening(1);
  for (const command of [{ t: "configure", ...CHOICE }, { t: "bot", level: "easy" }, { t: "start" }])
    room.at(1).command(command);
  room.clock.pass(3000);
  room.finish(1);
  room.queued("Боря");
  room.clock.pass(RESULT_MS);
  expect([room.seats(), room.lobby().settings]).toEqual([["Аня", "Боря"], CHOICE]);
});

test.each([
  [{ width: 16, height: 12 }, ["16x12", "16x12", "16x12"]],
  [{ width: 64, height: 32 }, ["48x24", "64x32", "64x32"]],
  [{ width: 128, height: 20 }, ["48x20", "80x20", "128x20"]],
  [undefined, ["48x24", "80x40", "128x64"]],
])("with a full map of %j, no other is larger", (size, expected) => {
  const sizes = [];
  function makeMaze({ width, height }) {
    sizes.push(`${width}x${height}`);
    return drawnMaze("Aa1v...2bB", "..........");
  }
  for (const map of ["short", "medium", "full"]) {
    const room = evening(2, { options: { size }, makeMaze });
    for (const command of [{ t: "configure", map }, { t: "start" }]) room.at(1).command(command);
  }
  expect(sizes).toEqual(expected);
});
