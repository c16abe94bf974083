import { expect, test } from "vitest";
import { LIMITS } from "../../../modules/limits";
import { evening, FRIENDS, RESULT_MS } from "./evening";
import { finished, racing, rig, seated } from "./rig";

const types = (messages) => messages.map(({ t }) => t);

test("the queue seats two, holds eight in order, and refuses an eleventh", () => {
  const { guests, hello, seats, screen } = evening(10);
  expect(seats()).toEqual(["Аня", "Боря"]);
  expect(guests.Боря.last("welcome")).toMatchObject({ role: "player", slot: 2 });
  expect(guests.Боря.last("welcome").called).toBeUndefined();
  expect(guests.Вера.last("welcome")).toMatchObject({ role: "queue", slot: null });
  expect(screen.last("party").queue).toEqual(
    FRIENDS.slice(2).map((name, index) => ({ name, hero: index + 3, connected: true })),
  );
  expect(hello().refusal({ t: "join", role: "queue", name: "Игорь" })).toBe("slots_full");
});

test("a name in the queue obeys the lobby's rules, against the seats and the queue alike", () => {
  const { hello, line } = evening(3);
  const guest = hello();
  const refusal = (name) => guest.refusal({ t: "join", role: "queue", name });
  expect(["", " боря", "ВЕРА", 7].map(refusal)).toEqual(["name_invalid", "name_taken", "name_taken", "malformed"]);
  expect([refusal("  Кот  Боб "), refusal("Игорь")]).toEqual([undefined, "forbidden"]);
  expect(line()).toEqual(["Вера", "Кот Боб"]);
});

test("one who waits can command nothing but leave, and those behind move up", () => {
  const room = evening(4);
  const { Вера, Гоша } = room.guests;
  for (const t of ["start", "drop", "resign", "clear_table"]) expect(Вера.refusal({ t })).toBe("forbidden");
  expect(Вера.command({ t: "leave" })[0]).toMatchObject({ t: "welcome", role: "guest" });
  expect([room.line(), Гоша.last("waiting").place]).toEqual([["Гоша"], 1]);
});

test("a place outlasts a locked phone and a crowd of visitors, but not half an hour away", () => {
  const room = evening(4);
  for (const name of ["Вера", "Гоша"]) room.guests[name].close();
  expect(room.screen.last("party").queue[0]).toEqual({ name: "Вера", hero: 3, connected: false });
  for (let count = 0; count < 30; count++) room.hello().close();
  room.clock.pass(LIMITS.queueAwayMs - 1);
  expect(room.comeBack("Гоша").inbox).toMatchObject([{ role: "queue" }, { t: "lobby" }, { t: "party" }, { place: 2 }]);
  room.clock.pass(1);
  expect(room.line()).toEqual(["Гоша"]);
});

test("one whose place has lapsed is told why", () => {
  const room = evening(3);
  room.guests.Вера.close();
  room.clock.pass(LIMITS.queueAwayMs);
  expect(room.comeBack("Вера").last("welcome")).toMatchObject({ role: "guest", dismissed: "away" });
});

test("everyone is sent the party when it changes, and only then", () => {
  const room = evening(3);
  const all = [room.screen, room.hello(), ...Object.values(room.guests)];
  const counts = () => all.map((client) => client.all("party").length);
  const before = counts();
  room.at(1).command({ t: "configure", hints: false });
  expect(counts()).toEqual(before);
  room.queued("Гоша");
  expect(counts()).toEqual(before.map((count) => count + 1));
});

test("news never joins a backlog: only the latest follows, once that has drained", () => {
  const room = evening(3);
  const { Вера } = room.guests;
  const before = Вера.inbox.length;
  Вера.backlog = 1;
  for (const name of ["Гоша", "Даша"]) room.queued(name);
  room.begin();
  Вера.backlog = 0;
  for (let count = 0; count < 2; count++) Вера.listener.drained();
  expect(Вера.inbox.slice(before)).toMatchObject([{ phase: "running" }, { queue: [{}, {}, {}] }, { t: "waiting" }]);
});

test("a new phase does join a player's backlog, ahead of its own messages", () => {
  const room = evening(3);
  const { Аня } = room.guests;
  const before = Аня.inbox.length;
  Аня.backlog = 1;
  room.queued("Гоша");
  room.begin();
  expect(types(Аня.inbox.slice(before))).toEqual(["lobby", "countdown", "lobby", "view"]);
});

test("while everyone in the queue is away, the room goes on as if there were none", () => {
  const room = finished();
  room.queued("Вера").close();
  room.clock.pass(10 * RESULT_MS);
  expect(room.first.last("lobby")).toMatchObject({ phase: "result", settings: { map: "full" } });
  expect(room.first.last("lobby").deadline).toBeUndefined();
  for (const player of [room.first, room.second]) player.command({ t: "rematch" });
  expect(room.phase()).toBe("countdown");
});

test("a seat that falls free goes to the first who is there, or who comes back", () => {
  const room = evening(4);
  room.guests.Вера.close();
  room.guests.Аня.command({ t: "leave" });
  expect([room.seats(), room.line()]).toEqual([["Боря", "Гоша"], ["Вера"]]);
  room.guests.Боря.command({ t: "leave" });
  expect(room.hello().refusal({ t: "join", role: "player", name: "вера" })).toBe("name_taken");
  expect(room.comeBack("Вера").all("welcome")).toMatchObject([{ role: "player", slot: 2, called: true }]);
  expect(room.comeBack("Вера").last("welcome").called).toBeUndefined();
});

test("a bot gives its seat at once in the lobby, but not to a bare player's join", () => {
  const room = evening(1);
  room.at(1).command({ t: "bot", level: "easy" });
  expect(room.hello().refusal({ t: "join", role: "player", name: "Вера" })).toBe("slots_full");
  expect(room.queued("Bot").last("welcome")).toMatchObject({ role: "player", slot: 2 });
  expect(room.lobby().players[1]).toEqual({ name: "Bot", hero: 2, ready: true, connected: true });
});

test("a bot finishes its match and then goes, whoever won; its matches are not in the table", () => {
  const room = evening(1);
  for (const command of [{ t: "bot", level: "easy" }, { t: "start" }]) room.at(1).command(command);
  room.guests.Боря = room.queued("Боря");
  room.clock.pass(3000);
  expect(room.guests.Аня.last("party").queue).toEqual([{ name: "Боря", hero: 3, connected: true }]);
  room.guests.Аня.command({ t: "resign" });
  expect(room.lobby().players.map(({ going }) => going)).toEqual([undefined, true]);
  room.clock.pass(RESULT_MS);
  expect([room.seats(), room.table()]).toEqual([["Аня", "Боря"], []]);
});

test("a waiting phone is told the clock, the keys and the winner, and nothing else of a match", () => {
  const room = evening(3);
  const { Вера } = room.guests;
  room.begin();
  room.clock.pass(4000);
  room.at(2).walk("s");
  const before = Вера.inbox.length;
  room.at(2).walk("en");
  expect(Вера.inbox.slice(before)).toMatchObject([{ t: "waiting", match: { elapsed: 4000, carrying: [null, 2] } }]);
  room.at(2).command({ t: "drop" });
  expect(Вера.last("waiting").match.carrying).toEqual([null, null]);
  room.finish(1);
  expect(Вера.last("waiting").match.winner).toBe(1);
  const told = types([...Вера.inbox, ...room.comeBack("Вера").inbox]);
  expect(new Set(told)).toEqual(new Set(["welcome", "lobby", "party", "waiting"]));
});

test("the sixth in line expects over ten minutes at first, and the true wait once matches have shown their length", () => {
  const room = evening(8);
  const sixth = () => room.guests[room.line()[5]];
  expect(sixth().last("waiting").wait / 60_000).toBeCloseTo(12.8);
  const turn = () => {
    room.begin();
    room.clock.pass(40_000);
    room.finish(2);
    room.clock.pass(RESULT_MS);
  };
  for (let count = 0; count < 8; count++) turn();
  const phone = sixth();
  const { now, wait } = phone.last("waiting");
  for (let count = 0; count < 6; count++) turn();
  const call = phone.all("welcome").findLast(({ called }) => called);
  expect(Math.abs(call.now - now - wait)).toBeLessThan(2000);
});

test("the lobby gives the match's clock while it runs or is paused", () => {
  const room = racing();
  room.clock.pass(2500);
  room.second.close();
  room.clock.pass(9000);
  expect(room.hello().last("lobby")).toMatchObject({ phase: "paused", elapsed: 2500 });
  expect(rig().hello().last("lobby").elapsed).toBeUndefined();
});

test("one who is called while their messages are being dropped is told so when they catch up", () => {
  const { second, queued } = seated();
  const next = Object.assign(queued("Вера"), { backlog: LIMITS.playerBacklog + 1 });
  second.command({ t: "leave" });
  Object.assign(next, { backlog: 0 }).listener.drained();
  expect(next.last("welcome")).toMatchObject({ role: "player", called: true });
});

test("a bot makes way for the queue when its countdown is called off", () => {
  const { player, queued, game } = rig();
  const first = player("Аня");
  for (const intent of [{ t: "bot", level: "easy" }, { t: "start" }]) first.command(intent);
  const next = queued("Боря");
  game.interrupt();
  expect(next.last("welcome")).toMatchObject({ role: "player", slot: 2 });
});

test("with no break, a maze that keeps failing is tried once in each turn of the event loop", () => {
  let tries = 0;
  const makeMaze = () => ({ failure: `try ${++tries}` });
  const { queued, clock } = seated({ turnByTurn: true, options: { breakMs: 0 }, makeMaze });
  queued("Вера");
  const before = tries;
  clock.turn();
  expect(tries - before).toBe(1);
});
