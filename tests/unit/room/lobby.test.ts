import { expect, test } from "vitest";
import { MODES } from "../../../modules/modes";
import { finished, racing, rig, seated } from "./rig";

const types = (messages) => messages.map((message) => message.t);

test("a third player and a fifth observer are refused", () => {
  const room = seated();
  expect(room.player("Вера").last("error").code).toBe("slots_full");
  const screens = [1, 2, 3, 4].map(() => room.observer());
  expect(screens.map((screen) => screen.last("error")?.code)).toEqual([undefined, undefined, undefined, "slots_full"]);
  expect(room.game.health()).toMatchObject({ players: 2, observers: 4 });
});

test("observers come and go without touching the match, and a slot is free at once", () => {
  const room = racing();
  const view = room.first.last("view");
  const [leaving] = [1, 2, 3].map(() => room.observer());
  leaving.close();
  expect(types(room.observer().inbox).slice(3)).toEqual(["welcome", "lobby", "party", "map"]);
  expect(room.hello(leaving.token).last("welcome").role).toBe("guest");
  expect(room.phase()).toBe("running");
  expect(room.first.last("view")).toBe(view);
});

test("an observer's attempts to play are refused, logged and counted", () => {
  const { screen, game, log } = racing();
  const intents = [
    ...["start", "drop", "rematch", "resign", "lobby", "configure"].map((t) => ({ t })),
    { t: "move", dir: "e" },
    { t: "act", action: "look" },
    { t: "ready", ready: false },
    { t: "bot", level: "easy" },
    { t: "join", role: "player", name: "Вера" },
  ];
  expect(intents.map(screen.refusal)).toEqual(intents.map(() => "forbidden"));
  expect(game.health().refused.observer_command).toBe(intents.length);
  expect(log).toContain('refused "move" from an observer');
});

test("a duplicate name is refused, and the visitor can try another", () => {
  const room = rig();
  room.player("Ёжик");
  const visitor = room.player("  ЕЖИК ");
  expect(visitor.last("error").code).toBe("name_taken");
  expect(visitor.refusal({ t: "join", role: "player", name: "" })).toBe("name_invalid");
  expect(visitor.refusal({ t: "join", role: "player", name: " Гусь   лапчатый " })).toBeUndefined();
  expect(visitor.last("lobby").players[1]).toEqual({ name: "Гусь лапчатый", hero: 2, ready: true, connected: true });
});

test("only Player 1 starts, and only with both seated, connected and ready", () => {
  const room = rig();
  const first = room.player("Аня");
  expect(first.refusal({ t: "start" })).toBe("not_ready");
  const second = room.player("Боря");
  expect([first.last("welcome").slot, second.last("welcome").slot]).toEqual([1, 2]);
  expect(second.refusal({ t: "start" })).toBe("forbidden");
  second.command({ t: "ready", ready: false });
  expect(first.refusal({ t: "start" })).toBe("not_ready");
  second.command({ t: "ready", ready: true });
  second.close();
  expect(first.refusal({ t: "start" })).toBe("not_ready");
  room.hello(second.token);
  expect(first.refusal({ t: "start" })).toBeUndefined();
  expect(first.refusal({ t: "start" })).toBe("wrong_phase");
});

test("when Player 1 leaves, the other is promoted", () => {
  const { first, second } = seated();
  first.command({ t: "leave" });
  expect(first.last("welcome")).toMatchObject({ role: "guest", slot: null });
  expect(second.last("welcome").slot).toBe(1);
  expect(second.last("lobby").players).toEqual([{ name: "Боря", hero: 2, ready: true, connected: true }, null]);
});

test("everyone gets one countdown, and play begins at its very instant", () => {
  const { first, second, screen, clock } = seated();
  clock.pass(500);
  first.command({ t: "start" });
  const countdown = { v: 1, t: "countdown", now: 500, startsAt: 3500, mode: "classic" };
  for (const client of [first, second, screen]) expect(client.all("countdown")).toEqual([countdown]);
  expect(screen.all("map")).toHaveLength(1);
  clock.pass(2999);
  expect(first.all("view")).toEqual([]);
  expect(first.refusal({ t: "move", dir: "e" })).toBe("wrong_phase");
  clock.jump(1);
  expect(first.refusal({ t: "move", dir: "e" })).toBeUndefined();
  expect(second.all("view")).toHaveLength(1);
});

test.each(["disconnect", "leave"])("a %s cancels the countdown", (how) => {
  const room = seated();
  room.first.command({ t: "start" });
  if (how === "leave") room.second.command({ t: "leave" });
  else room.second.close();
  room.clock.pass(5000);
  expect(room.first.last("lobby").phase).toBe("lobby");
  expect([...room.first.all("view"), ...room.first.all("result")]).toEqual([]);
});

test("a seat is kept for 60 s, then freed", () => {
  const { first, second, clock, hello } = seated();
  first.close();
  clock.pass(59_999);
  expect(second.last("lobby").players[0]).toMatchObject({ name: "Аня", connected: false });
  clock.pass(1);
  expect(second.last("lobby").players).toMatchObject([{ name: "Боря" }, null]);
  expect(hello(first.token).last("welcome").role).toBe("guest");
});

test("when no maze can be made, the lobby names the check", () => {
  const room = seated({ makeMaze: () => ({ failure: "symmetry" }) });
  expect(room.first.refusal({ t: "start" })).toBe("generation_failed");
  expect(room.screen.last("lobby")).toMatchObject({ phase: "lobby", failure: "symmetry" });
});

test("Player 1 chooses the map and the mode, and a bare start plays the lobby's mode", () => {
  const recipes = [];
  const options = { seed: 5, size: { width: 60, height: 12 } };
  const { first, second } = seated({ options, makeMaze: (recipe) => recipes.push(recipe) && { failure: "none" } });
  expect(second.refusal({ t: "configure", map: "short" })).toBe("forbidden");
  first.command({ t: "start", mode: "expedition", seed: 9 });
  first.command({ t: "configure", map: "short", mode: "duel" });
  first.command({ t: "start" });
  expect(recipes).toMatchObject([
    { width: 60, seed: 5, plan: MODES.expedition.maze },
    { width: 48, plan: MODES.duel.maze },
  ]);
});

test("a rematch begins when both have asked, and the score runs on", () => {
  const room = finished();
  room.first.command({ t: "rematch" });
  expect(room.phase()).toBe("result");
  room.second.command({ t: "rematch" });
  expect(room.screen.last("lobby")).toMatchObject({ phase: "countdown", score: [1, 0] });
  expect(room.first.refusal({ t: "rematch" })).toBe("wrong_phase");
});

test("after a result, leaving frees the seat and returns the room to the lobby; `lobby` keeps the seat", () => {
  const left = finished();
  left.second.command({ t: "leave" });
  expect(left.first.last("lobby")).toMatchObject({ phase: "lobby", players: [{ name: "Аня" }, null], score: [0, 0] });
  const stayed = finished();
  stayed.second.command({ t: "lobby" });
  expect(stayed.first.last("lobby")).toMatchObject({ phase: "lobby", players: [{}, {}], score: [1, 0] });
});

test("a bot takes only an empty seat, always wants a rematch, and leaves with its human", () => {
  expect(seated().first.refusal({ t: "bot", level: "easy" })).toBe("slots_full");
  const room = rig();
  const human = room.player("Аня");
  human.command({ t: "bot", level: "hard" });
  expect(human.last("lobby").players[1]).toMatchObject({ bot: "hard", ready: true, connected: true });
  human.command({ t: "start" });
  room.clock.pass(3000);
  human.command({ t: "resign" });
  human.command({ t: "rematch" });
  expect(room.phase()).toBe("countdown");
  human.command({ t: "leave" });
  expect(human.last("lobby").players).toEqual([null, null]);
});
