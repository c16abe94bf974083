// The room's long waits, on the firmware with a stepped clock.
import { afterEach, beforeEach, expect, test } from "vitest";
import { LIMITS } from "../../modules/limits";
import { Party } from "../soak/party";
import { Client } from "../support/client";
import { startSteppedFirmware } from "../support/firmware";

let firmware, party, anya, borya;
beforeEach(async () => {
  firmware = await startSteppedFirmware({ seed: 1, cooldown: 0 });
  party = await Party.gather(firmware);
  [anya, borya] = party.clients;
});
afterEach(() => firmware.stop());

const begin = () => party.begin({ mode: "classic", map: "short" });

async function lose(client) {
  party.clients = party.clients.filter((other) => other !== client);
  await party.settle();
  anya.forget();
  await client.close();
  await anya.next("lobby", ({ players }) => !players[1].connected);
}

test("a player's absences in one match come to two minutes at most", async () => {
  await begin();
  await lose(borya);
  for (let round = 0; round < 2; round++) {
    await party.pass(50_000);
    await lose(await Client.hello(firmware, borya.token));
  }
  await party.pass(22_000);
  expect(anya.last("result")).toMatchObject({ winner: null, reason: "timeout" });
});

test("70 s in which the firmware did not run are no part of a match", async () => {
  await begin();
  await firmware.step(70_000);
  await party.settle();
  anya.command({ t: "resign" });
  expect((await borya.next("result")).duration).toBeLessThanOrEqual(LIMITS.sweepMs);
});

test("a player who was away for minutes learns of the draw and the freed seat, after another match", async () => {
  await begin();
  await lose(borya);
  await party.pass(130_000);
  party.clients.splice(1, 0, await Client.player(firmware, "Вера"));
  await begin();
  anya.command({ t: "resign" });
  await anya.next("result");
  const back = await Client.hello(firmware, borya.token);
  expect(back.last("welcome")).toMatchObject({ role: "guest", dismissed: "away" });
  expect(await back.next("result")).toMatchObject({ reason: "timeout", players: [{}, { name: "Боря" }] });
});

test("a seat is kept while its player reads the history for 75 s", async () => {
  await lose(borya);
  const history = await Client.open(firmware);
  history.send({ t: "hello", token: borya.token, away: true });
  party.clients.push(history);
  await history.next("pong");
  await party.pass(75_000);
  expect((await Client.hello(firmware, borya.token)).last("welcome")).toMatchObject({ role: "player", slot: 2 });
});
