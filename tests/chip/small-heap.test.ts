// The heap of a real board has never been measured, so the game must not depend on the estimate.
import { expect, test } from "vitest";
import { LIMITS } from "../../modules/limits";
import { TUNING } from "../../modules/tuning";
import { RACES } from "../support/races";
import { AT_HOME, Board, health } from "./board";
import { fullHouse } from "./guests";

const MISSING_BYTES = 40_000;
/** Besides those that the game's own frames take. */
const BUFFERS_IN_USE = 16;

const count = (client, type) => client.log.filter(({ t }) => t === type).length;

test("with 40,000 bytes less heap and the radio's buffers in use, a full house gets every map, queue and result", async () => {
  const board = await Board.boot({ saved: true, missingBytes: MISSING_BYTES });
  await board.tell(`buffers ${BUFFERS_IN_USE}`);
  const house = await fullHouse(board);

  for (const mode of RACES) {
    const screens = house.withRole("observer");
    const map = await board.watch(house.begin({ mode, map: "full" }));
    for (const screen of screens) {
      expect(screen.last("map")).toMatchObject({ mode, width: 128, height: 64 });
      expect([count(screen, "map"), count(screen, "welcome")]).toEqual([1, 0]);
    }
    expect((await fetch(AT_HOME.url).then((page) => page.text())).includes("</html>")).toBe(true);

    // Walking out takes thousands of steps, so only Classic is played out. The others end by a resignation.
    if (mode === "classic") await board.watch(house.win(0, map, () => board.tell(`step ${TUNING.cooldownMs}`)));
    else house.clients[1].command({ t: "resign" });
    await house.clients[1].settle();
    await board.deliver();
    await house.settle();
    const { match } = house.lobby;
    for (const client of [...house.withRole("player"), ...screens])
      expect(client.last("result")).toMatchObject({ match, winner: 1 });
    for (const client of house.clients) {
      expect(client.last("party").queue).toHaveLength(LIMITS.queue);
      expect(client.last("party").table).toHaveLength(LIMITS.leaderboardRows);
    }
    for (const phone of house.withRole("queue")) expect(phone.last("waiting").match).toMatchObject({ winner: 1 });
    await board.watch(house.nextPair());
  }

  const { links, refusals } = await health(AT_HOME);
  expect([links, refusals.transport, refusals.game]).toEqual([LIMITS.webSockets, {}, {}]);
});
