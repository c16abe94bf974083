// Who is there, as far as that shows without waiting for minutes. tests/xs/absence.test.ts has the long waits.
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, test } from "vitest";
import { LIMITS } from "../../modules/limits";
import { Client, startMatch } from "../support/client";
import { startServer } from "../support/server";

let server;
beforeEach(async () => void (server = await startServer({ seed: 1, size: "16x12" })));
afterEach(() => server.stop());

test("however many connections come and go, eight idle sessions remain", async () => {
  for (let round = 0; round < 3; round++) {
    const crowd = [];
    while (crowd.length < LIMITS.webSockets) crowd.push(await Client.hello(server));
    await Promise.all(crowd.map((client) => client.close()));
    await expect.poll(async () => (await server.health()).links).toBe(0);
  }
  expect((await server.health()).sessions).toBe(8);
});

test("a seat that is kept from another page shows as away, and no match starts", async () => {
  const [anya, borya] = [await Client.player(server, "Аня"), await Client.player(server, "Боря")];
  await borya.close();
  const history = await Client.open(server);
  history.send({ t: "hello", token: borya.token, away: true });
  await history.next("pong");
  const { players } = await anya.next("lobby", (lobby) => lobby.players[1]?.away);
  expect(players[1]).toMatchObject({ ready: false, connected: false });
  expect(await anya.refusal({ t: "start" })).toBe("not_ready");
});

// The firmware's process is its launcher's child, which a signal to the launcher does not stop.
test("the time for which Node is stopped is no part of a match", async () => {
  const node = await startServer({ engine: "node", size: "16x12" });
  try {
    const { players } = await startMatch(node);
    const begun = performance.now();
    node.process.kill("SIGSTOP");
    await sleep(LIMITS.silenceMs + 1000);
    node.process.kill("SIGCONT");
    players[0].command({ t: "resign" });
    const { duration } = await players[1].next("result");
    expect(duration).toBeLessThan(performance.now() - begun - LIMITS.stallMs);
  } finally {
    await node.stop();
  }
});
