import { expect, test } from "vitest";
import { Scheduler } from "../../../modules/expedition/scheduler";

function bench() {
  const scheduler = new Scheduler();
  const rung = [];
  return { scheduler, rung, sleeper: { ring: (cue) => rung.push(`${cue}@${scheduler.now}`) } };
}

test("alarms ring at their own moments, and ties in the order of setting", () => {
  const { scheduler, sleeper, rung } = bench();
  scheduler.after(6, sleeper, "once");
  scheduler.every(3, sleeper, "often");
  scheduler.advance(10);
  expect(rung).toEqual(["often@3", "once@6", "often@6", "often@9"]);
  expect([scheduler.due, scheduler.left(sleeper, "often"), scheduler.left(sleeper, "once")]).toEqual([
    12,
    2,
    undefined,
  ]);
});

test("setting an alarm again restarts it", () => {
  const { scheduler, sleeper, rung } = bench();
  scheduler.after(3, sleeper, "bell");
  scheduler.advance(2);
  scheduler.after(3, sleeper, "bell");
  scheduler.advance(9);
  expect(rung).toEqual(["bell@5"]);
});

test("a sleeper cancels its own alarms and nobody else's, even while one rings", () => {
  const { scheduler, sleeper, rung } = bench();
  const quitter = { ring: () => scheduler.cancel(quitter) };
  scheduler.every(1, quitter, "bell");
  scheduler.after(5, quitter, "gong");
  scheduler.after(2, sleeper, "bell");
  scheduler.advance(2);
  expect(rung).toEqual(["bell@2"]);
  expect(scheduler.due).toBe(Infinity);
});
