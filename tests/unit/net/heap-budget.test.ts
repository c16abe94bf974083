import { expect, test } from "vitest";
import { heapBudget } from "../../../device/net/heap-budget";
import { CHIP } from "../../../modules/limits";

test("a little less heap changes the budget only a little, and always leaves something to spend", () => {
  const STEP = 1000;
  for (let free = 20_000; free < 400_000; free += STEP) {
    const [budget, larger] = [heapBudget(free), heapBudget(free + STEP)];
    for (const name of Object.keys(budget)) {
      expect(larger[name] - budget[name]).toBeGreaterThanOrEqual(0);
      expect(larger[name] - budget[name]).toBeLessThanOrEqual(STEP);
    }
    expect(budget.floorBytes + budget.shareBytes).toBeLessThan(free);
    expect(budget.mapRoom).toBeGreaterThanOrEqual(0);
    expect(budget.mapRoom).toBeLessThanOrEqual(CHIP.mapRoomBytes);
  }
});

test("where the heap has no fixed size, maps still wait, since four at once would pass the bound on unsent bytes", () => {
  expect(heapBudget(Infinity).mapRoom).toBe(CHIP.mapRoomBytes);
});
