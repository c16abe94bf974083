import { expect, test } from "vitest";
import { bareModes, racing, rig } from "./rig";

const paced = () => racing({ options: { cooldown: 120 } });

test("commands apply in arrival order, and each answer names its number", () => {
  const { first } = racing();
  const answers = first.walk("snn").map((message) => message.ack ?? [message.code, message.seq]);
  expect(answers).toEqual([3, 4, ["blocked", 5]]);
});

test("a held move is applied at the end of the cooldown, however late the timer", () => {
  const { first, clock } = paced();
  first.walk("s");
  clock.pass(50);
  expect(first.command({ t: "move", dir: "e", hold: true })).toEqual([]);
  expect(first.refusal({ t: "move", dir: "e", hold: true })).toBe("cooldown");
  clock.jump(189);
  expect(first.command({ t: "move", dir: "e" })).toMatchObject([{ ack: 4 }, { code: "cooldown", seq: 6 }]);
  clock.pass(1);
  expect(first.refusal({ t: "move", dir: "e" })).toBeUndefined();
});

test.each([
  ["a wall", (room) => room.clock.pass(120), "blocked"],
  ["a pause", (room) => room.second.close(), "wrong_phase"],
  ["a later drop", (room) => room.first.command({ t: "drop" }), "cooldown"],
])("a held move that meets %s is refused", (_what, happen, code) => {
  const room = paced();
  room.first.walk("s");
  room.first.command({ t: "move", dir: "s", hold: true });
  happen(room);
  expect(room.first.all("error")).toContainEqual({ v: 1, t: "error", code, seq: 4 });
});

test("a move over the rate limit changes nothing", () => {
  const { first, screen, clock } = racing();
  const refused = first.walk("sn".repeat(35)).filter((message) => message.code === "rate_limited");
  expect(refused).toHaveLength(10);
  expect(screen.last("patch").players[0]).toMatchObject({ x: 2, y: 0 });
  clock.pass(25);
  expect(first.refusal({ t: "move", dir: "s" })).toBeUndefined();
});

test("the seed is told with the result, and not before", () => {
  const { first, clock } = racing({ options: { cooldown: 0, seed: 987654321 } });
  first.walk("www");
  expect(first.texts.join()).not.toContain("987654321");
  clock.pass(201);
  expect(first.last("result").seed).toBe(987654321);
});

test("the result is announced when the window closes", () => {
  const { first, second, screen, clock } = racing();
  expect(first.walk("www").at(-1)).toMatchObject({ t: "view", ack: first.seq });
  clock.pass(200);
  second.walk("eee");
  expect(screen.all("result")).toEqual([]);
  clock.pass(1);
  for (const client of [first, second, screen]) expect(client.all("result")).toMatchObject([{ reason: "tie" }]);
});

test.each(["disconnect", "leave"])("the winner's %s inside the window does not change the result", (how) => {
  const { first, second, clock } = racing();
  first.walk("www");
  if (how === "leave") first.command({ t: "leave" });
  else first.close();
  clock.pass(201);
  expect(second.all("paused")).toEqual([]);
  expect(second.last("result")).toMatchObject({ winner: 1, reason: "exit" });
  expect(second.last("lobby").players.filter(Boolean)).toHaveLength(how === "leave" ? 1 : 2);
});

test("there is no match timer", () => {
  const room = racing();
  room.clock.pass(3 * 3_600_000);
  expect(room.phase()).toBe("running");
});

test.each(["leave", "resign"])("%s gives the match up", (t) => {
  const { first, second } = racing();
  first.command({ t });
  for (const client of [first, second]) expect(client.last("result")).toMatchObject({ winner: 2, reason: "forfeit" });
  expect(first.last("welcome").role).toBe(t === "leave" ? "guest" : "player");
});

test("a disconnect pauses the match at once, and moves are refused", () => {
  const { first, second, screen } = racing();
  first.close();
  for (const client of [second, screen]) expect(client.last("paused")).toMatchObject({ slot: 1, deadline: 63_000 });
  expect(second.refusal({ t: "move", dir: "s" })).toBe("wrong_phase");
});

test("a silent connection counts as a disconnect within 8 s, and one that answers pings does not", () => {
  const { first, second, clock } = racing();
  first.send({ t: "ping" });
  first.silent = true;
  clock.pass(8000);
  expect(second.last("paused").slot).toBe(1);
  expect([first.closeCode, second.closeCode]).toEqual([1008, undefined]);
});

test("a pause freezes the cooldown and a stolen key's way home", () => {
  const room = paced();
  for (const dir of "seeeeeens") {
    room.clock.pass(120);
    room.first.walk(dir);
  }
  room.first.command({ t: "drop" });
  room.second.close();
  room.clock.pass(50_000);
  room.hello(room.second.token);
  expect(room.first.refusal({ t: "move", dir: "w" })).toBe("cooldown");
  room.clock.pass(19_999);
  expect(room.screen.last("event").kind).toBe("drop");
  room.clock.pass(1);
  expect(room.screen.last("event").kind).toBe("key_returned");
});

test("coming back at 60 s resumes exactly the same state", () => {
  const { first, second, clock, hello } = racing();
  first.walk("eww");
  expect(first.last("view")).toMatchObject({ carrying: 1, vision: 8 });
  first.close();
  clock.pass(60_000);
  const back = hello(first.token);
  expect(back.last("welcome")).toMatchObject({ role: "player", slot: 1, seq: first.seq });
  expect(back.last("view")).toEqual(first.last("view"));
  for (const client of [back, second]) expect(client.inbox.at(-1).t).toBe("resumed");
});

test("a millisecond later the match is a draw, even if the timer is late", () => {
  const { first, second, clock, hello } = racing();
  first.close();
  clock.pass(60_000);
  clock.jump(1);
  expect(hello(first.token).last("result")).toMatchObject({ winner: null, reason: "timeout" });
  expect(second.all("resumed")).toEqual([]);
});

test("when both are away, the earlier deadline decides", () => {
  const { first, second, screen, clock } = racing();
  second.close();
  clock.pass(20_000);
  first.close();
  clock.pass(40_001);
  expect(screen.last("result").reason).toBe("timeout");
});

test("when the first to go comes back, the other's own deadline stands", () => {
  const { first, second, screen, clock, hello } = racing();
  second.close();
  clock.pass(20_000);
  first.close();
  const back = hello(second.token);
  for (const client of [back, screen]) expect(client.last("paused")).toMatchObject({ slot: 1, deadline: 83_000 });
  clock.pass(60_000);
  expect(back.all("result")).toEqual([]);
});

test("a change of network ends the match first, and tells everyone why", () => {
  const { game, first, hello } = racing();
  const guest = hello();
  game.interrupt();
  expect(first.inbox.slice(-2)).toMatchObject([{ t: "result", winner: null, reason: "network" }, { t: "notice" }]);
  expect(guest.inbox.at(-1)).toMatchObject({ t: "notice", kind: "network" });
});

test("a bot hears only a player's messages, obeys the cooldown, and stops in a pause", () => {
  const heard = new Set();
  const planningSteps = [];
  const brain = {
    due: 0,
    hear: (message) => heard.add(message.t),
    refused: (code) => heard.add(code),
    think(time) {
      planningSteps.push(time);
      brain.due = time + 100;
      return { t: "move", dir: "w" };
    },
  };
  const room = rig({ options: { cooldown: 120 }, modes: bareModes(brain) });
  const [human, screen] = [room.player("Аня"), room.observer()];
  human.command({ t: "bot", level: "easy" });
  human.command({ t: "start" });
  room.clock.pass(3350);
  human.close();
  room.clock.pass(5000);
  expect(planningSteps).toEqual([0, 100, 200, 300]);
  expect(screen.last("patch").players[1].x).toBe(5);
  expect([...heard]).toEqual(["view", "cooldown"]);
});
