import { expect, test } from "vitest";
import { Scheduler } from "../../../modules/expedition/scheduler";

function bench() {
  const scheduler = new Scheduler();
  const rung = [];
  return { scheduler, rung, target: { ring: (cue) => rung.push(`${cue}@${scheduler.now}`) } };
}

test("alarms ring at their own moments, and ties in the order of setting", () => {
  const { scheduler, target, rung } = bench();
  scheduler.after(6, target, "once");
  scheduler.every(3, target, "often");
  scheduler.advance(10);
  expect(rung).toEqual(["often@3", "once@6", "often@6", "often@9"]);
  expect([scheduler.due, scheduler.left(target, "often"), scheduler.left(target, "once")]).toEqual([12, 2, undefined]);
});

test("setting an alarm again restarts it", () => {
  const { scheduler, target, rung } = bench();
  scheduler.after(3, target, "bell");
  scheduler.advance(2);
  scheduler.after(3, target, "bell");
  scheduler.advance(9);
  expect(rung).toEqual(["bell@5"]);
});

test("a target cancels its own alarms and nobody else's, even while one rings", () => {
  const { scheduler, target, rung } = bench();
  const quitter = { ring: () => scheduler.cancel(quitter) };
  scheduler.every(1, quitter, "bell");
  scheduler.after(5, quitter, "gong");
  scheduler.after(2, target, "bell");
  scheduler.advance(2);
  expect(rung).toEqual(["bell@2"]);
  expect(scheduler.due).toBe(Infinity);
});
