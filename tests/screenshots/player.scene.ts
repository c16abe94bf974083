import { button, join, maze, SCREENS, walk } from "../support/browser";
import { Client } from "../support/client";
import { findRoute, thingOf } from "../support/route";
import type { Studio } from "./scene";

export default async function ({ serve, open, save }: Studio) {
  const server = await serve({ seed: 7, size: "48x24" });
  const phone = await open(server);
  const shot = async (settleMs = 600) => {
    await phone.waitForTimeout(settleMs);
    return phone.screenshot({ animations: "disabled" });
  };
  await phone.getByLabel("Ваше имя").fill("Хитрый Пельмень");
  const welcome = await shot();
  await join(phone);
  const lobby = await shot();

  const desktop = await open(server, { viewport: { width: 1280, height: 720 } });
  await join(desktop, "Важный Кабачок");
  const observer = await Client.observer(server);
  await button(phone, "Старт").click();
  await phone.getByRole("timer").waitFor();
  await save("joining", welcome, lobby, await shot(0));

  await maze(phone).waitFor();
  const map = await observer.next("map");
  const [key, exit] = [thingOf(map, "key", 1), thingOf(map, "exit", 1)];
  const eye = thingOf(map, "vision");
  const toKey = findRoute(map, map.players[0], key, [thingOf(map, "key", 2)]);
  await walk(desktop, findRoute(map, map.players[1], key).slice(0, -2));
  await walk(phone, toKey);
  const found = await shot(300);
  await save("desktop", desktop);
  await desktop.setViewportSize(SCREENS.smallPhone.viewport);
  await walk(phone, findRoute(map, key, eye));
  const seeing = await shot(1000);
  await walk(phone, findRoute(map, eye, exit));
  const leaving = await shot();
  await walk(phone, [exit.dir]);
  await phone.getByText("Победа!").waitFor();
  await save("playing", found, seeing, leaving, await shot(5000));
  await observer.close();
}
