import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MoveQueue } from "../../../client/play/move-queue";
import { beyond } from "../../../client/play/square";
import { DIRECTIONS, STEPS } from "../../../modules/shared/geometry";
import type { Refusal, View } from "../../../modules/protocol/messages";
import type { Cell, Direction } from "../../../modules/protocol/things";
import { jitter } from "../../support/jitter";

const COOLDOWN = 120;

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => void vi.useRealTimers());

const wait = (ms: number) => vi.advanceTimersByTime(ms);

/** Delivers in order, as TCP does, each after its own delay. */
function pipe(delay: () => number) {
  let last = 0;
  return (deliver: () => void) => {
    last = Math.max(last, performance.now() + delay());
    setTimeout(deliver, last - performance.now());
  };
}

/** Legs and a referee, in a maze whose floor is the cells that `isFloor` names. */
function world({ isFloor = (_: Cell): boolean => true, delay = (): number => 5, holds = true } = {}) {
  const [up, down] = [pipe(delay), pipe(delay)];
  const log = { moves: "", times: [] as number[], sent: [] as string[], bumps: "", refusals: 0 };
  let at: Cell = { x: 0, y: 0 };
  let seq = 0;
  let restedAt = 0;
  let holding = false;

  const look = (ack: number): View => {
    const walls = Array.from({ length: 49 }, (_, index) => {
      const cell = { x: at.x + (index % 7) - 3, y: at.y + Math.floor(index / 7) - 3 };
      return DIRECTIONS.reduce((sum, dir) => sum + (isFloor(beyond(cell, dir)) ? 0 : STEPS[dir].wall), 0).toString(16);
    }).join("");
    return { t: "view", ack, radius: 3, walls, ground: "0", things: [], carrying: 1, vision: 0, hint: null };
  };
  let view = look(0);
  const answer = (message: View | Refusal) =>
    down(() => {
      if (message.t === "view") view = message;
      else log.refusals++;
      moveQueue.hear(message);
    });

  const referee = (dir: Direction, seq: number) => {
    const early = restedAt - performance.now();
    if (holding || (early > 0 && !holds)) return answer({ t: "error", code: "cooldown", seq });
    if (early > 0) {
      holding = true;
      setTimeout(() => {
        holding = false;
        referee(dir, seq);
      }, early);
      return;
    }
    if (!isFloor(beyond(at, dir))) return answer({ t: "error", code: "blocked", seq });
    at = beyond(at, dir);
    restedAt = performance.now() + COOLDOWN;
    log.moves += dir;
    log.times.push(performance.now());
    answer(look(seq));
  };

  const moveQueue = new MoveQueue({
    slot: 1,
    view: () => view,
    cooldown: () => COOLDOWN,
    send(play) {
      const number = ++seq;
      log.sent.push(play.t === "move" ? play.dir : play.t);
      up(() => (play.t === "move" ? referee(play.dir, number) : (log.moves += "_")));
      return number;
    },
    bumped: (dir) => (log.bumps += dir),
    stepped: () => undefined,
  });
  const tap = (...dirs: Direction[]) =>
    dirs.forEach((dir) => {
      moveQueue.press(dir);
      moveQueue.release(dir);
    });
  return { moveQueue, log, tap };
}

test("a press that outlasts the cooldown by a little is still one step", () => {
  const { moveQueue, log } = world();
  moveQueue.press("e");
  wait(140);
  moveQueue.release("e");
  wait(1000);
  expect(log.moves).toBe("e");
});

test("an input during the cooldown is kept and sent when due", () => {
  const { log, tap } = world();
  tap("e", "n");
  wait(COOLDOWN - 1);
  expect(log.sent).toEqual(["e"]);
  wait(1);
  expect(log.sent).toEqual(["e", "n"]);
});

test("a press that waits its turn does not walk the player out of a panel that has opened", () => {
  const { moveQueue, log, tap } = world();
  tap("e", "e");
  wait(20);
  moveQueue.release();
  wait(1000);
  expect(log.moves).toBe("e");
});

test("a held direction runs to the wall, bumps once, and sends nothing into it", () => {
  const { moveQueue, log } = world({ isFloor: ({ x }) => x <= 5 });
  moveQueue.press("e");
  wait(3000);
  expect(log).toMatchObject({ moves: "eeeee", bumps: "e", refusals: 0 });
});

test("two held keys take the first turning", () => {
  const { moveQueue, log } = world({ isFloor: ({ x, y }) => y === 0 || (x === 6 && y >= -2) });
  moveQueue.press("e");
  wait(200);
  moveQueue.press("n");
  wait(3000);
  expect(log.moves).toBe("eeeeeenn");
});

test("a player who turns one cell early is carried on to the opening", () => {
  const { moveQueue, log, tap } = world({ isFloor: ({ x, y }) => y === 0 || x === 4 });
  moveQueue.press("e");
  while (log.moves.length < 3) wait(1);
  moveQueue.release("e");
  tap("n");
  wait(1000);
  expect(log).toMatchObject({ moves: "eeeen", bumps: "" });
});

test("a drop waits for the moves before it", () => {
  const { moveQueue, log, tap } = world();
  tap("e", "e");
  moveQueue.drop();
  wait(1000);
  expect(log.moves).toBe("ee_");
});

test("after a halt nothing more is sent", () => {
  const { moveQueue, log, tap } = world();
  tap("e", "n");
  moveQueue.press("w");
  moveQueue.halt();
  wait(1000);
  expect(log.sent).toEqual(["e"]);
});

test.each([true, false])(
  "no turn is lost, doubled or reordered on a jittery connection (the server holds: %s)",
  (holds) => {
    for (let seed = 1; seed <= 50; seed++) {
      const { log, tap } = world({ delay: jitter(seed), holds });
      for (let round = 0; round < 5; round++) {
        tap("e", "e", "n");
        wait(1500);
      }
      expect(log.moves).toBe("een".repeat(5));
    }
  },
);

test("over a connection of 40 ± 30 ms each way, a player keeps 90% of the cooldown's speed with one message a step", () => {
  for (let seed = 1; seed <= 50; seed++) {
    const { moveQueue, log } = world({ delay: jitter(seed) });
    moveQueue.press("e");
    while (log.moves.length <= 20) wait(10);
    moveQueue.halt();
    expect((20 * COOLDOWN) / ((log.times[20] ?? NaN) - (log.times[0] ?? NaN))).toBeGreaterThan(0.9);
    expect(log.refusals).toBe(0);
  }
});

test("a refusal that names no command does not leave the player waiting for ever", () => {
  const { moveQueue, log, tap } = world({ delay: () => 60_000 });
  tap("e");
  moveQueue.hear({ t: "error", code: "rate_limited" });
  tap("n");
  wait(COOLDOWN);
  expect(log.sent).toEqual(["e", "n"]);
});
