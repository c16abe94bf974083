import { expect, test } from "vitest";
import { LIMITS } from "../../../modules/limits";
import { racing } from "./rig";

const PLAYERS = [
  { name: "Аня", hero: 1 },
  { name: "Боря", hero: 2 },
];
const types = (client) => client.inbox.map(({ t }) => t);

/** Player 1 wins and returns the room to the lobby, after `cut` has happened to Player 2. */
function wonUnseen(cut = (second) => (second.silent = true)) {
  const room = racing();
  room.first.walk("www");
  cut(room.second);
  room.clock.pass(201);
  room.first.command({ t: "lobby" });
  return room;
}

test.each([
  ["had closed", (second) => second.close()],
  ["was dead, and not yet known to be", (second) => (second.silent = true)],
])("a player whose connection %s gets the result on return, though the room is in the lobby", (_how, cut) => {
  const { first, second, clock, hello } = wonUnseen(cut);
  clock.pass(10_000);
  const back = hello(second.token);
  expect(types(back)).toEqual(["welcome", "lobby", "party", "result"]);
  expect(back.last("lobby")).toMatchObject({ phase: "lobby", score: [1, 0] });
  expect(back.last("result")).toEqual({ ...first.last("result"), slot: 2, players: PLAYERS });
});

test("a player who was too far behind to be sent the result gets it on catching up", () => {
  const { second, clock } = wonUnseen((slow) => (slow.backlog = LIMITS.playerBacklog + 1));
  clock.pass(3000);
  expect(second.all("result")).toEqual([]);
  second.backlog = 0;
  second.listener.drained();
  expect(second.all("result")).toMatchObject([{ winner: 1, slot: 2 }]);
});

test("a result is repeated until the player has been heard from, and no longer", () => {
  const { first, second, clock, hello } = wonUnseen();
  expect(types(hello(first.token))).toEqual(["welcome", "lobby", "party"]);
  hello(second.token).close();
  expect(types(hello(second.token))).toContain("result");
  clock.pass(LIMITS.pingMs + LIMITS.sweepMs);
  expect(types(hello(second.token))).toEqual(["welcome", "lobby", "party"]);
});

test("while the room still shows the result, a returning player gets it once, as everyone did", () => {
  const { first, second, hello } = racing();
  second.close();
  first.command({ t: "resign" });
  expect(hello(second.token).all("result")).toEqual([first.last("result")]);
});

test("a player who has been promoted since gets a past result, with the slot that they played in", () => {
  const { first, second, hello } = racing();
  second.close();
  first.command({ t: "leave" });
  const back = hello(second.token);
  expect(back.inbox).toMatchObject([{ slot: 1 }, { t: "lobby" }, { t: "party" }, { t: "result", winner: 2, slot: 2 }]);
  expect(back.last("result").players).toEqual(PLAYERS);
  expect(types(hello(first.token))).toEqual(["welcome", "lobby", "party"]);
});

test("a player whose seat has been freed learns of the draw, even during the next match", () => {
  const { first, second, clock, hello, player } = racing();
  second.close();
  clock.pass(2 * LIMITS.absenceMs + 1);
  player("Вера");
  expect(first.refusal({ t: "start" })).toBeUndefined();
  expect(hello(second.token).inbox).toMatchObject([
    { role: "guest" },
    { phase: "countdown" },
    { t: "party" },
    { t: "result", winner: null, reason: "timeout", slot: 2, players: PLAYERS },
  ]);
});

test("an old result never follows a player into their next match", () => {
  const { first, second, clock, hello } = wonUnseen();
  first.command({ t: "start" });
  clock.pass(3000);
  expect(types(hello(second.token))).toEqual(["welcome", "lobby", "party", "view"]);
});

test("a player learns how their match ended, though others have played since and a crowd has come and gone", () => {
  const { first, second, clock, hello, player } = racing();
  second.close();
  clock.pass(2 * LIMITS.absenceMs + 1);
  player("Вера");
  first.command({ t: "start" });
  clock.pass(3000);
  first.command({ t: "resign" });
  for (let count = 0; count < 30; count++) hello().close();
  expect(hello(second.token).inbox).toMatchObject([
    { role: "guest", dismissed: "away" },
    { phase: "result", match: 2 },
    { t: "party" },
    { t: "result", match: 1, reason: "timeout", players: PLAYERS },
  ]);
});

test("a move that crosses the result on its way is no proof that the result arrived", () => {
  const { first, second, clock, hello } = racing();
  first.command({ t: "resign" });
  clock.pass(10);
  second.walk("s");
  second.silent = true;
  clock.pass(1000);
  first.command({ t: "lobby" });
  expect(types(hello(second.token))).toContain("result");
});

test("a player whose link dies as they give up is told that it worked", () => {
  const { first, second, hello } = racing();
  first.command({ t: "resign" });
  second.command({ t: "lobby" });
  expect(hello(first.token).last("result")).toMatchObject({ winner: 2, reason: "forfeit" });
});

test("a countdown that is called off does not cost a player their last result", () => {
  const { first, second, hello } = wonUnseen();
  first.command({ t: "start" });
  second.close();
  expect(hello(second.token).last("result")).toMatchObject({ winner: 1, match: 1 });
});

test("observers and strangers are not sent a result once the room is in the lobby", () => {
  const { screen, hello } = wonUnseen();
  for (const client of [hello(screen.token), hello()]) expect(types(client)).toEqual(["welcome", "lobby", "party"]);
});
