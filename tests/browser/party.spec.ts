import type { Page } from "@playwright/test";
import { LIMITS } from "../../modules/limits";
import { button, expect, join, maze, SCREENS, start, test, wireOf } from "../support/browser";
import { Client } from "../support/client";
import { crowd, queueUp, setLocked, stayPresent } from "../support/party";
import { lendSenses } from "../support/senses";
import { setOut, SMALL } from "../support/tourist";
import { findRoute, thingOf } from "../support/route";

const ticket = (page: Page) => page.locator(".ticket");
const sockets = (page: Page) => wireOf(page).requests.filter((url) => url.startsWith("ws")).length;
const sent = (page: Page, type: string) => wireOf(page).sent.filter(({ t }) => t === type);

test("a third guest waits awake, sees the clock and the keys, is warned, and is called with sound and vibration", async ({
  serve,
  open,
}) => {
  const server = await serve({ break: 600_000 });
  const [anya, borya, vera] = await crowd(server, ["Аня", "Боря", "Вера"]);
  const scout = await Client.observer(server);
  const page = await open(server, { prepare: lendSenses });
  await expect(page.getByText("Играют Аня и Боря. В очереди перед вами: 1.")).toBeVisible();
  await queueUp(page, "Гоша");
  await expect(ticket(page)).toContainText(/2Ваш номерЖдать примерно \d+ минут/);
  await expect.poll(() => page.evaluate("locks")).toBe(1);

  anya.command({ t: "start" });
  const [map] = [await scout.skipTo("map"), await anya.next("view")];
  stayPresent(anya, borya);
  await anya.walk(findRoute(map, map.players[0], thingOf(map, "key", 1), [thingOf(map, "key", 2)]));
  await expect(page.locator(".lane .row:first-child")).toHaveText(["АняС ключом, ищет дверь", "БоряИщет ключ"]);
  const clock = page.getByRole("timer");
  await expect(clock).not.toHaveText(await clock.innerText());
  await expect(page.locator("canvas")).toHaveCount(0);

  await page.reload();
  await expect(ticket(page)).toContainText(/2Ваш номер.*Коснитесь экрана/);
  await ticket(page).tap();
  await expect(ticket(page)).toContainText("Позовём звуком");
  const alarms = () => page.evaluate("buzzes.length");
  vera.command({ t: "leave" });
  await expect(ticket(page)).toContainText("Вы следующие!");
  expect(await alarms()).toBe(1);
  borya.command({ t: "resign" });
  await expect(ticket(page)).toContainText(/Вам играть через \d+ с/);
  await expect(page.getByText("Побеждает Аня")).toBeVisible();
  expect(await alarms()).toBe(2);

  await page.evaluate("notes = 0");
  anya.command({ t: "lobby" });
  await expect(page.getByRole("alert")).toHaveText("Вам играть!");
  expect([(await alarms()) > 2, await page.evaluate("notes > 5")]).toEqual([true, true]);
  await expect(page.getByText(/Старт через \d+ с/)).toBeVisible();
});

test("a place outlasts a locked phone and a closed tab, and is given up only on purpose", async ({ serve, open }) => {
  const server = await serve({ break: 600_000 });
  const [anya] = await crowd(server, ["Аня", "Боря"]);
  const first = await open(server);
  await queueUp(first, "Вера");
  await crowd(server, ["Гоша"]);
  const queue = () => expect.poll(() => anya.last("party").queue.map(({ name, connected }) => `${name} ${connected}`));
  await setLocked(first, true);
  await queue().toEqual(["Вера false", "Гоша true"]);
  await setLocked(first, false);
  await queue().toEqual(["Вера true", "Гоша true"]);

  const [address, page] = [first.url(), await first.context().newPage()];
  await first.close();
  await queue().toEqual(["Вера false", "Гоша true"]);
  await page.goto(address);
  await expect(ticket(page)).toContainText("Вы следующие!");
  for (const answer of ["Подожду", "Да, ухожу"]) {
    await button(page, "Выйти из очереди").click();
    await button(page, answer).click();
  }
  await queue().toEqual(["Гоша true"]);
  await expect(page.getByLabel("Ваше имя")).toHaveValue("Вера");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the players see who waits and who comes on, and Player 1 can start the table afresh", async ({ serve, open }) => {
  const server = await serve({ break: 600_000 });
  const page = await open(server);
  await join(page, "Аня");
  const [borya] = await crowd(server, ["Боря"]);
  await start(page);
  await crowd(server, ["Вера"]);
  await expect(page.getByRole("status")).toContainText(/Вера.? ждёт своей очереди/);
  borya.command({ t: "resign" });
  await expect(page.locator("footer p")).toHaveText(/Вы остаётесь. Через \d+ с на смену: Вера/);
  await expect(button(page, "Реванш")).toHaveCount(0);
  await button(page, "Дальше").click();
  await expect(page.locator("header")).toContainText(/В очереди: 1.?Боря/);

  await button(page, "Таблица вечера").click();
  await page.reload();
  await expect(page.locator("tbody tr")).toHaveText(["1Аня11", "2Боря01"]);
  for (const answer of ["Оставить", "Да, обнулить"]) {
    await button(page, "Обнулить").click();
    await button(page, answer).click();
  }
  await expect(page.getByText("Пока пусто")).toBeVisible();
  expect(sent(page, "clear_table")).toHaveLength(1);
});

test("while somebody waits, a touch on a puzzle's panel counts as playing", async ({ serve, open }) => {
  const server = await serve({ size: SMALL });
  const page = await open(server);
  const [tourist] = await setOut(server, page);
  await tourist.visit("room");
  await tourist.panel.getByRole("heading").tap();
  await crowd(server, ["Вера"]);
  await expect(page.getByText("ждёт своей очереди")).toBeAttached();
  for (let touch = 0; touch < 3; touch++) await tourist.panel.getByRole("heading").tap();
  await expect.poll(() => sent(page, "here").length).toBe(1);
});

test("forty tabs wait calmly and disturb no player, who gets back in at the first try @crowd", async ({
  serve,
  open,
}) => {
  const server = await serve({ break: 600_000 });
  const still = { reducedMotion: "reduce" } as const;
  const [player, screen] = [await open(server), await open(server, { ...SCREENS.laptop, path: "/watch", ...still })];
  await join(player, "Аня");
  const [rival] = await crowd(server, ["Боря"]);
  await start(player);
  // Tabs that one page opens share its process, and each has a session of its own.
  const opener = await open(server, { path: "/health", viewport: { width: 320, height: 454 }, ...still });
  const tabs = [];
  let knocks = 0;
  while (tabs.length < 38) {
    const [tab] = await Promise.all([opener.waitForEvent("popup"), opener.evaluate(`void open("/")`)]);
    await tab.locator(".welcome .primary:enabled:not(.language), .notice").waitFor();
    tab.on("websocket", () => knocks++);
    tabs.push(tab);
  }
  const waiting = async () => {
    const counts = await Promise.all(tabs.map((tab) => tab.getByRole("heading", { name: "Полный зал" }).count()));
    return tabs.filter((_tab, index) => counts[index]);
  };
  // The two players and the screen have a connection each.
  await expect.poll(waiting).toHaveLength(tabs.length - (LIMITS.webSockets - 3));

  const [before, since] = [knocks, Date.now()];
  // Longer than the longest rest, with every tab looked at again meanwhile.
  for (const tab of tabs) await tab.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await player.waitForTimeout(26_000);
  const rate = (1000 * (knocks - before)) / (Date.now() - since);
  test.info().annotations.push({ type: "reconnections a second", description: rate.toFixed(2) });
  expect(rate).toBeGreaterThan(0.5);
  expect(rate).toBeLessThan(3);
  expect([sockets(player), sockets(screen), rival.last("paused")]).toEqual([1, 1, undefined]);

  // Whoever is away, a guest takes their connection: a waiting tab if it knocks just then, or else the stopgap.
  for (const page of [player, screen]) {
    await setLocked(page, true);
    await expect.poll(server.health).toMatchObject(page === player ? { phase: "paused" } : { observers: 0 });
    const stopgap = await Client.hello(server);
    expect((await server.health()).links).toBeGreaterThanOrEqual(LIMITS.webSockets);
    await setLocked(page, false);
    await (page === player ? rival.next("resumed") : expect.poll(() => stopgap.last("lobby").observers).toBe(1));
  }
  await expect(maze(player)).toBeVisible();
  expect(sockets(player)).toBe(2);

  const [late] = await waiting();
  await button(late, "Войти сейчас").click();
  await queueUp(late, "Вера");
});
