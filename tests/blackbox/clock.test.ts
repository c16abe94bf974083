// The clock that the other tests move on.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../../modules/limits";
import { startMatch } from "../support/client";
import { startServer } from "../support/server";

test("a held clock moves only by its steps, all of which count as play, and runs again afterwards", async () => {
  const server = await startServer({ size: "16x12" });
  onTestFinished(server.stop);
  const [player] = (await startMatch(server)).players;
  const now = () => player.settle().then(() => player.latest.pong.now);

  const held = await server.clock.hold(async () => {
    const before = await now();
    await sleep(20);
    await server.clock.pass(2 * LIMITS.silenceMs);
    expect(await now()).toBe(before + 2 * LIMITS.silenceMs);
    return now();
  });
  expect(player.last("paused")).toBeUndefined();
  await expect.poll(now).toBeGreaterThan(held);
});
