import { expect, test } from "vitest";
import { Scheduler } from "../../../modules/expedition/scheduler";

function bench() {
  const scheduler = new Scheduler();
  const fired = [];
  return { scheduler, fired, listener: { onTimer: (name) => fired.push(`${name}@${scheduler.now}`) } };
}

test("timers fire at their own times, and ties in the order of setting", () => {
  const { scheduler, listener, fired } = bench();
  scheduler.after(6, listener, "once");
  scheduler.every(3, listener, "often");
  scheduler.advance(10);
  expect(fired).toEqual(["often@3", "once@6", "often@6", "often@9"]);
  expect([scheduler.due, scheduler.left(listener, "often"), scheduler.left(listener, "once")]).toEqual([
    12,
    2,
    undefined,
  ]);
});

test("setting a timer again restarts it", () => {
  const { scheduler, listener, fired } = bench();
  scheduler.after(3, listener, "bell");
  scheduler.advance(2);
  scheduler.after(3, listener, "bell");
  scheduler.advance(9);
  expect(fired).toEqual(["bell@5"]);
});

test("a listener cancels its own timers and nobody else's, even while one fires", () => {
  const { scheduler, listener, fired } = bench();
  const quitter = { onTimer: () => scheduler.cancel(quitter) };
  scheduler.every(1, quitter, "bell");
  scheduler.after(5, quitter, "gong");
  scheduler.after(2, listener, "bell");
  scheduler.advance(2);
  expect(fired).toEqual(["bell@2"]);
  expect(scheduler.due).toBe(Infinity);
});
