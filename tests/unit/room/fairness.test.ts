// Those who are there do not pay for those who are not.
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../modules/limits";
import { evening, FRIENDS, RESULT_MS } from "./evening";

const MINUTE = 60_000;

/** Ways in which Боря, in slot 2, walks out on a match while Аня plays on. Each ends with the seats changed. */
const WALKOUTS = {
  "never moves"(room) {
    room.clock.pass(44_000);
    room.guests.Аня.command({ t: "here" });
    room.clock.pass(16_000);
  },
  "closes the page"(room) {
    room.at(2).close();
    room.clock.pass(MINUTE + 1 + RESULT_MS);
  },
};

describe.each(Object.entries(WALKOUTS))("when the rival %s", (_, walkOut) => {
  test("the player who stayed keeps her seat, the table counts only the rival, and the result says who left", () => {
    const room = evening(4);
    room.begin();
    walkOut(room);
    expect(room.guests.Аня.last("result")).toMatchObject({ winner: null, reason: "timeout", left: [2] });
    expect([room.seats(), room.table()]).toEqual([["Аня", "Вера"], ["Боря 0/1"]]);
  });

  test("her wins in a row stand as they were", () => {
    const room = evening(6);
    for (let wins = 0; wins < 2; wins++) room.turn(1);
    room.begin();
    walkOut(room);
    expect(room.seats()[0]).toBe("Аня");
    room.turn(1);
    expect(room.seats()).not.toContain("Аня");
  });
});

test("a player who is reloading as the rival's time runs out has not left, but if she went too, nobody stayed", () => {
  const lefts = [1000, 30_000].map((awayMs) => {
    const room = evening(4);
    room.begin();
    room.guests.Боря.close();
    room.clock.pass(MINUTE - awayMs);
    room.guests.Аня.close();
    room.clock.pass(awayMs + 1);
    return room.screen.last("result").left;
  });
  expect(lefts).toEqual([[2], undefined]);
});

test("one who walks out on a bot does not keep the next two waiting", () => {
  const room = evening(1);
  for (const command of [{ t: "bot", level: "easy" }, { t: "start" }]) room.at(1).command(command);
  room.clock.pass(3000);
  for (const name of ["Боря", "Вера"]) room.queued(name);
  room.guests.Аня.close();
  room.clock.pass(MINUTE + 1 + RESULT_MS);
  expect(room.seats()).toEqual(["Боря", "Вера"]);
});

test("a match that the owner ends is in nobody's row, as in the history", () => {
  const room = evening(3);
  room.begin();
  room.game.free(room.game.roster().find(({ name }) => name === "Боря").id);
  expect(room.table()).toEqual([]);
});

test("a pair whose match a change of network ends has not had its turn", () => {
  const room = evening(4);
  room.begin();
  room.game.interrupt();
  room.clock.pass(RESULT_MS);
  expect([room.phase(), room.seats()]).toEqual(["lobby", ["Аня", "Боря"]]);
});

test("walking out does not put a newcomer above somebody who has played twice", () => {
  const room = evening(2);
  for (let count = 0; count < 2; count++) {
    room.at(1).command({ t: count ? "rematch" : "start" });
    room.at(2).command({ t: "rematch" });
    room.clock.pass(3000);
    room.finish(2);
  }
  room.guests.Боря.command({ t: "leave" });
  const newcomer = room.queued("Вера");
  room.at(1).command({ t: "start" });
  room.clock.pass(3000);
  newcomer.close();
  room.clock.pass(MINUTE + 1);
  expect(room.table()).toEqual(["Боря 2/2", "Аня 0/2", "Вера 0/1"]);
});

describe("a place in the queue", () => {
  const join = (room, name) => room.hello().refusal({ t: "join", role: "queue", name });

  test("goes to a newcomer once its holder has been away for a minute, and the newcomer is last", () => {
    const room = evening(10);
    room.begin();
    room.guests.Даша.close();
    room.linger(1000);
    room.guests.Вера.close();
    room.linger(MINUTE - 1001);
    expect(join(room, "Игорь")).toBe("slots_full");
    room.linger(1);
    expect(room.screen.last("party").queue[2]).toEqual({ name: "Даша", hero: 5, connected: false, gone: true });
    room.linger(1000);
    expect(join(room, "Игорь")).toBeUndefined();
    expect(room.line()).toEqual(["Вера", "Гоша", "Егор", "Женя", "Зоя", "Илья", "Катя", "Игорь"]);
    expect(room.comeBack("Даша").last("welcome")).toMatchObject({ role: "guest", dismissed: "away" });
  });

  test("is not lost to a join that is refused for its name", () => {
    const room = evening(10);
    room.guests.Вера.close();
    room.linger(MINUTE);
    expect([join(room, "Аня"), room.line()]).toEqual(["name_taken", FRIENDS.slice(2)]);
  });

  test("is hers again in another browser after a minute, with her name and her row", () => {
    const room = evening(4);
    room.turn(1);
    room.guests.Даша = room.queued("Даша");
    room.guests.Боря.close();
    room.linger(MINUTE - 1);
    expect(join(room, "боря")).toBe("name_taken");
    room.linger(1);
    const phone = room.queued("боря");
    expect([phone.last("waiting").place, room.line()]).toEqual([2, ["Гоша", "Боря", "Даша"]]);
    expect(room.table()).toContain("Боря 0/1");
    expect(room.comeBack("Боря").last("welcome")).toMatchObject({ role: "guest", dismissed: "away" });
  });

  test("of somebody who has come back is safe again", () => {
    const room = evening(10);
    room.guests.Вера.close();
    room.linger(MINUTE);
    room.comeBack("Вера").close();
    expect([join(room, "Вера"), join(room, "Игорь")]).toEqual(["name_taken", "slots_full"]);
  });
});

test.each(["player", "queue"])("a name whose holder has gone does not keep a `%s` from a free seat", (role) => {
  const room = evening(3);
  room.guests.Вера.close();
  room.guests.Боря.command({ t: "leave" });
  room.clock.pass(MINUTE);
  room.hello().command({ t: "join", role, name: "Вера" });
  expect([room.seats(), room.line()]).toEqual([["Аня", "Вера"], []]);
});

test("a player whose phone died in a match has her seat again in another browser", () => {
  const room = evening(2);
  room.at(1).command({ t: "start" });
  room.clock.pass(3000);
  room.guests.Боря.close();
  room.clock.pass(MINUTE + 1);
  expect(room.queued("Боря").last("welcome")).toMatchObject({ role: "player", slot: 2 });
  expect(room.lobby().players[1].connected).toBe(true);
});

describe("a player on another page", () => {
  function readHistory(room, name) {
    room.guests[name].close();
    const page = room.open();
    page.send({ t: "hello", token: room.guests[name].token, away: true });
    return page;
  }

  test("is called when her match is due, and then goes to the end of the queue with no stall", () => {
    const room = evening(4);
    room.begin();
    room.finish(1);
    const page = readHistory(room, "Аня");
    expect(page.last("kept").until).toBeUndefined();
    room.clock.pass(RESULT_MS);
    expect(page.last("kept")).toMatchObject({ until: room.lobby().deadline });
    room.clock.pass(LIMITS.breakMs);
    expect([room.seats(), room.line()]).toEqual([
      ["Вера", "Гоша"],
      ["Боря", "Аня"],
    ]);
    expect([page.last("kept").passedOver, page.last("error")]).toEqual([true, undefined]);
  });

  test("has 15 s to answer the call, however late she went", () => {
    const room = evening(3);
    room.clock.pass(LIMITS.breakMs - 1000);
    const page = readHistory(room, "Аня");
    expect(page.last("kept").until - room.clock.now()).toBe(15_000);
    room.clock.pass(14_999);
    room.comeBack("Аня");
    room.clock.pass(0);
    expect([room.phase(), room.seats()]).toEqual(["countdown", ["Аня", "Боря"]]);
  });

  test("is called back to a match that waits for her", () => {
    const room = evening(2);
    room.at(1).command({ t: "start" });
    room.clock.pass(3000);
    expect(readHistory(room, "Аня").last("kept").until).toBe(room.screen.last("paused").deadline);
  });

  test("is not called offline on the owner's page", () => {
    const room = evening(2);
    readHistory(room, "Аня");
    room.guests.Боря.close();
    expect(room.game.roster().map(({ away }) => away)).toEqual([true, undefined, undefined]);
  });

  test("keeps a place in the queue, and her name, against a newcomer", () => {
    const room = evening(10);
    readHistory(room, "Зоя");
    room.linger(5 * MINUTE);
    expect(room.hello().refusal({ t: "join", role: "queue", name: "Игорь" })).toBe("slots_full");
  });
});

test("a seated player whose phone locks goes to the end of the queue, not out of the room", () => {
  const room = evening(4);
  room.guests.Аня.close();
  room.clock.pass(MINUTE);
  expect([room.seats(), room.line()]).toEqual([
    ["Боря", "Вера"],
    ["Гоша", "Аня"],
  ]);
});

describe("a reload", () => {
  function reload(room, name) {
    room.guests[name].close();
    room.clock.pass(2000);
    room.comeBack(name);
  }
  const deadlines = ({ deadline, players }) => [deadline, ...players.map(({ idleUntil }) => idleUntil)];
  const PHASES = {
    lobby: () => undefined,
    "idle check"(room) {
      room.begin();
      room.clock.pass(LIMITS.idleMs);
    },
    result(room) {
      room.begin();
      room.finish(1);
      room.clock.pass(9000);
    },
  };

  test.each(Object.keys(PHASES).flatMap((phase) => ["Аня", "Вера"].map((name) => [name, phase])))(
    "by %s moves no deadline of the %s",
    (name, phase) => {
      const room = evening(3);
      PHASES[phase](room);
      const before = deadlines(room.lobby());
      room.clock.pass(1000);
      reload(room, name);
      expect(deadlines(room.lobby())).toEqual(before);
    },
  );

  test("by the rival does not save a silent player from being asked", () => {
    const room = evening(3);
    room.begin();
    room.clock.pass(40_000);
    reload(room, "Аня");
    room.clock.pass(5000);
    expect(room.lobby().players[1].idleUntil).toBe(room.clock.now() + LIMITS.idleAnswerMs);
  });
});
