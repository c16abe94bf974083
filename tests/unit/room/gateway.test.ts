import { expect, test } from "vitest";
import { LIMITS } from "../../../modules/limits";
import { BAD_MESSAGES } from "../../support/bad-messages";
import { racing, rig, seated } from "./rig";

test("a session has one 128-bit token for its whole life, and an unknown token is not adopted", () => {
  const room = rig();
  const client = room.player("Аня");
  client.command({ t: "leave" });
  expect(new Set(client.all("welcome").map((welcome) => welcome.token))).toEqual(new Set([client.token]));
  expect(client.token).toMatch(/^[0-9a-f]{32}$/);
  const stranger = room.hello("f".repeat(32)).last("welcome");
  expect(stranger).toMatchObject({ role: "guest", seq: 0, slot: null });
  expect([client.token, "f".repeat(32)]).not.toContain(stranger.token);
});

test("the newest connection wins without a pause, and the older is told", () => {
  const room = racing();
  const newer = room.hello(room.first.token);
  expect([room.first.last("error").code, room.first.closeCode]).toEqual(["replaced", 4001]);
  expect(room.first.walk("s")).toEqual([]);
  room.first.close();
  expect(room.phase()).toBe("running");
  expect(newer.refusal({ t: "move", dir: "s" })).toBeUndefined();
});

test("an observer's token restores the role, and takes no second slot", () => {
  const room = seated();
  expect(room.hello(room.screen.token).last("welcome").role).toBe("observer");
  expect(room.game.health().observers).toBe(1);
});

test("no crowd of visitors keeps a player from coming back, or grows a table", () => {
  const room = racing();
  room.first.close();
  const crowd = Array.from({ length: 200 }, (_, index) => (index % 2 ? room.hello() : room.open()));
  expect(room.hello(room.first.token).inbox.at(-1).t).toBe("resumed");
  expect([crowd[0].last("error").code, crowd[0].closeCode]).toEqual(["server_full", 1013]);
  expect([room.second.closeCode, room.screen.closeCode]).toEqual([undefined, undefined]);
  expect(room.game.health().links).toBeLessThanOrEqual(LIMITS.webSockets + LIMITS.namelessWebSockets);
  room.clock.pass(LIMITS.crowdedHelloMs + LIMITS.sweepMs);
  expect(room.game.health().links).toBe(LIMITS.webSockets);
  expect(room.game.health().sessions).toBeLessThanOrEqual(LIMITS.webSockets + LIMITS.idleSessions + 1);
});

test("a connection that never says hello is closed, and can command nothing", () => {
  const room = rig();
  const client = room.open();
  expect(client.refusal({ t: "join", role: "observer" })).toBe("forbidden");
  room.clock.pass(LIMITS.helloMs + LIMITS.sweepMs);
  expect(client.closeCode).toBe(1008);
});

test.each([...BAD_MESSAGES, ["too many bytes", `{"v":1,"t":"ping","pad":"${"я".repeat(250)}"}`, "too_large"]])(
  "%s is refused and changes nothing",
  (_what, text, code) => {
    const { first, screen } = racing();
    const seen = screen.inbox.length;
    expect(first.sendText(text)).toMatchObject([{ t: "error", code }]);
    expect(screen.inbox).toHaveLength(seen);
    expect(first.refusal({ t: "move", dir: "s" })).toBeUndefined();
  },
);

test("a command uses up its number even when refused, and a repeat is stale", () => {
  const { first } = racing();
  expect(first.send({ t: "move", dir: "n", seq: 50 })).toMatchObject([{ code: "blocked", seq: 50 }]);
  expect(first.send({ t: "move", dir: "s", seq: 50 })).toMatchObject([{ code: "stale", seq: 50 }]);
  expect(first.send({ t: "move", dir: "s", seq: 51 })).toMatchObject([{ ack: 51 }]);
});

test("forty messages a second are never refused, and a flood is closed", () => {
  const room = rig();
  const client = room.hello();
  for (let second = 0; second < 10; second++) {
    for (let count = 0; count < 40; count++) client.send({ t: "ping" });
    room.clock.pass(1000);
  }
  expect(client.all("pong")).toHaveLength(400);
  for (let count = 0; count < 1000; count++) client.send({ t: "ping" });
  expect(client.all("error")).toHaveLength(LIMITS.floodMessages);
  expect(client.closeCode).toBe(1008);
});

test("an observer that falls behind is sent nothing, then the whole map once it has drained", () => {
  const { first, screen } = racing();
  const seen = screen.inbox.length;
  screen.backlog = LIMITS.observerBacklog + 1;
  first.walk("sss");
  screen.backlog = 0;
  first.walk("e");
  expect(screen.inbox).toHaveLength(seen);
  screen.listener.drained();
  expect(screen.inbox.at(-1)).toMatchObject({ t: "map", players: [{ x: 3, y: 1 }, {}] });
});

test("an observer that stays behind is dropped, and the match goes on", () => {
  const room = racing();
  room.screen.backlog = LIMITS.observerBacklog + 1;
  room.first.walk("s");
  room.clock.pass(LIMITS.behindMs);
  expect(room.screen.closeCode).toBe(1008);
  expect(room.game.health()).toMatchObject({ phase: "running", observers: 0 });
});
