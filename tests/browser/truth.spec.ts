// Whether the page says what happened, with the true reason.
import {
  button,
  duel,
  expect,
  giveUp,
  join,
  SCREENS,
  start,
  tapKey,
  test,
  walk,
  watch,
  wireOf,
} from "../support/browser";
import { layCable } from "../support/cable";
import { Client, startMatch } from "../support/client";
import { findRoute, thingOf } from "../support/route";
import { intercept } from "../support/staging";
import { HOME, setUp, simulate } from "../support/wifi";

test("a result says where the rival is, and keeps its own names and score", async ({ serve, open }) => {
  const server = await serve();
  const [page, screen] = [await open(server), await open(server, SCREENS.laptop)];
  await watch(screen);
  const { rival } = await duel(page, server);
  await giveUp(page);
  await rival.next("result");
  await rival.close();
  await button(page, "Реванш").click();
  await expect.soft(page.getByText("У соперника нет связи")).toBeVisible();
  expect.soft(await page.getByText("Ждём ответа").count()).toBe(0);

  const back = await Client.hello(server, rival.token);
  await expect(page.getByText("Ждём ответа")).toBeVisible();
  // The big screen keeps a result for only a few seconds once the room is in the lobby.
  await expect(screen.getByRole("heading", { name: "Побеждает Боря" })).toBeVisible();
  await screen.clock.install();
  await screen.clock.pauseAt(Date.now() + 60_000);
  back.command({ t: "lobby" });
  await expect.soft(page.getByText("Соперник ждёт в лобби")).toBeVisible();

  back.command({ t: "leave" });
  await expect(page.getByText("Соперник вышел")).toBeVisible();
  await Client.player(server, "Вера");
  for (const shown of [page, screen]) {
    await expect.poll(() => wireOf(shown).received.findLast(({ t }) => t === "lobby").players[1]?.name).toBe("Вера");
    await expect.soft(shown.getByRole("main")).toContainText(/0\s*:\s*1/);
    await expect.soft(shown.getByRole("main")).toContainText("Боря");
    await expect.soft(shown.getByRole("main")).not.toContainText("Вера");
  }
});

test("on a fixed seed, a big screen that is cut off across a rematch shows the new winner", async ({ serve, open }) => {
  const server = await serve({ seed: 7 });
  const cable = await layCable(server);
  const screen = await open(cable, SCREENS.laptop);
  await watch(screen);
  const { players } = await startMatch(server);
  players[1].command({ t: "resign" });
  await expect(screen.getByRole("heading", { name: "Побеждает Аня" })).toBeVisible();
  cable.unplug();
  players[0].forget();
  for (const player of players) player.command({ t: "rematch" });
  await players[0].skipTo("view");
  players[0].command({ t: "resign" });
  await players[0].next("result");
  cable.plug();
  await expect(screen.getByRole("heading", { name: "Побеждает Боря" })).toBeVisible();
  cable.close();
});

test("a restart of the server is named as the reason, and the word stays through a reload", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server);
  await join(page, "Аня");
  const restarted = await server.restart();
  try {
    await expect(page.getByText("Сервер перезапустился")).toBeVisible();
    await page.reload();
    await expect(page.getByText("Сервер перезапустился")).toBeVisible();
  } finally {
    await restarted.stop();
  }
});

test("a player's own dropped key is never called stolen, after a reload or in a new tab", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server);
  const { map, rival } = await duel(page, server);
  const [key, exit] = [thingOf(map, "key", 1), thingOf(map, "exit", 1)];
  await walk(page, findRoute(map, map.players[0], key, [thingOf(map, "key", 2)]));
  await walk(page, findRoute(map, key, exit));
  await tapKey(page, "Space", " ");
  await expect.soft(page.getByText("Сойдите с него и вернитесь")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Лапы пусты")).toBeVisible();

  // A new tab has none of the old one's memory.
  const address = page.url();
  await page.goto(`${address}health`);
  await page.evaluate(() => sessionStorage.removeItem("maze32.state"));
  rival.forget();
  await page.goto(address);
  await expect(page.getByText("Лапы пусты")).toBeVisible();
  for (const dir of findRoute(map, exit, key).slice(0, -1)) {
    await walk(page, [dir]);
    expect(await page.getByText("украли").count()).toBe(0);
  }
  await expect(page.getByText("Ключ был:")).toBeVisible();
  expect(await page.locator(".chart .sought").count(), "the chart draws no key at the empty stand").toBe(0);
});

test("a player who stands on their own key, holding the other, is shown it and how to swap", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const page = await open(server);
  const { map } = await duel(page, server);
  const [own, other] = [thingOf(map, "key", 1), thingOf(map, "key", 2)];
  await walk(page, findRoute(map, map.players[0], other, [own, map.players[1]]));
  expect(await walk(page, findRoute(map, other, own, [map.players[1]]))).toMatchObject({ carrying: 2 });
  await expect(page.getByRole("heading", { name: "Ваш ключ под вами" })).toBeVisible();
  await expect(page.getByText("Бросьте чужой — возьмёте свой")).toBeVisible();
  await tapKey(page, "Space", " ");
  await expect(page.getByRole("heading", { name: "Ищите свой выход" })).toBeVisible();
});

test("a change of the board's Wi-Fi is named for what it is, and the banner goes when it ends", async ({
  serve,
  open,
}) => {
  const server = await serve({ args: ["--first-boot"] });
  await simulate(server, { delay: 20 });
  const page = await open(server);
  await join(page, "Аня");
  // A change can be over in a second, so the page itself notes what it showed.
  await page.evaluate(`window.shown = [];
    new MutationObserver(() => shown.push(document.querySelector(".trouble")?.textContent))
      .observe(document.body, { childList: true, subtree: true })`);
  for (const [action, fields, words] of [
    ["access-point", { password: "a new secret", pin: HOME.pin }, "новый пароль"],
    ["join", { ...HOME, password: "mistyped-word" }, "пробует другую сеть"],
  ]) {
    expect((await setUp(server, action, fields)).code).toBe(200);
    await expect.poll(() => page.evaluate("shown.join()")).toContain(words);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("the warning about a name goes as soon as the name is corrected", async ({ serve, open }) => {
  const server = await serve();
  await Client.player(server, "Аня");
  const page = await open(server);
  for (const correct of [() => page.getByLabel("Ваше имя").fill("Боря"), () => button(page, "Другое имя").click()]) {
    await page.getByLabel("Ваше имя").fill("аня");
    await button(page, "Играть").click();
    await expect(page.getByRole("status")).toContainText("Это имя уже занято");
    await correct();
    expect(await page.getByRole("status").innerText()).toBe("");
  }
});

test("a guest who arrives at a result is not told that the match is still on", async ({ serve, open }) => {
  const server = await serve();
  const host = await Client.player(server, "Аня");
  host.command({ t: "bot", level: "easy" });
  host.command({ t: "start" });
  await host.skipTo("view");
  host.command({ t: "resign" });
  await host.next("result");
  const page = await open(server);
  await expect(button(page, "Играть")).toBeEnabled();
  expect(await page.locator(".welcome > p").innerText()).toContain("Аня и Бот Растяпа: матч окончен.");
});

test("a move that arrives after its player lost the seat is not blamed on Player 1", async ({ serve, open }) => {
  const wire = intercept();
  const page = await open(await serve(), { prepare: wire.prepare });
  await expect(button(page, "Играть")).toBeEnabled();
  wire.tell({ t: "error", code: "forbidden", seq: 1 });
  // Messages are handled in order, so this one shows that the refusal has been.
  wire.tell({ t: "welcome", token: "other", role: "guest", slot: null, seq: 1, now: 0, dismissed: "idle" });
  await expect(page.getByText("Вы не отвечали")).toBeVisible();
  expect(await page.getByRole("status").innerText()).toBe("");
});

test("a Duel's player who has a spark is told why it cannot be spent", async ({ serve, open }) => {
  const server = await serve();
  const wire = intercept();
  const page = await open(server, { prepare: wire.prepare });
  await join(page, "Аня");
  await button(page, "Дуэль").click();
  await Client.player(server, "Боря");
  wire.endCountdown();
  await start(page);
  wire.staged = true;
  const scene = { keys: [true, false], near: [true, false], crown: 1, spark: true, offers: [] };
  wire.tell({ t: "scene", slot: 1, scene });
  await expect(page.getByText("Есть искра!")).toBeAttached();
  expect(await page.locator(".does").allTextContents()).toEqual(["уже рядом", "пока не в кого"]);
});
