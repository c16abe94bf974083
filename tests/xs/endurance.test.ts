// Short forms of `npm run soak`, and the worst moment of `npm run bench`.
import { expect, test } from "vitest";
import { LIMITS } from "../../modules/limits";
import { MODE_NAMES, MODES } from "../../modules/modes";
import { stressRun } from "../bench/memory";
import { marathon, soak, soakHunt, WARM_UP } from "../soak/runs";

test("the heap does not creep across matches whose clients reload, stall and vanish", async () => {
  const { warm, last } = await soak({ matches: 36, seed: 1 });
  expect(Math.abs(last.xs.used - warm.xs.used)).toBeLessThanOrEqual(1024);
});

test("the heap does not creep across rounds of Hunt whose clients also leave and arrive", async () => {
  const { warm, last } = await soakHunt({ rounds: WARM_UP + 8, seed: 1 });
  expect(Math.abs(last.xs.used - warm.xs.used)).toBeLessThanOrEqual(1024);
});

test("a long match keeps its time, its cooldown and its replay across a wrap of the 32-bit clock", async () => {
  const { clock, result, playMs, replay } = await marathon(2000);
  expect(clock).toBeGreaterThan(2 ** 32);
  expect([result.duration, replay]).toEqual([playMs, 200]);
});

// The exact share moves a little with the order in which sockets are read; `npm run bench` measures it.
test.each(MODE_NAMES)("with every table full, %s fits in four fifths of XS memory", async (mode) => {
  const { phase, observers, players, queue } = await stressRun(mode, 80);
  expect([phase, observers]).toEqual(["running", LIMITS.observers]);
  expect(queue).toBe(MODES[mode].dropIn ? 0 : LIMITS.queue);
  expect(players + queue).toBe(LIMITS.people);
});
