// Hunt sends to every client five times a second, which no other mode does.
import { expect, test } from "vitest";
import { CHIP, LIMITS } from "../../modules/limits";
import { ROUND } from "../../modules/shared/hunt";
import { beginRound, finishRound, runTicks } from "../soak/hunt";
import { Party } from "../soak/party";
import { Client } from "../support/client";
import { AT_HOME, Board, health, OTHER_DEVICE } from "./board";
import { fullHouse, gather } from "./guests";

/** Besides those that the game's own frames take. */
const BUFFERS_IN_USE = 16;

const audience = (party) => [...party.withRole("player"), ...party.withRole("observer")];

/** Plays a whole round, and checks that every client heard of every tick, and that the round was stored. */
async function playRound(board, party) {
  await board.tell(`buffers ${BUFFERS_IN_USE}`);
  await board.watch(beginRound(party));
  const result = await board.watch(finishRound(party));
  await board.deliver();
  await party.settle();

  for (const { log } of party.withRole("player")) {
    const ticks = new Set(log.filter(({ t }) => t === "view").map(({ status }) => status.tick));
    // The view before the first tick is skipped if it would wait behind a long `lobby`.
    ticks.delete(0);
    expect(ticks.size).toBe(ROUND.ticks);
  }
  for (const { log } of party.withRole("observer")) {
    expect(log.filter(({ t }) => t === "map")).toHaveLength(1);
    expect(log.filter(({ t }) => t === "patch").length).toBeGreaterThanOrEqual(ROUND.ticks);
  }
  for (const client of audience(party)) expect(client.last("result").ranking).toEqual(result.ranking);
  const { links, refusals } = await health(AT_HOME);
  expect([links, refusals.transport, refusals.game]).toEqual([party.clients.length, {}, {}]);
  const stored = await fetch(`${AT_HOME.url}/history/${result.replay}`);
  expect([stored.status, await stored.text()]).toEqual([200, expect.stringContaining(result.ranking[0].name)]);
  return result;
}

test.each([0, 40_000])(
  "ten people and four screens play a round with %i bytes of heap missing, nobody is cut off, and the reserve holds",
  async (missingBytes) => {
    const board = await Board.boot({ saved: true, missingBytes });
    const house = await fullHouse(board);
    const { ranking } = await playRound(board, house);
    expect(ranking.filter(({ bot }) => !bot)).toHaveLength(LIMITS.people);
    expect(house.screen.log.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["caught", "delivered"]));
    expect((await board.tell("look")).leastForRadio).toBeGreaterThanOrEqual(CHIP.reserveBytes - missingBytes);
  },
);

test("when Wi-Fi carries nothing for four seconds, nobody is cut off, and the round goes on", async () => {
  const board = await Board.boot({ saved: true, missingBytes: 40_000 });
  const house = await fullHouse(board);
  await board.watch(beginRound(house));
  await board.watch(runTicks(house));
  await board.deliver();
  await board.tell("lose all");
  for (let ms = 0; ms < 4000; ms += ROUND.tickMs) await board.step(ROUND.tickMs);
  await board.tell("lose 0");
  // lwIP sends again by its own timer.
  for (const client of house.clients) client.log.length = 0;
  for (const client of house.clients) client.socket.ping();
  while (!audience(house).every(({ log, socket }) => log.length > 0 || socket.readyState === socket.CLOSED))
    await board.step(ROUND.tickMs / 4);
  await board.deliver();
  for (const client of house.clients) client.log.length = 0;
  await board.watch(runTicks(house));
  await board.deliver();

  const { links, phase, refusals } = await health(AT_HOME);
  expect([links, phase, refusals.transport, refusals.game]).toEqual([LIMITS.webSockets, "running", {}, {}]);
  for (const player of house.withRole("player")) expect(player.last("view")).toBeDefined();
  expect((await board.tell("look")).leastForRadio).toBeGreaterThanOrEqual(CHIP.reserveBytes - 40_000);
});

test("one person plays a round with three bots, and the reserve holds", async () => {
  const board = await Board.boot({ saved: true });
  const party = await gather(board, AT_HOME, Party, []);
  const phone = await Client.hello(AT_HOME, undefined, { localAddress: OTHER_DEVICE });
  party.clients.unshift(await phone.join({ role: "player", name: "Аня" }));
  const { ranking } = await playRound(board, party);
  expect(ranking.filter(({ bot, points }) => bot && points > 0)).toHaveLength(3);
  expect((await board.tell("look")).leastForRadio).toBeGreaterThanOrEqual(CHIP.reserveBytes);
});
