import { expect, test } from "vitest";
import { reduce } from "../../../client/state/reduce";
import { nextPlayers, resultOf, screenOf } from "../../../client/state/state";
import { LIMITS } from "../../../modules/limits";
import { rig } from "../room/rig";
import { openParty } from "./tab";

/** Аня and Боря are racing, and the others wait. */
function racing(...waiting: string[]) {
  const room = rig();
  const tabs = openParty(room, ["Аня", "Боря", ...waiting]);
  tabs[0].command({ t: "start" });
  room.clock.pass(3000);
  const toDeadline = () => room.clock.pass(tabs[0].state.lobby.deadline - room.clock.now());
  return { tabs, toDeadline, pass: room.clock.pass, screens: () => tabs.map((tab) => screenOf(tab.state)) };
}

test("the one who waits has the queue's screen through a match, and the lobby's once called", () => {
  const { tabs, screens, toDeadline } = racing("Вера");
  const [, borya, vera] = tabs;
  expect(screens()).toEqual(["running", "running", "queue"]);
  borya.command({ t: "resign" });
  expect(screens()).toEqual(["result", "result", "queue"]);
  expect(vera.state.waiting).toMatchObject({ place: 1, next: true, match: { winner: 1 } });
  toDeadline();
  expect([screenOf(vera.state), vera.state.waiting]).toEqual(["lobby", undefined]);
});

test("a loser who is sent to the queue keeps the result until it is dismissed, whatever the next pair does", () => {
  const { tabs, pass } = racing("Вера");
  const [anya, borya] = tabs;
  borya.command({ t: "resign" });
  anya.command({ t: "lobby" });
  anya.command({ t: "start" });
  pass(3000);
  expect([borya.state.session.role, resultOf(borya.state)]).toMatchObject(["queue", { winner: 1, slot: 2 }]);
  borya.dispatch({ t: "dismiss" });
  expect(screenOf(borya.state)).toBe("queue");
});

test("the call takes an unread result away", () => {
  const { tabs } = racing("Вера");
  const [anya, borya, vera] = tabs;
  borya.command({ t: "resign" });
  anya.command({ t: "lobby" });
  vera.command({ t: "leave" });
  expect(screenOf(borya.state)).toBe("lobby");
});

test("those who come on are the first who are connected, one for each seat that is given up", () => {
  const { tabs } = racing("Вера", "Гоша", "Даша");
  const [anya, borya, vera] = tabs;
  const coming = () => nextPlayers(anya.state.lobby, anya.state.party);
  expect(coming()).toEqual([]);
  borya.command({ t: "resign" });
  expect(coming()).toEqual(["Вера"]);
  vera.disconnect();
  expect(coming()).toEqual(["Гоша"]);
});

test("an idle player is shown the result, and then why the seat is gone, until they join again", () => {
  const { tabs, pass } = racing("Вера");
  const [anya, borya] = tabs;
  pass(LIMITS.idleMs);
  anya.command({ t: "here" });
  pass(LIMITS.idleAnswerMs);
  expect(resultOf(borya.state)).toMatchObject({ reason: "timeout", cause: "idle" });
  borya.dispatch({ t: "dismiss" });
  borya.reload();
  expect([screenOf(borya.state), borya.state.session.dismissal]).toEqual(["welcome", "idle"]);
  borya.command({ t: "join", role: "queue", name: "Боря" });
  expect(borya.state.session.dismissal).toBeUndefined();
});

test("a place in the queue that a restart took is explained, and one that was given up is not", () => {
  const [, , vera] = racing("Вера").tabs;
  const stranger = { t: "welcome", token: "other", role: "guest", slot: null, run: -1 };
  expect(reduce(vera.state, stranger, { now: 0 }).session.dismissal).toBe("restart");
  vera.command({ t: "leave" });
  expect([screenOf(vera.state), vera.state.session.dismissal]).toEqual(["welcome", undefined]);
});

test("a full server takes a guest's whole screen, and nobody else's", () => {
  const { tabs, screens } = racing("Вера", "Гоша");
  tabs[3].command({ t: "leave" });
  for (const tab of tabs) tab.dispatch({ t: "connection", connection: "full" });
  expect(screens()).toEqual(["running", "running", "queue", "full"]);
});
