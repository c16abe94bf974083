// The queue's long waits, on the firmware with a stepped clock.
import { afterEach, beforeEach, expect, test } from "vitest";
import { LIMITS } from "../../modules/limits";
import { FullHouse } from "../soak/house";
import { startSteppedFirmware } from "../support/firmware";

let firmware;
beforeEach(async () => void (firmware = await startSteppedFirmware({ seed: 1, cooldown: 0 })));
afterEach(() => firmware.stop());

const roleOf = ({ latest }) => latest.welcome.role;

test("a match starts by itself after 20 s, the seats change within 20 s, and a third win is the last", async () => {
  const house = await FullHouse.gather(firmware);
  const [champion] = house.clients;
  for (let wins = 1; wins <= LIMITS.streak; wins++) {
    const [, loser] = house.clients;
    expect(house.lobby.deadline - firmware.now).toBeLessThanOrEqual(20_000);
    await house.beginUnasked({});
    loser.command({ t: "resign" });
    await loser.next("result");
    expect(await loser.refusal({ t: "rematch" })).toBe("wrong_phase");
    await house.pass(20_000);
    await house.muster();
    expect([roleOf(champion), roleOf(loser)]).toEqual([wins < 3 ? "player" : "queue", "queue"]);
  }
  const { table } = champion.latest.party;
  expect([table.length, table[0].wins]).toEqual([16, 3]);
  house.clients[0].command({ t: "clear_table" });
  await champion.next("party", (party) => party.table.length === 0);
});

test("an idle player is asked after 45 s, and loses the seat 15 s later", async () => {
  const house = await FullHouse.gather(firmware);
  const idler = (house.dozing = house.clients[1]);
  await house.begin({ mode: "classic" });
  await house.pass(44_000);
  expect(house.lobby.players[1].idleUntil).toBeUndefined();
  await house.pass(1000);
  expect(house.lobby.players[1].idleUntil).toBe(firmware.now + 15_000);
  await house.pass(15_000);
  expect(idler.latest).toMatchObject({ result: { winner: null, reason: "timeout" }, welcome: { dismissed: "idle" } });
});

test("a bot gives up its seat at once in the lobby, and otherwise after its match", async () => {
  const house = await FullHouse.gather(firmware, async (early) => {
    early.clients[0].command({ t: "bot", level: "easy" });
    await early.begin({ mode: "classic" });
  });
  const [host] = house.clients;
  expect([house.lobby.players[1].bot, host.latest.party.queue.length]).toEqual(["easy", LIMITS.queue]);
  host.command({ t: "resign" });
  await house.passUntil("lobby");
  expect([roleOf(host), house.lobby.players[1].bot]).toEqual(["player", undefined]);

  const others = [...house.withRole("queue"), ...house.withRole("player").filter((player) => player !== host)];
  for (const other of others) {
    other.command({ t: "leave" });
    await other.settle();
  }
  host.command({ t: "bot", level: "easy" });
  await host.settle();
  expect(roleOf(await others[0].join({ role: "queue", name: "Аня" }))).toBe("player");
});
