import { expect, test } from "vitest";
import { LIMITS } from "../../../modules/limits";
import { RACES } from "../../support/races";
import { evening, RESULT_MS } from "./evening";
import { finished, racing, seated } from "./rig";

test("the winner stays as Player 1, the loser joins the end, and the next is warned and then called", () => {
  const room = evening(4);
  const { Аня, Боря, Вера, Гоша } = room.guests;
  room.begin();
  expect([Вера, Гоша].map((phone) => phone.last("waiting").next)).toEqual([true, undefined]);
  room.finish(2);
  expect(room.lobby().players.map(({ going }) => going)).toEqual([true, undefined]);
  expect([Аня, Боря].map((player) => player.refusal({ t: "rematch" }))).toEqual(["wrong_phase", "wrong_phase"]);
  room.clock.pass(room.lobby().deadline - room.clock.now() - 1);
  expect(room.phase()).toBe("result");
  room.clock.pass(1);
  expect([room.phase(), room.seats(), room.line()]).toEqual(["lobby", ["Боря", "Вера"], ["Гоша", "Аня"]]);
  expect([Аня, Боря, Вера].map((guest) => guest.last("welcome"))).toMatchObject([
    { role: "queue", slot: null },
    { role: "player", slot: 1 },
    { role: "player", slot: 2, called: true },
  ]);
  expect(room.lobby().score).toEqual([0, 0]);
});

test("a third win in a row sends the winner to the queue too, behind the loser", () => {
  const room = evening(5);
  for (let wins = 0; wins < 2; wins++) room.turn(1);
  expect(room.seats()).toEqual(["Аня", "Гоша"]);
  room.turn(1);
  expect([room.seats(), room.line()]).toEqual([
    ["Даша", "Боря"],
    ["Вера", "Гоша", "Аня"],
  ]);
});

test("after a draw both go, and the next two are warned", () => {
  const room = evening(8);
  room.begin();
  room.finish(1, 2);
  expect(room.line().filter((name) => room.guests[name].last("waiting").next)).toEqual(["Вера", "Гоша"]);
  room.clock.pass(RESULT_MS);
  expect([room.seats(), room.line().slice(3)]).toEqual([
    ["Вера", "Гоша"],
    ["Зоя", "Боря", "Аня"],
  ]);
});

test("with one waiting, a draw seats them against whoever has sat for less", () => {
  const room = evening(3);
  room.begin();
  room.finish(1, 2);
  expect(room.lobby().players.map(({ going }) => going)).toEqual([true, undefined]);
  room.clock.pass(RESULT_MS);
  expect([room.seats(), room.line()]).toEqual([["Вера", "Боря"], ["Аня"]]);
  expect(room.guests.Боря.all("welcome").map(({ role }) => role)).toEqual(["guest", "player", "player"]);
});

test("one who is away is passed over, keeps the head of the queue, and sits next", () => {
  const room = evening(4);
  room.guests.Вера.close();
  expect(room.guests.Гоша.last("waiting")).toMatchObject({ place: 2, next: true });
  room.turn(1);
  expect([room.seats(), room.line()]).toEqual([
    ["Аня", "Гоша"],
    ["Вера", "Боря"],
  ]);
  room.comeBack("Вера");
  room.turn(1);
  expect(room.seats()).toEqual(["Аня", "Вера"]);
});

test("the queue never outgrows its places, even when both who go are away", () => {
  const room = evening(10);
  room.begin();
  for (const name of ["Аня", "Боря", "Гоша", "Даша", "Егор", "Женя", "Зоя", "Илья", "Катя"]) room.guests[name].close();
  room.clock.pass(LIMITS.absenceMs + 1 + RESULT_MS);
  expect([room.seats(), room.line().slice(6)]).toEqual([
    ["Вера", undefined],
    ["Катя", "Боря"],
  ]);
  expect(room.comeBack("Аня").inbox).toMatchObject([{ dismissed: "turn" }, {}, {}, { t: "result" }]);
});

test("one who joined as a player goes to the queue like anyone, and a late arrival gives the pair a moment's notice", () => {
  const room = finished();
  room.clock.pass(60_000);
  room.queued("Вера");
  expect(room.second.last("lobby").deadline - room.clock.now()).toBe(5000);
  room.clock.pass(5000);
  expect(room.second.last("welcome")).toMatchObject({ role: "queue", slot: null });
  expect(room.second.last("party").queue).toEqual([{ name: "Боря", hero: 2, connected: true }]);
});

test.each(["lobby", "leave"])("`%s` after a result changes the seats at once, by the same rules", (t) => {
  const room = evening(4);
  room.begin();
  room.finish(1, 2);
  room.at(2).command({ t });
  expect([room.seats(), room.line()]).toEqual([["Вера", "Гоша"], t === "lobby" ? ["Боря", "Аня"] : ["Аня"]]);
});

test.each(RACES)("%s starts by itself after 20 s, ready or not, on the short map", (mode) => {
  const room = evening(3);
  room.at(1).command({ t: "configure", mode });
  room.at(2).command({ t: "ready", ready: false });
  room.clock.pass(19_999);
  expect(room.lobby()).toMatchObject({ phase: "lobby", deadline: 20_000 });
  room.clock.pass(1);
  expect(room.lobby()).toMatchObject({ phase: "countdown", settings: { mode, map: "short" } });
});

test("Player 1 may start sooner and choose a map and a mode, which go with that seat", () => {
  const room = evening(3);
  room.at(1).command({ t: "configure", map: "full" });
  room.at(1).command({ t: "start", mode: "expedition" });
  expect(room.lobby()).toMatchObject({ phase: "countdown", settings: { map: "full" } });
  room.clock.pass(3000);
  room.finish(2);
  room.clock.pass(RESULT_MS);
  expect(room.lobby().settings).toMatchObject({ mode: "classic", map: "short" });
});

test("a pair that has long sat gets the whole break, and a running match keeps its map", () => {
  const idle = seated();
  idle.clock.pass(100_000);
  expect(idle.queued("Вера").last("lobby")).toMatchObject({ deadline: 120_000, settings: { map: "short" } });
  expect(racing().queued("Вера").last("lobby").settings.map).toBe("full");
});

test("the server's option sets the break, and the result's share of it", () => {
  const room = evening(3, { options: { cooldown: 0, breakMs: 2000 } });
  expect(room.lobby().deadline).toBe(2000);
  room.begin();
  room.at(1).command({ t: "resign" });
  expect(room.lobby().deadline - room.clock.now()).toBe(1500);
});

test("the countdown waits for an absent player, but coming and going cannot put it off for ever", () => {
  const room = evening(3);
  room.clock.pass(LIMITS.breakMs - 10_000);
  for (let count = 0; count < 6; count++) {
    room.guests.Боря.close();
    room.clock.pass(10_000);
    expect(room.phase()).toBe("lobby");
    room.comeBack("Боря");
    room.clock.pass(0);
    expect(room.phase()).toBe("countdown");
  }
  room.guests.Боря.close();
  room.clock.pass(10_000);
  expect(room.seats()).toEqual(["Аня", "Вера"]);
});

test("a maze that cannot be made is tried again after another break", () => {
  let tries = 0;
  const room = evening(3, { makeMaze: () => ({ failure: `try ${++tries}` }) });
  room.clock.pass(2 * LIMITS.breakMs);
  expect(room.lobby()).toMatchObject({ phase: "lobby", failure: "try 2" });
});

test("a match that has kept the queue waiting for half an hour is drawn", () => {
  const room = evening(4);
  room.begin();
  room.linger(room.lobby().deadline - room.clock.now());
  expect(room.clock.now()).toBe(LIMITS.turnMs);
  expect(room.screen.last("result")).toMatchObject({ winner: null, reason: "timeout", cause: "overtime" });
});
