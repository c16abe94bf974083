// What the queue is told about time comes true.
import { expect, test } from "vitest";
import { evening, RESULT_MS } from "./evening";

const minutes = (phone) => phone.last("waiting").wait / 60_000;

test.each([
  ["expedition", "full", 8, 12],
  ["expedition", "short", 6, 9],
  ["classic", "full", 4, 7],
  ["duel", "medium", 2.5, 4.5],
  ["classic", "short", 1, 2],
])("the wait behind %s on the %s map is %d to %d minutes", (mode, map, least, most) => {
  const room = evening(3);
  room.at(1).command({ t: "configure", mode, map });
  room.begin();
  expect(minutes(room.guests.Вера)).toBeGreaterThan(least);
  expect(minutes(room.guests.Вера)).toBeLessThan(most);
});

test("quick matches of one kind do not shorten the estimate for another", () => {
  const room = evening(3);
  for (let count = 0; count < 4; count++) room.turn(2);
  room.at(1).command({ t: "configure", mode: "expedition", map: "full" });
  expect(minutes(room.guests[room.line()[0]])).toBeGreaterThan(8);
});

test("behind a match that runs long, the last in line is never left with a wait that has run out", () => {
  const room = evening(8);
  room.begin();
  room.linger(20 * 60_000);
  const { now, wait } = room.guests.Зоя.last("waiting");
  expect((now + wait - room.clock.now()) / 60_000).toBeGreaterThan(10);
});

/** Вера has been told that she is on in 15 s, and the winner has pressed on at once. */
function hurried(count) {
  const room = evening(count);
  room.begin();
  room.finish(1);
  const promised = room.lobby().deadline;
  room.at(1).command({ t: "lobby" });
  return { ...room, promised };
}

test("the winner cannot start before the time that the next guest was promised", () => {
  const room = hurried(3);
  room.clock.pass(room.promised - room.clock.now() - 1);
  expect(room.at(1).refusal({ t: "start" })).toBe("not_ready");
  room.clock.pass(1);
  expect(room.lobby().players[1].ready).toBe(true);
  expect(room.at(1).refusal({ t: "start" })).toBeUndefined();
});

test("unless she says that she is ready", () => {
  const room = hurried(3);
  room.guests.Вера.command({ t: "ready", ready: true });
  expect(room.at(1).refusal({ t: "start" })).toBeUndefined();
});

test("one who says that she is not ready stays so when that time comes", () => {
  const room = hurried(3);
  room.guests.Вера.command({ t: "ready", ready: false });
  room.clock.pass(RESULT_MS);
  expect(room.at(1).refusal({ t: "start" })).toBe("not_ready");
});

test("a guest who is called with no warning has the same 15 s", () => {
  const room = evening(3);
  room.guests.Боря.command({ t: "leave" });
  room.clock.pass(RESULT_MS - 1);
  expect(room.at(1).refusal({ t: "start" })).toBe("not_ready");
  room.clock.pass(1);
  expect(room.at(1).refusal({ t: "start" })).toBeUndefined();
});

test("after a match that the owner stopped, the first in line is not told that she is on", () => {
  const room = evening(3);
  room.begin();
  room.game.interrupt();
  expect([room.guests.Вера.last("waiting").next, minutes(room.guests.Вера) > 2]).toEqual([undefined, true]);
});
