// The setup page says only what is true now, acts only on what it shows, and takes what people really type.
import { button, expect } from "../support/browser";
import { Client, startMatch } from "../support/client";
import { botMatch, stockHistory } from "../support/history";
import { heading, joinHome, test as base, toTask, unlock } from "../support/setup-page";
import { HOME, simulate, wifiStatus } from "../support/wifi";

const test = base.extend({
  board: async ({ board }, use) => {
    await joinHome(board.server);
    await use(board);
  },
  setup: async ({ board, open }, use) => {
    const page = await open(board.server, { path: "/setup" });
    await unlock(page);
    await use(page);
  },
});

const row = (page, text) => page.getByRole("listitem").filter({ hasText: text }).getByRole("button");

test("a form that frees a waiting guest does not forfeit the match that they have since begun", async ({
  board: { server },
  setup: page,
}) => {
  const [anya, borya] = [await Client.player(server, "Аня"), await Client.player(server, "Боря")];
  await (await Client.hello(server)).join({ role: "queue", name: "Вера" });
  await button(page, "Состояние").click();
  await row(page, "Вера").click();
  borya.command({ t: "leave" });
  await anya.skipTo("lobby", ({ players }) => players.some((player) => player?.name === "Вера"));
  await button(page, "Освободить").click();
  await expect(page.getByRole("alert")).toContainText("мы ничего не тронули");
  expect((await server.health()).players).toBe(2);
});

test("nor does it free somebody else after a restart", async ({ board, setup: page }) => {
  await Client.player(board.server, "Аня");
  await button(page, "Состояние").click();
  await row(page, "Аня").click();
  board.server = await board.server.restart();
  await Client.player(board.server, "Боря");
  await button(page, "Освободить").click();
  await expect(page.getByRole("alert")).toContainText("мы ничего не тронули");
  expect((await board.server.health()).players).toBe(1);
});

test("it warns of a match that has begun, and only then ends it", async ({ board: { server }, setup: page }) => {
  const { players } = await startMatch(server, { observers: 0 });
  await button(page, "Состояние").click();
  await row(page, "игрок 1").click();
  await expect(page.getByText("Идёт матч: он на этом закончится")).toBeVisible();
  await button(page, "Освободить").click();
  expect(await players[1].next("result")).toMatchObject({ reason: "forfeit" });
});

test("a try that found no router is not held against a board that has rejoined", async ({
  board: { server },
  setup: page,
}) => {
  await row(page, /^Дом/).click();
  await simulate(server, { router: "off" });
  await page.getByLabel("Пароль сети").fill(HOME.password);
  await button(page, "Подключить").click();
  await expect(page.getByRole("status")).toContainText("Сеть не найдена");
  await simulate(server, { router: "on" });
  await server.clock.passUntil(async () => (await wifiStatus(server)).address, 30_000);
  await expect(page.getByRole("status")).toContainText("С тех пор плата вернулась");
  await button(page, "Назад").click();
  await expect(page.getByRole("status")).toContainText("Плата в сети Дом");
  await expect(page.locator(".network-status .bad")).toHaveCount(0);
});

test("a board that is renamed at home gives its addresses there", async ({ setup: page }) => {
  await toTask(page, "Имя платы");
  await page.getByLabel("Новое имя").fill("den");
  await button(page, "Сохранить").click();
  await expect(page.getByRole("status")).toContainText("остаётся в вашей сети");
  await expect(page.getByRole("status").locator("bdi")).toHaveText(["den.local", "192.168.1.42"]);
});

test("a router that has become open is joined with no password", async ({ board: { server }, setup: page }) => {
  await row(page, /^Дом/).waitFor();
  await simulate(server, { password: "" });
  await button(page, "Ввести пароль заново").click();
  await expect(page.getByText("Если сеть открытая, оставьте пустым")).toBeVisible();
  await button(page, "Подключить").click();
  await heading(page, "Готово!");
});

test("a network that has gained a password since the scan is asked for it at the next try", async ({
  board: { server },
  open,
}) => {
  await simulate(server, { ssid: "Сосед", password: "" });
  const page = await open(server, { path: "/setup" });
  await unlock(page);
  await row(page, "Сосед").click();
  await simulate(server, { password: HOME.password });
  await button(page, "Подключить").click();
  await button(page, "Ещё раз").click();
  await page.getByLabel("Пароль сети").fill(HOME.password);
  await button(page, "Подключить").click();
  await heading(page, "Готово!");
});

test("a success survives a reload, and is not brought back by Forward", async ({ board: { server }, setup: page }) => {
  await toTask(page, "Стереть историю");
  await button(page, "Стереть").click();
  await heading(page, "Стёрто");
  await page.reload();
  await heading(page, "Стёрто");
  await page.goBack();
  await heading(page, "Настройки");
  stockHistory(server, [[botMatch({ size: { width: 16, height: 12 } })]]);
  const headings = await page.evaluateHandle(() => {
    const seen = [];
    addEventListener("popstate", () => seen.push(document.querySelector("h1").textContent));
    return seen;
  });
  await page.evaluate("history.forward()");
  await expect.poll(() => headings.jsonValue()).toEqual(["Настройки", "Настройки"]);
});

test("a space that a keyboard adds to a hidden name is forgiven, and one in a password is named", async ({
  setup: page,
}) => {
  await button(page, "Скрытая или другая сеть").click();
  await page.getByLabel("Имя сети").fill("Бункер ");
  await page.getByLabel("Пароль сети").fill(`${HOME.password} `);
  await button(page, "Подключить").click();
  await expect(page.getByRole("status")).toContainText("В его начале или конце стоит пробел");
  await button(page, "Ещё раз").click();
  await page.getByLabel("Пароль сети").fill(HOME.password);
  await button(page, "Подключить").click();
  await heading(page, "Готово!");
  expect(await page.getByRole("status").locator("bdi").first().textContent()).toBe("Бункер");
});

test("a missing password and a weak signal are each named", async ({ board: { server }, setup: page }) => {
  await row(page, /^Дом/).click();
  await button(page, "Подключить").click();
  await expect(page.getByRole("alert")).toHaveText("У этой сети есть пароль. Введите его.");
  await simulate(server, { router: "refusing", signal: -88 });
  await page.getByLabel("Пароль сети").fill(HOME.password);
  await button(page, "Подключить").click();
  await expect(page.getByRole("status")).toContainText("Сигнал очень слабый");
});

test("a country is found by its older, official and everyday names", async ({ setup: page }) => {
  await toTask(page, "Страна");
  for (const [typed, name] of [
    ["Turkey", "Турция"],
    ["Czech Republic", "Чехия"],
    ["the Netherlands ", "Нидерланды"],
    ["U.S.A.", "Соединенные Штаты"],
    ["Bosnia and Herzegovina", "Босния и Герцеговина"],
    ["Белоруссия", "Беларусь"],
    ["Hong Kong", "Гонконг"],
    ["Saint Lucia", "Сент-Люсия"],
  ]) {
    await page.getByLabel("Где стоит плата").fill(typed);
    await expect(page.locator("form [aria-live]")).toContainText(name);
  }
});

test("the question whether to stop a match goes when that match ends", async ({ board: { server }, setup: page }) => {
  const { players } = await startMatch(server, { observers: 0 });
  await toTask(page, "Сброс настроек");
  await button(page, "Сбросить").click();
  await heading(page, "Идёт матч");
  players[0].command({ t: "resign" });
  await expect(button(page, "Прервать матч")).toBeHidden();
  expect(await wifiStatus(server)).toMatchObject({ hasPin: true });
});
