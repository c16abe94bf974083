import { expect, test } from "vitest";
import { LIMITS } from "../../../modules/limits";
import { MODES } from "../../../modules/modes";
import { evening } from "./evening";
import { bareModes, racing } from "./rig";

const asked = (lobby) => lobby.players.map(({ idleUntil }) => idleUntil !== undefined);

test("a silent player is asked after 45 s, and 15 s later loses the seat in a draw", () => {
  const room = evening(4);
  const { Аня, Боря } = room.guests;
  room.begin();
  room.clock.pass(44_999);
  Аня.walk("s");
  expect(asked(room.lobby())).toEqual([false, false]);
  room.clock.pass(1);
  expect(Боря.last("lobby").players.map(({ idleUntil }) => idleUntil)).toEqual([undefined, room.clock.now() + 15_000]);
  room.clock.pass(14_999);
  expect(room.phase()).toBe("running");
  room.clock.pass(1);
  expect(Боря.last("result")).toMatchObject({ winner: null, reason: "timeout", cause: "idle" });
  expect(Боря.last("welcome")).toMatchObject({ role: "guest", dismissed: "idle" });
  expect([room.seats(), room.line()]).toEqual([["Аня", "Вера"], ["Гоша"]]);
});

test("two silent players both lose their seats", () => {
  const room = evening(3);
  room.begin();
  room.clock.pass(60_000);
  expect([room.seats(), room.line()]).toEqual([["Вера", undefined], []]);
});

test.each([{ t: "here" }, { t: "move", dir: "n" }])("%j answers, even if it is refused; a ping does not", (answer) => {
  const room = evening(3);
  room.begin();
  room.clock.pass(59_000);
  room.at(2).send({ t: "ping" });
  room.at(1).command(answer);
  expect(asked(room.lobby())).toEqual([false, true]);
  room.at(2).command(answer);
  room.clock.pass(44_999);
  expect(asked(room.lobby())).toEqual([false, false]);
  room.clock.pass(1);
  expect(asked(room.lobby())).toEqual([true, true]);
});

test("nobody is asked while nobody waits, and one who is asked always has the whole 15 s", () => {
  const room = racing();
  room.clock.pass(600_000);
  expect(asked(room.first.last("lobby"))).toEqual([false, false]);
  const phone = room.queued("Вера");
  room.clock.pass(14_999);
  expect(asked(room.first.last("lobby"))).toEqual([true, true]);
  phone.command({ t: "leave" });
  room.clock.pass(600_000);
  expect([room.phase(), asked(room.first.last("lobby"))]).toEqual(["running", [false, false]]);
});

test("a player is not expected to act in a pause", () => {
  const room = evening(3);
  room.begin();
  room.clock.pass(50_000);
  room.guests.Боря.close();
  room.clock.pass(50_000);
  room.comeBack("Боря");
  room.clock.pass(44_999);
  expect([room.phase(), asked(room.lobby())]).toEqual(["running", [false, false]]);
});

test("a bot is never asked", () => {
  const room = evening(1);
  for (const command of [{ t: "bot", level: "easy" }, { t: "start" }]) room.at(1).command(command);
  room.queued("Боря");
  room.clock.pass(48_000);
  expect(asked(room.lobby())).toEqual([true, false]);
});

test("a puzzle's panel allows two minutes, for as long as the player is in it", () => {
  const rules = () => ({ play: (walker, { action }) => void (walker.thinking = action === "room") });
  const room = evening(3, { modes: { ...bareModes(), classic: { ...MODES.classic, rules } } });
  room.begin();
  const wait = (ms) => {
    for (let left = ms; left > 0; left -= 5000) {
      room.at(2).command({ t: "here" });
      room.clock.pass(Math.min(left, 5000));
    }
    return asked(room.lobby())[0];
  };
  room.at(1).command({ t: "act", action: "room" });
  expect([wait(LIMITS.thinkingIdleMs - 1), wait(1)]).toEqual([false, true]);
  room.at(1).command({ t: "here" });
  wait(50_000);
  room.at(1).command({ t: "act", action: "sea" });
  expect([wait(LIMITS.idleMs - 1), wait(1)]).toEqual([false, true]);
});
