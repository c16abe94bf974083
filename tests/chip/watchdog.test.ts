import { expect, test } from "vitest";
import { CHIP } from "../../modules/limits";
import { AT_HOME, Board, health } from "./board";

/** CONFIG_ESP_TASK_WDT_TIMEOUT_S in sdkconfig.defaults. */
const WATCHDOG_MS = 10_000;

test("an idle board feeds the watchdog every second", async () => {
  const board = await Board.boot({ saved: true });
  await board.step(6 * WATCHDOG_MS);
  expect((await board.tell("look")).longestUnfed).toBeLessThanOrEqual(1000);
});

test("an idle board survives a turn that takes most of the watchdog's time", async () => {
  const board = await Board.boot({ saved: true });
  await board.step(2 * WATCHDOG_MS);
  await board.whileBusy(() => board.step(WATCHDOG_MS - CHIP.wakeMs - 1));
  await board.step(2 * WATCHDOG_MS);
  expect(await health(AT_HOME)).toMatchObject({ resetReason: "power-on" });
});
