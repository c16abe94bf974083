// An evening, as far as it shows with short breaks. tests/xs/party.test.ts has the long waits.
import { afterEach, expect, test } from "vitest";
import { LIMITS } from "../../modules/limits";
import { Client } from "../support/client";
import { winningRoute } from "../support/route";
import { startServer } from "../support/server";

const FRIENDS = ["Аня", "Боря", "Вера", "Гоша", "Даша", "Егор", "Женя", "Зоя", "Илья", "Катя"];

let server;
afterEach(() => server.stop());

async function queueUp(names) {
  const clients = [];
  for (const name of names) clients.push(await Client.queued(server, name));
  return clients;
}

const names = (rows) => rows.map((row) => row?.name);

test("ten friends take turns with nobody pressing start, and the table follows", async () => {
  server = await startServer({ seed: 1, cooldown: 0, break: 1000 });
  const screen = await Client.observer(server);
  const [anya, borya, vera, gosha] = await queueUp(FRIENDS);
  expect(await (await Client.hello(server)).refusal({ t: "join", role: "queue", name: "Игорь" })).toBe("slots_full");
  await vera.close();

  const map = await screen.skipTo("map");
  await borya.next("view");
  await borya.walk(winningRoute(map, 2));
  expect(map.width).toBe(48);
  expect(await gosha.next("waiting", ({ match }) => match?.carrying[1])).toMatchObject({ place: 2, next: true });
  expect(await gosha.skipTo("welcome", ({ called }) => called)).toMatchObject({ role: "player", slot: 2 });
  expect(new Set(vera.log.map(({ t }) => t))).toEqual(new Set(["welcome", "lobby", "party", "waiting"]));

  const { queue, table } = await anya.next("party", (party) => party.queue.at(-1)?.name === "Аня");
  expect([queue[0], anya.latest.welcome.role]).toEqual([{ name: "Вера", hero: 3, connected: false }, "queue"]);
  expect(table).toEqual([
    { name: "Боря", hero: 2, played: 1, wins: 1 },
    { name: "Аня", hero: 1, played: 1, wins: 0 },
  ]);
  expect(await (await Client.hello(server, vera.token)).next("waiting")).toMatchObject({ place: 1 });
  const next = await screen.skipTo("lobby", ({ match }) => match === 2);
  expect(names(next.players)).toEqual(["Боря", "Гоша"]);
});

test.each([0, 2])("two who joined as `player` play again, with %i waiting beside them", async (waiting) => {
  server = await startServer({ seed: 1, size: "16x12", break: 600_000 });
  const [first, second] = [await Client.player(server, "Аня"), await Client.player(server, "Боря")];
  const [next] = await queueUp(FRIENDS.slice(2, 2 + waiting));
  expect(await (await Client.hello(server)).refusal({ t: "join", role: "player", name: "Игорь" })).toBe("slots_full");
  first.command({ t: "start" });
  await second.skipTo("view");
  second.command({ t: "resign" });
  await first.next("result");

  if (waiting) {
    expect(await first.refusal({ t: "rematch" })).toBe("wrong_phase");
    second.forget();
    first.command({ t: "lobby" });
    expect(await second.next("welcome")).toMatchObject({ role: "queue", slot: null });
    expect(await first.refusal({ t: "start" })).toBe("not_ready");
    next.command({ t: "ready", ready: true });
    await next.settle();
    first.command({ t: "start" });
  } else for (const player of [first, second]) player.command({ t: "rematch" });
  const again = await first.next("lobby", ({ match }) => match === 2);
  expect(names(again.players)).toEqual(["Аня", waiting ? "Вера" : "Боря"]);
});

test("forty tabs disturb nobody who has a role, and each of those gets back in at the first try", async () => {
  server = await startServer({ seed: 1, cooldown: 0 });
  const members = await queueUp(FRIENDS);
  while (members.length < FRIENDS.length + LIMITS.observers) members.push(await Client.observer(server));
  members[0].command({ t: "start" });
  const route = winningRoute(await members.at(-1).skipTo("map"), 1);
  await members[0].next("view");

  const tabs = [];
  while (members.length + tabs.length < 40) {
    tabs.push(await Client.hello(server));
    await members[0].walk([route.shift()]);
  }
  for (const tab of tabs.slice(0, -2)) {
    expect([await tab.closed, tab.latest.error]).toMatchObject([1013, { code: "server_full", retry: LIMITS.retryMs }]);
    const again = await Client.open(server);
    again.send({ t: "hello", token: tab.token });
    expect(await again.closed).toBe(1013);
  }
  await Promise.all([...members, ...tabs.slice(-2)].map((client) => client.settle()));
  expect([members[0].last("paused"), (await server.health()).links]).toEqual([undefined, 16]);

  for (const member of members) {
    await member.close();
    await Client.hello(server);
    expect((await Client.hello(server, member.token)).latest.welcome.role).toBe(member.latest.welcome.role);
  }
});
