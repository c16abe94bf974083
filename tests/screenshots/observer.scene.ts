import { TUNING } from "../../modules/tuning";
import { scrubTo } from "../support/big-screen";
import { button, SCREENS, watch } from "../support/browser";
import { plainAddress } from "../support/chromium";
import { Client } from "../support/client";
import { botMatch, stockHistory } from "../support/history";
import { pathOf } from "../unit/history/states";
import type { Studio } from "./scene";

const NAMES = ["Шустрый Пельмень", "Кот Учёный"];
const SEED = 1;
const STILL = { reducedMotion: "reduce" } as const;

/** The steps that a bot took. */
function routeOf(match, slot) {
  const cells = pathOf(match, slot).map(({ player }) => player);
  return cells.slice(1).flatMap(({ x, y }, index) => {
    const from = cells[index];
    return { "0,-1": "n", "1,0": "e", "0,1": "s", "-1,0": "w" }[`${x - from.x},${y - from.y}`] ?? [];
  });
}

export default async function ({ serve, open, save }: Studio) {
  const server = await serve({ seed: SEED });
  const match = botMatch({ seed: SEED });
  const screen = await open(server, { ...SCREENS.desktop, ...STILL });
  await watch(screen);
  const players = [await Client.player(server, NAMES[0])];
  await screen.getByText(NAMES[0]).waitFor();
  await save("observer-lobby", screen);

  players.push(await Client.player(server, NAMES[1]));
  players[0].command({ t: "start" });
  await Promise.all(players.map((player) => player.next("view")));
  const routes = [routeOf(match, 1), routeOf(match, 2)];
  await Promise.all(
    players.map((player, index) => player.walk(routes[index].slice(0, Math.floor(0.8 * routes[index].length)))),
  );
  await screen.locator(".shout").waitFor({ state: "detached" });
  await save("observer", screen);
  await screen.close();

  stockHistory(server, [
    [botMatch({ seed: 2, size: TUNING.maps.medium }), ["Тётя Зина", NAMES[1]]],
    [botMatch({ seed: 3, mode: "expedition" }), [NAMES[0], { name: "Bot", bot: "normal" }]],
    [botMatch({ seed: 4 }), [NAMES[1], "Тётя Зина"]],
    [match, NAMES],
  ]);
  const phone = await open(server, { path: "/history", ...STILL });
  await phone.getByRole("listitem").first().waitFor();
  const list = await phone.screenshot();
  await button(phone, "Победы").click();
  const wins = await phone.screenshot();
  await phone.goto(plainAddress(server.url, "/history#4"));
  await scrubTo(phone, Math.round(match.duration / 1600));
  await button(phone, `Следить: ${NAMES[1]}`).click();
  await phone.locator("[data-cell='20']").waitFor();
  await save("history", list, wins, phone);
}
