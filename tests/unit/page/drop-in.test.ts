// What the page's state makes of a drop-in mode, on the real room.
import { expect, test } from "vitest";
import { atResult, ownEntry, playersOnShow, resultOf, screenOf } from "../../../client/state/state";
import { stakeOf } from "../../../client/state/time-left";
import { botsToAdd, hasVacancy } from "../../../client/state/vacancy";
import { ABSENCE_MS, PEOPLE } from "../../../modules/shared/protocol";
import { TUNING } from "../../../modules/tuning";
import { gathered, NAMES, ROUND_MS } from "../room/hunting";
import { openParty, openTab } from "./tab";

function playing(people: number) {
  const room = gathered(0);
  const tabs = openParty(room, NAMES.slice(0, people));
  tabs[0].command({ t: "start", mode: "hunt" });
  room.clock.pass(TUNING.countdownMs + 1000);
  return { room, tabs, screens: () => tabs.map((tab) => screenOf(tab.state)) };
}

test("the lobby knows how many bots will play", () => {
  const room = gathered(0);
  const [first] = openParty(room, ["Аня"]);
  expect(botsToAdd(first.state.lobby)).toBe(0);
  first.command({ t: "configure", mode: "hunt" });
  expect(botsToAdd(first.state.lobby)).toBe(3);
  openParty(room, NAMES.slice(1, 5));
  expect(botsToAdd(first.state.lobby)).toBe(0);
});

test("a newcomer goes straight into the maze, until the room is full", () => {
  const { room } = playing(PEOPLE - 1);
  const [late, tooLate] = [openTab(room), openTab(room)];
  expect(hasVacancy(late.state)).toBe(true);
  late.command({ t: "join", role: "queue", name: "Маша", hero: PEOPLE });
  expect([screenOf(late.state), ownEntry(late.state).hero]).toEqual(["running", PEOPLE]);
  expect(hasVacancy(tooLate.state)).toBe(false);
});

test("a lost connection pauses nobody, and its player comes back to the maze", () => {
  const { room, tabs, screens } = playing(4);
  tabs[1].disconnect();
  expect(stakeOf(tabs[1].state)).toEqual({ what: "crowd", until: room.clock.now() + ABSENCE_MS });
  room.clock.pass(5000);
  expect(tabs[0].state.match.pause).toBeUndefined();
  tabs[1].reload();
  expect(screens()).toEqual(Array(4).fill("running"));
});

test("somebody who sits down during a result reads it as nobody's, and starts the next round for everybody", () => {
  const { room, tabs, screens } = playing(4);
  room.clock.pass(ROUND_MS);
  tabs[3].command({ t: "leave" });
  const [late] = openParty(room, ["Маша"]);
  expect([late.state.session.slot, resultOf(late.state).slot, atResult(late.state)]).toEqual([4, null, true]);
  expect(playersOnShow(late.state).map(({ name }) => name)).toEqual(NAMES.slice(0, 4));
  late.command({ t: "rematch" });
  expect([...screens(), screenOf(late.state)]).toEqual(["countdown", "countdown", "countdown", "welcome", "countdown"]);
});

test("a player who was away from one round into the next is not shown the old result", () => {
  const { room, tabs } = playing(4);
  room.clock.pass(ROUND_MS - 5000);
  tabs[1].disconnect();
  room.clock.pass(5000);
  tabs[0].command({ t: "rematch" });
  room.clock.pass(TUNING.countdownMs + 1000);
  tabs[1].connect();
  expect(screenOf(tabs[1].state)).toBe("running");
});
