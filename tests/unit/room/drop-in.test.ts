// Hunt's seats: nobody waits for anybody.
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../modules/limits";
import { ROUND } from "../../../modules/shared/hunt";
import { TUNING } from "../../../modules/tuning";
import { gathered, hunting, NAMES, ROUND_MS } from "./hunting";

const EMPTY = Array(10).fill(null);
const seatsOf = (...names) => [...names, ...EMPTY].slice(0, 10);
const lines = ({ ranking }) => ranking.map(({ name, points }) => `${name} ${points}`);

/** Gives the players these points, and lets the round end with nobody moving. */
function finish(room, points = []) {
  points.forEach((value, index) => (room.walkers()[index].points = value));
  room.clock.pass(ROUND_MS - room.game.room.state.phase.live.match.time);
  return room.screen.last("result");
}

describe("the start", () => {
  test("`start` seats all ten at once, in the order in which they came", () => {
    const room = hunting(10);
    expect(room.players.map((player) => player.last("welcome").slot)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(room.players.map((player) => player.last("view").status.tick)).toEqual(Array(10).fill(0));
    expect([room.screen.last("party").queue, room.screen.last("map").players.length]).toEqual([[], 10]);
  });

  test("nobody has to be ready or connected, and Player 1's absence lets another start", () => {
    const room = gathered(5);
    const [first, second, third] = room.players;
    first.command({ t: "configure", mode: "hunt" });
    third.command({ t: "ready", ready: false });
    expect(second.refusal({ t: "start" })).toBe("forbidden");
    first.close();
    expect(second.refusal({ t: "configure", mode: "duel" })).toBe("forbidden");
    expect([second.refusal({ t: "start" }), room.phase()]).toEqual([undefined, "countdown"]);
  });

  test.each([1, 2, 3, 4])("bots make %i up to four", (people) => {
    const { players } = hunting(people).screen.last("lobby");
    expect(players.filter(Boolean).map(({ bot }) => bot)).toEqual(
      [1, 2, 3, 4].map((slot) => (slot > people ? "normal" : undefined)),
    );
  });

  test("the bots keep the level that was asked for, when a friend sits down", () => {
    const room = gathered(1);
    room.players[0].command({ t: "configure", mode: "hunt" });
    room.players[0].command({ t: "bot", level: "easy" });
    room.queued("Боря");
    room.players[0].command({ t: "start" });
    expect(
      room.screen
        .last("lobby")
        .players.slice(0, 4)
        .map(({ bot }) => bot),
    ).toEqual([undefined, undefined, "easy", "easy"]);
  });

  test("the bots play on a server that wakes only once a tick", () => {
    const room = hunting(1);
    for (let tick = 0; tick < 300; tick++) {
      room.clock.jump(ROUND.tickMs);
      room.clock.pass(0);
    }
    expect(room.players[0].last("view").status.points.slice(1).every(Boolean)).toBe(true);
  });

  test("somebody who leaves in the countdown calls nothing off, unless they were the last", () => {
    const room = gathered(2);
    room.players[0].command({ t: "start", mode: "hunt" });
    room.players[0].command({ t: "leave" });
    expect(room.phase()).toBe("countdown");
    room.players[1].command({ t: "leave" });
    expect([room.phase(), room.game.health().players]).toEqual(["lobby", 0]);
  });
});

describe("a newcomer", () => {
  test("takes a bot's slot, and then new ones, and is in the maze at the next tick", () => {
    const room = hunting(3);
    room.ticks(20);
    const newcomers = [room.player("Гоша"), room.queued("Даша")];
    expect(newcomers.map((it) => [it.last("welcome").slot, it.last("view").status.tick])).toEqual([
      [4, 20],
      [5, 20],
    ]);
    room.ticks(1);
    expect(room.seats()).toEqual(seatsOf(...NAMES.slice(0, 5)));
    expect(
      room.screen
        .last("patch")
        .players.slice(3)
        .map(({ points, absent }) => [points, absent]),
    ).toEqual([
      [0, undefined],
      [0, undefined],
    ]);
    expect(lines(finish(room)).toSorted()).toEqual(NAMES.slice(0, 5).map((name) => `${name} 0`));
  });

  test("in the countdown plays the whole round", () => {
    const room = gathered(4);
    room.players[0].command({ t: "start", mode: "hunt" });
    const newcomer = room.queued("Даша");
    expect(newcomer.last("countdown").mode).toBe("hunt");
    room.clock.pass(TUNING.countdownMs);
    expect(newcomer.last("view").status.points).toEqual([0, 0, 0, 0, 0]);
  });

  test("in a full round takes a leaver's slot, and the leaver keeps a line in the ranking", () => {
    const room = hunting(10);
    room.walkers()[2].points = 7;
    expect(room.hello().refusal({ t: "join", role: "queue", name: "Лёва" })).toBe("slots_full");
    room.players[2].command({ t: "leave" });
    expect(room.queued("Лёва").last("welcome").slot).toBe(3);
    const result = finish(room, [9, 0, 1]);
    expect(lines(result).slice(0, 3)).toEqual(["Аня 9", "Вера 7", "Лёва 1"]);
    expect([result.winner, result.ranking.length, result.ranking.slice(0, 3).map(({ slot }) => slot)]).toEqual([
      1,
      11,
      [1, undefined, 3],
    ]);
  });

  test("who had left this round gets their slot and points back, and can move", () => {
    const room = hunting(5);
    room.walkers()[1].points = 6;
    room.players[1].command({ t: "leave" });
    room.ticks(5);
    const back = room.queued("боря");
    expect([back.last("welcome").slot, back.refusal({ t: "move", dir: "n" })]).toEqual([2, undefined]);
    expect(lines(finish(room))).toEqual(["боря 6", "Аня 0", "Вера 0", "Гоша 0", "Даша 0"]);
  });

  test("displaces only somebody who has been away for a minute", () => {
    const room = hunting(10);
    room.players[4].close();
    room.clock.pass(LIMITS.absenceMs - 1);
    const guest = room.hello();
    expect(guest.refusal({ t: "join", role: "queue", name: "Лёва" })).toBe("slots_full");
    room.clock.pass(1);
    guest.command({ t: "join", role: "queue", name: "Лёва" });
    expect(guest.last("welcome").slot).toBe(5);
    expect(room.hello(room.players[4].token).last("welcome")).toMatchObject({ role: "guest", dismissed: "away" });
  });

  test("who was in the queue with a locked phone drops in on waking", () => {
    const room = gathered(5);
    room.players[4].close();
    room.players[0].command({ t: "start", mode: "hunt" });
    room.clock.pass(10_000);
    expect(room.hello(room.players[4].token).last("welcome")).toMatchObject({ role: "player", slot: 5 });
  });

  test("only so many former players are remembered, and those with the most points stay", () => {
    const room = hunting(10);
    let last = room.players[9];
    for (let count = 1; count <= LIMITS.formerPlayers + 2; count++) {
      room.walkers()[9].points = 20 - count;
      last.command({ t: "leave" });
      last = room.queued(`Гость ${count}`);
    }
    const result = finish(room, [5]);
    expect(result.ranking.slice(0, LIMITS.formerPlayers + 1).map(({ points }) => points)).toEqual([
      19, 18, 17, 16, 15, 14, 5,
    ]);
    expect(result.winner).toBe(null);
  });
});

describe("an absence", () => {
  test("pauses nothing, and the seat and the points are kept for the whole round", () => {
    const room = hunting(4);
    room.walkers()[1].points = 3;
    room.players[1].close();
    room.clock.pass(ROUND_MS - 1000);
    expect([room.phase(), room.screen.all("paused"), room.screen.last("patch").players[1].absent]).toEqual([
      "running",
      [],
      true,
    ]);
    const back = room.hello(room.players[1].token);
    expect([back.last("welcome").slot, back.last("view").status.points]).toEqual([2, [0, 3, 0, 0]]);
  });

  test("of a minute or more frees the seat at the result, which stays for the others", () => {
    const room = hunting(5);
    room.players[0].close();
    finish(room, [4]);
    room.clock.pass(0);
    expect([room.phase(), room.seats()]).toEqual(["result", seatsOf(null, ...NAMES.slice(1, 5))]);
    expect(room.hello(room.players[0].token).last("result")).toMatchObject({ slot: 1, winner: 1 });
  });

  test("the round goes on while one person is left, and ends when they resign", () => {
    const room = hunting(4);
    for (const player of room.players.slice(0, 3)) player.command({ t: "leave" });
    room.ticks(50);
    expect(room.players[3].last("view").status).toMatchObject({ tick: 50, minotaurs: [] });
    room.players[3].command({ t: "resign" });
    expect(room.screen.last("result")).toMatchObject({ winner: null, reason: "forfeit", ranking: { length: 4 } });
  });
});

describe("the result", () => {
  test("ranks by points, and equals win together", () => {
    const room = hunting(4);
    const result = finish(room, [2, 8, 0, 8]);
    expect(lines(result)).toEqual(["Боря 8", "Гоша 8", "Аня 2", "Вера 0"]);
    expect(result).toMatchObject({ reason: "time", winner: null, winners: [2, 4], duration: ROUND_MS });
  });

  test("counts for the people's table if two or more played, and never for a bot", () => {
    const table = (people) => {
      const room = hunting(people);
      finish(room, [900]);
      room.clock.pass(0);
      return room.screen.last("party").table.map(({ name, wins }) => `${name} ${wins}`);
    };
    expect([table(1), table(2)]).toEqual([[], ["Аня 1", "Боря 0"]]);
  });

  test("one press starts the next round for everybody, and a second is no error", () => {
    const room = hunting(6);
    finish(room);
    room.players[0].close();
    expect([room.players[5].refusal({ t: "rematch" }), room.players[4].refusal({ t: "rematch" })]).toEqual([
      undefined,
      undefined,
    ]);
    expect([room.phase(), room.screen.last("lobby").match, room.screen.last("map").players.length]).toEqual([
      "countdown",
      2,
      6,
    ]);
  });

  test("people may leave and sit down while it shows, and the next round closes the slots up", () => {
    const room = hunting(4);
    finish(room, [5]);
    room.players[0].command({ t: "leave" });
    room.players[1].command({ t: "leave" });
    const newcomer = room.queued("Даша");
    expect([room.phase(), newcomer.last("result").slot, newcomer.all("view")]).toEqual(["result", null, []]);
    newcomer.command({ t: "rematch" });
    expect(room.seats()).toEqual(seatsOf("Даша", "Вера", "Гоша", "Bot"));
  });
});
