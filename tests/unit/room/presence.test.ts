import { expect, test } from "vitest";
import { LIMITS } from "../../../modules/limits";
import { racing, seated } from "./rig";

/** The history page of a tab with this token. */
function keeper(room, token) {
  const client = room.open();
  client.send({ t: "hello", token, away: true });
  return client;
}

test("a rival who comes back for an instant every 50 s uses up their time, and the match is drawn", () => {
  const { first, second, clock, hello } = racing();
  second.close();
  for (let round = 0; round < 2; round++) {
    clock.pass(50_000);
    hello(second.token).close();
  }
  expect(first.all("paused").map(({ now, deadline }) => deadline - now)).toEqual([60_000, 60_000, 20_000]);
  clock.pass(20_001);
  expect(first.last("result")).toMatchObject({ winner: null, reason: "timeout" });
});

test("when both are away, a later absence with less time left decides, and everyone is told so", () => {
  const { first, second, screen, clock, hello } = racing();
  let flicker = second;
  for (let round = 0; round < 2; round++) {
    flicker.close();
    clock.pass(55_000);
    flicker = hello(second.token);
  }
  first.close();
  flicker.close();
  expect(screen.last("paused")).toMatchObject({ slot: 2, deadline: clock.now() + 10_000 });
});

test("time in which the server did not run is not play, and costs nobody their connection", () => {
  const { first, second, clock } = racing();
  clock.pass(1000);
  clock.jump(70_000);
  clock.pass(1000);
  expect([first.closeCode, second.closeCode]).toEqual([undefined, undefined]);
  first.command({ t: "resign" });
  expect(second.last("result").duration).toBeLessThanOrEqual(2000 + LIMITS.sweepMs);
});

test.each([
  ["a pause", racing, "running"],
  ["the lobby", seated, "lobby"],
])("nor is it absence in %s, even with nobody connected", (_where, make, phase) => {
  const room = make();
  for (const client of [room.first, room.second, room.screen]) client.close();
  room.clock.pass(30_000);
  room.clock.jump(70_000);
  room.clock.pass(29_000);
  for (const { token } of [room.first, room.second]) expect(room.hello(token).last("welcome").role).toBe("player");
  expect(room.phase()).toBe(phase);
});

test("a player on another page is not ready, keeps the seat, and is ready again on return", () => {
  const room = seated();
  room.second.close();
  const history = keeper(room, room.second.token);
  room.clock.pass(75_000);
  expect(room.first.last("lobby").players[1]).toEqual({
    name: "Боря",
    hero: 2,
    ready: false,
    connected: false,
    away: true,
  });
  expect(room.first.refusal({ t: "start" })).toBe("not_ready");
  expect(history.refusal({ t: "leave" })).toBe("forbidden");
  history.close();
  room.clock.pass(LIMITS.absenceMs - 1);
  room.hello(room.second.token);
  expect(room.first.refusal({ t: "start" })).toBeUndefined();
});

test("a page that is left open keeps a seat for ten minutes, and is then let go", () => {
  const room = seated();
  room.second.close();
  const history = keeper(room, room.second.token);
  room.clock.pass(LIMITS.awayMs + LIMITS.sweepMs);
  expect(room.first.last("lobby").players[1]).toBeNull();
  expect([history.last("error").code, history.closeCode]).toEqual(["forbidden", 1008]);
});

test("keeping a seat neither resumes a match nor displaces its player, and needs a seat", () => {
  const room = racing();
  const older = keeper(room, room.first.token);
  keeper(room, room.first.token);
  expect([older.last("error").code, room.first.closeCode]).toEqual(["replaced", undefined]);
  room.second.close();
  keeper(room, room.second.token);
  room.clock.pass(LIMITS.absenceMs + 1);
  expect(room.first.last("result").reason).toBe("timeout");
  for (const token of [room.screen.token, undefined]) expect(keeper(room, token).last("error").code).toBe("forbidden");
});

test.each([
  [{ reason: "disconnect", name: "Боря" }, ({ second }) => second.close()],
  [{ reason: "leave", name: "Боря" }, ({ second }) => second.command({ t: "leave" })],
  [{ reason: "network" }, ({ game }) => game.interrupt()],
])("the lobby says why a countdown was called off, until somebody acts: %o", (calledOff, happen) => {
  const room = seated();
  room.first.command({ t: "start" });
  happen(room);
  expect(room.first.last("lobby").calledOff).toEqual(calledOff);
  room.first.command({ t: "configure", map: "short" });
  expect(room.first.last("lobby").calledOff).toBeUndefined();
});

test("players whose seats are freed count among the idle sessions", () => {
  const room = seated();
  for (let count = 0; count < 20; count++) room.hello().close();
  for (const client of [room.first, room.second, room.screen]) client.close();
  room.clock.pass(LIMITS.absenceMs);
  expect(room.game.health()).toMatchObject({ players: 0, sessions: LIMITS.idleSessions });
});
