// What the board's owner can see of the room, and do to it.
import { expect, test } from "vitest";
import { evening, FRIENDS } from "./evening";
import { racing, rig } from "./rig";

const idOf = (room, who) => room.game.roster().find(({ name, role }) => name === who || role === who).id;

/** Each takes a room from its lobby to that phase. */
const PHASES = {
  lobby: () => undefined,
  countdown: (room) => room.at(1).command({ t: "start" }),
  running: (room) => room.begin(),
  paused(room) {
    room.begin();
    room.at(1).close();
  },
  result(room) {
    room.begin();
    room.finish(2);
  },
};

test("the roster lists everyone, and no token", () => {
  const room = evening(3);
  room.guests.Вера.close();
  room.hello();
  expect(room.game.roster()).toEqual([
    { id: 2, role: "player", connected: true, name: "Аня", slot: 1 },
    { id: 3, role: "player", connected: true, name: "Боря", slot: 2 },
    { id: 4, role: "queue", connected: false, name: "Вера" },
    { id: 1, role: "observer", connected: true },
    { id: 5, role: "guest", connected: true },
  ]);
});

test.each(Object.keys(PHASES))("a seat is freed in the %s phase, at no cost to the other player", (phase) => {
  const room = evening(3);
  PHASES[phase](room);
  expect(room.phase()).toBe(phase);
  const id = idOf(room, "Аня");
  expect([room.game.free(id), room.game.free(id)]).toEqual([true, false]);
  expect([room.phase(), room.seats(), room.line()]).toEqual(["lobby", ["Боря", "Вера"], []]);
  expect(room.screen.last("result")?.winner).toBe(["lobby", "countdown"].includes(phase) ? undefined : 2);
  expect(room.comeBack("Аня").last("welcome")).toMatchObject({ role: "guest", dismissed: "owner" });
});

test("a place in the queue and an observer's slot are freed without touching the match", () => {
  const room = evening(3);
  room.begin();
  for (const who of ["Вера", "observer"]) room.game.free(idOf(room, who));
  for (const client of [room.guests.Вера, room.screen]) expect(client.last("welcome").dismissed).toBe("owner");
  expect(room.game.health()).toMatchObject({ phase: "running", queue: 0, observers: 0 });
});

test("a bot's seat is freed in the middle of its match", () => {
  const room = evening(1);
  for (const command of [{ t: "bot", level: "easy" }, { t: "start" }]) room.at(1).command(command);
  room.clock.pass(3000);
  const { id } = room.game.roster().find(({ bot }) => bot);
  expect([room.game.free(id), room.game.free(id)]).toEqual([true, false]);
  expect([room.screen.last("result").winner, room.seats()]).toEqual([1, ["Аня", undefined]]);
});

test("the default mode is that of an empty room, and leaves a seated player's choice alone", () => {
  const room = evening(0);
  const mode = () => room.lobby().settings.mode;
  room.game.setDefaultMode("expedition");
  expect(mode()).toBe("expedition");
  const players = ["Аня", "Боря"].map(room.player);
  players[0].command({ t: "start", mode: "classic" });
  room.game.setDefaultMode("expedition");
  expect(mode()).toBe("classic");
  for (const player of players) player.command({ t: "leave" });
  expect(mode()).toBe("expedition");
  room.game.setDefaultMode(undefined);
  expect(mode()).toBe("classic");
});

test.each(Object.keys(PHASES))("forgetting the guests in the %s phase leaves none of their names", (phase) => {
  const room = evening(5);
  room.turn(1);
  room.guests.Боря.close();
  PHASES[phase](room);
  room.game.forget();
  const told = Object.keys(room.guests).flatMap((name) => room.comeBack(name).texts);
  expect(told.join() + JSON.stringify(room.game.roster())).not.toMatch(new RegExp(FRIENDS.join("|")));
  expect(room.game.health()).toMatchObject({ phase: "lobby", players: 0, queue: 0, observers: 1 });
});

test("a match that the owner ends says so, unless it was decided already", () => {
  const endings = [(room) => room.game.free(idOf(room, "Аня")), (room) => room.game.forget()];
  const results = endings.flatMap((end) =>
    ["", "www"].map((way) => {
      const room = evening(3);
      room.begin();
      room.at(1).walk(way);
      end(room);
      const { winner, reason, cause } = room.screen.last("result");
      return [winner, reason, cause];
    }),
  );
  expect(results).toEqual([
    [2, "forfeit", "owner"],
    [1, "exit", undefined],
    [null, "timeout", "owner"],
    [1, "exit", undefined],
  ]);
});

test("the queue's matches start by themselves in a default mode that was set during the evening", () => {
  const room = evening(3);
  room.game.setDefaultMode("duel");
  room.turn(1);
  room.begin();
  expect(room.log.filter((line) => line.includes("starts")).map((line) => line.split(/[:,] /)[1])).toEqual([
    "classic",
    "duel",
  ]);
});

test("the log tells of each match, with the seed and the maze's measures only at its end, and names nobody", () => {
  const room = racing({ options: { cooldown: 0, seed: 4242 } });
  room.clock.pass(61_000);
  expect(room.log).toHaveLength(1);
  room.second.command({ t: "resign" });
  expect(room.log).toEqual([
    "match 1 starts: classic, 10x2, two people",
    "match 1 maze: attempts 2, cycles 9",
    "match 1 ended: player 1 won (forfeit) after 61 s, seed 4242",
  ]);

  const solo = rig();
  const player = solo.player("Аня");
  for (const command of [{ t: "bot", level: "hard" }, { t: "start" }, { t: "leave" }]) player.command(command);
  expect(solo.log).toEqual(["match 1 starts: classic, 10x2, against the hard bot", "match 1 is called off (leave)"]);
});
