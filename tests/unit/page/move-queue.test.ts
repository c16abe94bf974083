import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MoveQueue } from "../../../client/play/move-queue";
import { beyond } from "../../../client/play/square";
import { DIRECTIONS, sameCell, STEPS } from "../../../modules/shared/geometry";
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
function world({ isFloor = (_: Cell): boolean => true, delay = (): number => 5, holds = true, things = [] } = {}) {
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
    // Each is used up by the step onto it, as a pick-up is.
    things = things.filter((it) => !sameCell(it, at));
    const seen = things.map(({ x, y }) => ({ kind: "vision", dx: x - at.x, dy: y - at.y }));
    return { t: "view", ack, radius: 3, walls, ground: "0", things: seen, carrying: 1, vision: 0, hint: null };
  };
  let view = look(0);
  const answer = (message: View | Refusal) =>
    down(() => {
      if (message.t === "view") view = message;
      else log.refusals++;
      moveQueue.receive(message);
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
  const swipe = (dir: Direction) => {
    moveQueue.press(dir, true);
    moveQueue.release(dir);
  };
  const hold = (dir: Direction) => moveQueue.press(dir);
  return { moveQueue, log, tap, swipe, hold };
}

/** A floor of the cells along these routes, each of which begins where the player does. */
function along(...routes: string[]) {
  const cells = routes.flatMap((route) => {
    let cell = { x: 0, y: 0 };
    return [cell, ...[...route].map((dir) => (cell = beyond(cell, dir)))];
  });
  return (cell: Cell) => cells.some((it) => sameCell(it, cell));
}

const WINDING = "eesseenneesss";
/** After `WINDING` one way goes straight on, and the other turns east. */
const FORK = along(`${WINDING}sss`, `${WINDING}eee`);
const RUNS = ["hold", "swipe"];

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
  moveQueue.stop();
  wait(1000);
  expect(log.moves).toBe("e");
});

test("a held direction runs to the wall, bumps once, and sends nothing into it", () => {
  const { moveQueue, log } = world({ isFloor: along("eeeee") });
  moveQueue.press("e");
  wait(3000);
  expect(log).toMatchObject({ moves: "eeeee", bumps: "e", refusals: 0 });
});

test.each(RUNS)("a %s follows the bends at one move for each cooldown, and stops at a junction", (run) => {
  const { log, ...player } = world({ isFloor: FORK });
  player[run]("e");
  wait(5000);
  expect(log).toMatchObject({ moves: WINDING, sent: [...WINDING], bumps: "", refusals: 0 });
  expect(new Set(log.times.slice(2).map((time, index) => time - log.times[index + 1]))).toEqual(new Set([COOLDOWN]));
  player[run]("s");
  wait(5000);
  expect(log.moves).toBe(`${WINDING}sss`);
});

test("a tap is one cell even before a bend, and so is a tap beside a key that is still held from the last run", () => {
  const { log, tap, hold } = world({ isFloor: FORK });
  tap("e", "e");
  wait(1000);
  expect(log.moves).toBe("ee");
  hold("s");
  wait(5000);
  tap("e");
  wait(5000);
  expect(log.moves).toBe(`${WINDING}e`);
});

test("a run ends where its key is let go", () => {
  const { moveQueue, log, hold } = world({ isFloor: FORK });
  hold("e");
  while (log.moves.length < 5) wait(1);
  moveQueue.release("e");
  wait(5000);
  expect(log.moves).toBe(WINDING.slice(0, 5));
});

test.each(RUNS)("a %s stops on a thing, however slow the link", (run) => {
  for (const delay of [() => 5, () => 400, jitter(1)]) {
    for (const x of [1, 2, 3, 4]) {
      const { log, ...player } = world({ isFloor: along("eeeeeeee"), things: [{ x, y: 0 }], delay });
      player[run]("e");
      wait(10_000);
      expect(log.sent.join("")).toBe("e".repeat(x));
    }
  }
});

test("no press is sent past a thing until the server has said what that thing does", () => {
  const { log, tap } = world({ things: [{ x: 1, y: 0 }], delay: () => 400 });
  tap("e", "e");
  wait(799);
  expect(log.sent).toEqual(["e"]);
});

test("a swipe just before a junction takes its turning, and one long before it is forgotten", () => {
  const floor = along("eeeeeeeeee", "eeeeeeeenn");
  for (const [after, moves] of [
    [6, "eeeeeeeenn"],
    [2, "eeeeeeee"],
  ] as const) {
    const { log, swipe } = world({ isFloor: floor });
    swipe("e");
    while (log.moves.length < after) wait(1);
    swipe("n");
    wait(5000);
    expect(log.moves).toBe(moves);
  }
});

test("a swipe the other way turns a run round", () => {
  const { log, swipe } = world({ isFloor: FORK });
  swipe("e");
  while (log.moves.length < 4) wait(1);
  swipe("n");
  wait(5000);
  expect(log.moves).toBe("eessnnww");
});

test("on open ground a swipe is one cell, and a held direction goes straight to the far side", () => {
  const { log, swipe, hold } = world({ isFloor: ({ x, y }) => x >= 0 && x <= 6 && Math.abs(y) <= 2 });
  swipe("e");
  wait(1000);
  expect(log.moves).toBe("e");
  hold("e");
  wait(5000);
  expect(log.moves).toBe("eeeeee");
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

test.each([
  ["straight", "e".repeat(30)],
  ["winding", "es".repeat(15)],
])("over 40 ± 30 ms each way, a %s run keeps 90% of the cooldown's speed with one message a step", (_, route) => {
  for (let seed = 1; seed <= 50; seed++) {
    const { moveQueue, log } = world({ isFloor: along(route), delay: jitter(seed) });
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
  moveQueue.receive({ t: "error", code: "rate_limited" });
  tap("n");
  wait(COOLDOWN);
  expect(log.sent).toEqual(["e", "n"]);
});
