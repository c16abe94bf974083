import fc from "fast-check";
import { expect, test } from "vitest";
import { savedState, screenOf } from "../../../client/state/state";
import { stakeOf } from "../../../client/state/time-left";
import { hasVacancy, peopleAhead } from "../../../client/state/vacancy";
import { LIMITS } from "../../../modules/limits";
import { rig } from "../room/rig";
import { openParty, openTab, openTabs } from "./tab";

test("after any earlier absences, an absent player's page counts to the deadline that the rival is told", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(39_000), fc.boolean()), { maxLength: 3 }), (absences) => {
      const { first, second, pass } = openTabs(rig());
      first.disconnect();
      pass(50_000);
      first.connect();
      first.command({ t: "start" });
      pass(3000);
      for (const [ms, reloads] of absences) {
        first.disconnect();
        pass(ms);
        if (reloads) first.reload();
        else first.connect();
        expect(stakeOf(first.state)).toBeUndefined();
        pass(1000);
      }
      first.disconnect();
      expect(stakeOf(first.state)).toEqual({ what: "match", until: second.state.match.pause.deadline });
    }),
    {
      seed: 32,
      numRuns: 40,
      examples: [
        [
          [
            [39_000, true],
            [39_000, false],
          ],
        ],
      ],
    },
  );
});

test("time in which another tab played is no absence", () => {
  const { first, pass } = openTabs(rig());
  first.command({ t: "start" });
  pass(3000);
  first.dispatch({ t: "connection", connection: "replaced" });
  pass(LIMITS.matchAbsenceMs);
  first.connect();
  first.disconnect();
  expect(stakeOf(first.state).until - first.state.lostAt).toBe(LIMITS.absenceMs);
});

test("a seat is freed when its page has counted down to it, however often the page retries", () => {
  const room = rig();
  const { first, second, pass } = openTabs(room);
  second.disconnect();
  pass(5000);
  second.cut();
  const { what, until } = stakeOf(second.state);
  pass(until - room.clock.now() - 1);
  expect([what, first.state.lobby.players[1]?.name]).toEqual(["seat", "Боря"]);
  pass(1);
  expect(first.state.lobby.players[1]).toBeNull();
});

const BEFORE_THE_LOSS = {
  "early in the break": () => undefined,
  "late in the break": (room) => room.clock.pass(LIMITS.breakMs - 1000),
  "in the countdown": (room) => room.clock.pass(LIMITS.breakMs + 1000),
  "at a result"(room, second) {
    room.clock.pass(LIMITS.breakMs + 3000);
    second.command({ t: "resign" });
  },
};

test.each(Object.keys(BEFORE_THE_LOSS))(
  "with a queue, a page that is cut off %s counts down to its seat's loss",
  (when) => {
    const room = rig();
    const [first, second, third] = openParty(room, ["Аня", "Боря", "Вера"]);
    BEFORE_THE_LOSS[when](room, second);
    first.disconnect();
    const seated = () => third.state.lobby.players.some((seat) => seat?.name === "Аня");
    room.clock.pass(stakeOf(first.state).until - room.clock.now() - 1);
    expect(seated()).toBe(true);
    room.clock.pass(1);
    expect(seated()).toBe(false);
  },
);

test("an idle player is not asked while she has no connection, and is asked again when it is back", () => {
  const room = rig();
  const [first] = openParty(room, ["Аня", "Боря", "Вера"]);
  first.command({ t: "start" });
  room.clock.pass(3000 + LIMITS.idleMs);
  const asked = () => !!first.state.lobby.players[0].idleUntil;
  expect(asked()).toBe(true);
  first.disconnect();
  expect(asked()).toBe(false);
  first.connect();
  expect(asked()).toBe(true);
});

test("from a reload to the end of its snapshot, a page with a place shows no other screen than its own", () => {
  const room = rig();
  const tabs = openParty(room, ["Аня", "Боря", "Вера"]);
  tabs[0].command({ t: "start" });
  room.clock.pass(3000);
  const screensOf = (tab) => {
    const seen = new Set([screenOf(savedState(tab.state))]);
    const { dispatch } = tab;
    tab.dispatch = (input) => {
      dispatch(input);
      seen.add(screenOf(tab.state));
    };
    tab.reload();
    return [...seen];
  };
  expect([tabs[0], tabs[2]].map(screensOf)).toEqual([
    ["returning", "running"],
    ["returning", "queue"],
  ]);
});

test("a full queue has a vacancy once somebody in it is gone", () => {
  const room = rig();
  openParty(room, [..."абвгдежзик"]);
  const { state } = openTab(room);
  const [head, ...rest] = state.party.queue;
  const withHead = (entry) => ({ ...state, party: { queue: [{ ...head, ...entry }, ...rest] } });
  const states = [state, withHead({ connected: false }), withHead({ connected: false, gone: true })];
  expect(states.map(hasVacancy)).toEqual([false, false, true]);
  expect(states.map(peopleAhead)).toEqual([8, 8, 7]);
});
