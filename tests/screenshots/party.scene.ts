import { button, SCREENS } from "../support/browser";
import { Client } from "../support/client";
import { crowd, queueUp } from "../support/party";
import { findRoute, thingOf } from "../support/route";
import type { Studio } from "./scene";

const NAMES = ["Шустрый Пельмень", "Кот Учёный", "Тётя Зина", "Сонный Барсук", "Мятный Пряник", "Дикий Тапок"];
const STILL = { reducedMotion: "reduce" } as const;
/** The slot that gives up each match before the one in the pictures. */
const LOSERS = [2, 2, 1, 2, 1, 2];

export default async function ({ serve, open, save }: Studio) {
  const server = await serve({ size: "16x12", break: 26_000, args: ["--first-boot"] });
  const guests = await crowd(server, NAMES);
  const scout = await Client.observer(server);
  const seated = (slot) => guests[NAMES.indexOf(scout.last("lobby").players[slot - 1].name)];
  const enters = (phase) => scout.next("lobby", (lobby) => lobby.phase === phase);
  async function begin() {
    seated(2).command({ t: "ready", ready: true });
    await seated(2).settle();
    scout.forget();
    seated(1).command({ t: "start" });
    await enters("running");
    return scout.next("map");
  }
  for (const slot of LOSERS) {
    await begin();
    seated(slot).command({ t: "resign" });
    await enters("result");
    scout.forget();
    seated(1).command({ t: "lobby" });
    await enters("lobby");
    await scout.settle();
  }

  const screen = await open(server, { ...SCREENS.desktop, ...STILL, path: "/watch" });
  const phone = await open(server, STILL);
  await queueUp(phone, "Бодрый Сырник");
  await screen.getByText("Бодрый Сырник").waitFor();
  await save("party-lobby", screen);

  const map = await begin();
  await seated(1).walk(findRoute(map, map.players[0], thingOf(map, "key", 1), [thingOf(map, "key", 2)]));
  await screen.getByText("берёт свой ключ").waitFor();
  await save("party-match", screen);
  const waiting = await phone.screenshot();

  for (const { name } of scout.last("party").queue.slice(0, -1)) guests[NAMES.indexOf(name)].command({ t: "leave" });
  seated(2).command({ t: "resign" });
  await phone.locator(".ticket.next [role=timer]").waitFor();
  const next = await phone.screenshot();
  seated(1).command({ t: "lobby" });
  await button(phone, "Таблица вечера").waitFor();
  await save("party-phone", waiting, next, phone);
}
