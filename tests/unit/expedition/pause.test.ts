import { expect, test } from "vitest";
import { loadMazeMaker } from "../../../host/maze";
import { MODES } from "../../../modules/modes";
import { findRoute, thingOf } from "../../support/route";
import { seated } from "../room/rig";
import { seedWithWhale } from "./rig";

/** What an observer is told while Player 1 treads deep water for five minutes of play, with or without pauses. */
function treadWater(pauseMs) {
  const options = { cooldown: 0, seed: seedWithWhale(false) };
  const dependencies = { options, makeMaze: loadMazeMaker(), modes: MODES };
  const { first, second, screen, clock, hello } = seated(dependencies);
  first.command({ t: "start", mode: "expedition" });
  clock.pass(3000);
  const map = screen.last("map");
  const sea = map.areas.filter(({ ground }) => ground === "w");
  const wet = sea.flatMap(({ x, y, width, height }) =>
    Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) })),
  );
  for (const dir of [...findRoute(map, map.players[0], thingOf(map, "landing", 1), wet), ..."e".repeat(11)]) {
    clock.pass(30);
    first.walk(dir);
  }

  let absentee = second;
  for (let played = 0; played < 300_000; played += 700) {
    clock.pass(700);
    if (pauseMs === 0) continue;
    absentee.close();
    const before = screen.inbox.length;
    clock.pass(pauseMs);
    expect(screen.inbox.slice(before)).toEqual([]);
    absentee = hello(absentee.token);
  }
  return screen.inbox.filter(({ t, added }) => t === "event" || t === "scene" || added);
}

test("a pause freezes every timer and creature", () => {
  const unbroken = treadWater(0);
  expect(unbroken.map(({ line }) => line)).toEqual(
    expect.arrayContaining(["shark.warning", "shark.bites", "awake", "nightfall", "daybreak"]),
  );
  // Over 400 pauses, which together stay just within what a match allows one player.
  expect(treadWater(275)).toEqual(unbroken);
});
