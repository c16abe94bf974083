import { expectAccessible, expectRussian, expectToFit } from "../support/audit";
import { button, expect, SCREENS, test as base, wireOf } from "../support/browser";
import { startMatch } from "../support/client";
import { ENGINE } from "../support/server";
import { firstBoot, HOME, setUp, wifiStatus } from "../support/wifi";

const AWKWARD = `Kot's "дом" +&%<b>🐱 `;
/** Addresses, and a neighbour's name. */
const NOT_WORDS = /maze32[-.]\w+|\/setup|Kot's|<b>/g;
const STATUS = "**/api/wifi";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  board: async ({}, use) => {
    const board = { server: await firstBoot() };
    await use(board);
    await board.server.stop();
  },
});

const heading = (page, name) => expect(page.getByRole("heading", { name, exact: true })).toBeVisible();

async function audit(page, screens = Object.values(SCREENS)) {
  for (const { viewport } of [...screens, SCREENS.phone]) {
    await page.setViewportSize(viewport);
    await expectToFit(page);
  }
  await expectRussian(page, NOT_WORDS);
  await expectAccessible(page);
}

async function fillIn(page, listed, password) {
  await page.getByRole("listitem").filter({ hasText: listed }).getByRole("button").click();
  await page.getByLabel("Пароль сети").fill(password);
  await page.getByLabel("ПИН-код").fill(HOME.pin);
}

/** A captive-portal browser at its worst. */
const cripple = (page) =>
  page.addInitScript(() => {
    delete window.WebSocket;
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });

test("first boot, a wrong password, success and a reboot, with no WebSocket and no storage", async ({
  board,
  open,
}) => {
  const page = await open(board.server, { path: "/setup", prepare: cripple });
  await expect(page.getByRole("button", { name: "сильный сигнал Дом с паролем" })).toBeVisible();
  await expect(page.getByRole("button", { name: "слабый сигнал Дача с паролем" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Офис" })).toBeDisabled();
  // On a phone's side, the list scrolls within its own box.
  await audit(page, [SCREENS.smallPhone, SCREENS.tablet, SCREENS.desktop]);

  await fillIn(page, /^Дом/, "mistyped-word");
  await expect(page.getByLabel("Пароль сети")).toHaveAttribute("type", "password");
  await button(page, "Показать пароль").click();
  await expect(page.getByLabel("Пароль сети")).toHaveAttribute("type", "text");
  await audit(page);
  await button(page, "Подключить").click();
  await expect(page.getByText("пароль не подошёл")).toBeVisible();
  await audit(page);

  await button(page, "Ещё раз").click();
  await expect(page.getByLabel("Пароль сети")).toHaveValue("mistyped-word");
  await page.getByLabel("Пароль сети").fill(HOME.password);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("link", { name: "192.168.1.42" })).toHaveAttribute("href", "http://192.168.1.42/");
  await audit(page);

  board.server = await board.server.restart();
  await page.reload();
  await expect(page.getByRole("status")).toContainText("Плата в сети Дом");
  expect(wireOf(page).sent).toEqual([]);
});

test("the result survives the phone losing the access point, reply and all", async ({ board, open }) => {
  const page = await open(board.server, { path: "/setup" });
  await fillIn(page, "Kot's", AWKWARD);
  expect(await page.locator("form bdi").textContent()).toBe(AWKWARD);

  await page.route(STATUS, (route) => route.abort());
  await page.route(`${STATUS}/join`, async (route) => {
    await setUp(board.server, "join", route.request().postData());
    await route.abort();
  });
  await button(page, "Подключить").click();
  await expect(page.getByText("Связь с платой пропала")).toBeVisible();
  await audit(page);
  await expect.poll(async () => (await wifiStatus(board.server)).trial?.state).toBe("joined");

  await page.unroute(STATUS);
  await heading(page, "Готово!");
});

test("a request that never arrived is not mistaken for the try before it", async ({ board, open }) => {
  const page = await open(board.server, { path: "/setup" });
  await fillIn(page, /^Дом/, "mistyped-word");
  await button(page, "Подключить").click();
  await button(page, "Ещё раз").click();
  await page.route(`${STATUS}/join`, (route) => route.abort());
  await button(page, "Подключить").click();
  await expect(page.getByText("Плата не получила запрос")).toBeVisible();

  await page.reload();
  await expect(page.getByText("Плата не получила запрос")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("status")).toContainText("Дом: Похоже, пароль не подошёл");
});

test("a hidden network is typed in, and lengths are counted in bytes", async ({ board, open }) => {
  const page = await open(board.server, { path: "/setup" });
  await button(page, "Скрытая или другая сеть").click();
  const attempt = async (name, password, pin) => {
    await page.getByLabel("Имя сети").fill(name);
    await page.getByLabel("Пароль сети").fill(password);
    await page.getByLabel("ПИН-код").fill(pin);
    await button(page, "Подключить").click();
    return page.getByRole("alert");
  };
  await expect(await attempt("я".repeat(17), HOME.password, HOME.pin)).toContainText("до 32 байт");
  await expect(await attempt("Бункер", "1234567", HOME.pin)).toContainText("от 8 до 63");
  await audit(page);
  await expect(await attempt("Бункер", HOME.password, "12")).toContainText("от 4 до 8 цифр");
  await attempt("Бункер", HOME.password, HOME.pin);
  await heading(page, "Готово!");
});

test("the PIN guards the password and the reset, and a match is ended only when confirmed", async ({ board, open }) => {
  const page = await open(board.server, { path: "/setup" });
  await button(page, "Пароль платы").click();
  await page.getByLabel("Новый пароль").fill("my own word");
  await page.getByLabel("Придумайте ПИН-код").fill("1111");
  await audit(page);
  await button(page, "Сохранить").click();
  await button(page, "Хорошо").click();
  expect((await wifiStatus(board.server)).accessPoint.defaultPassword).toBe(false);
  await expect.poll(async () => (await setUp(board.server, "scan")).code).toBe(200);

  await button(page, "ПИН-код").click();
  await page.getByLabel("Новый код").fill(HOME.pin);
  await page.getByLabel("ПИН-код").fill("1111");
  await button(page, "Сохранить").click();
  await button(page, "Хорошо").click();

  const { players } = await startMatch(board.server, { observers: 0 });
  await button(page, "Сброс").click();
  await page.getByLabel("ПИН-код").fill("1111");
  await button(page, "Сбросить").click();
  await expect(page.getByRole("alert")).toHaveText("ПИН-код не тот.");
  await page.getByLabel("ПИН-код").fill(HOME.pin);
  await button(page, "Сбросить").click();
  await heading(page, "Идёт матч");
  await audit(page);
  await button(page, "Пусть доиграют").click();
  expect((await board.server.health()).phase).toBe("running");

  await button(page, "Сбросить").click();
  await button(page, "Прервать матч").click();
  await heading(page, "Сброшено");
  await audit(page);
  expect((await players[0].next("result")).reason).toBe("network");
  expect(await wifiStatus(board.server)).toMatchObject({ hasPin: false, accessPoint: { defaultPassword: true } });
});

test("a first-time owner finds the game and the setup from the portal, and the setup from the game", async ({
  board,
  open,
}) => {
  const page = await open(board.server, { path: "/generate_204" });
  const links = (words) => expect(page.getByRole("link")).toHaveText(["192.168.4.1", words], { useInnerText: true });
  const reloadWith = async (language) => {
    await page.evaluate((chosen) => localStorage.setItem("maze32.language", chosen), language);
    await page.reload();
  };
  await reloadWith("en");
  await links("Join a home network");
  expect(`${await page.title()} ${await page.locator("main").innerText()}`).not.toMatch(/[а-я]/i);
  await reloadWith("ru");
  await links("Подключить к домашней сети");
  await audit(page);

  await page.goto(new URL("/", page.url()).href);
  await page.locator('a[href="/setup"]').click();
  await heading(page, "Настройка сети");
});

test("a normal start offers setup on the board, and none on a laptop", async ({ serve, open }) => {
  const page = await open(await serve());
  await expect(button(page, "Играть")).toBeEnabled();
  await expect(page.locator('a[href="/setup"]')).toHaveCount(ENGINE === "xs" ? 1 : 0);
  await page.goto(new URL("/setup", page.url()).href);
  await expect(page.getByRole("status")).toContainText(ENGINE === "xs" ? "Плата в сети Дом" : "Настраивать нечего");
});

test("a warning goes once its field is corrected, or its wait is over", async ({ board, open }) => {
  const page = await open(board.server, { path: "/setup" });
  await button(page, "ПИН-код").click();
  await page.getByLabel("Новый код").fill("12");
  await button(page, "Сохранить").click();
  await page.getByRole("alert").waitFor();
  await page.getByLabel("Новый код").fill("1234");
  await expect.soft(page.getByRole("alert")).toBeHidden();

  await page.route(`${STATUS}/pin`, (route) => route.fulfill({ status: 429, json: { error: "pin_wait", wait: 2000 } }));
  await button(page, "Сохранить").click();
  await expect(page.getByRole("alert")).toContainText("Надо подождать");
  await expect.soft(page.getByRole("alert")).toBeHidden();

  await page.goto(new URL("/", page.url()).href);
  await page.getByLabel("Ваше имя").fill(" ");
  await button(page, "Играть").click();
  await page.getByText("Нужно имя").waitFor();
  await page.getByLabel("Ваше имя").fill("Аня");
  expect(await page.getByText("Нужно имя").count()).toBe(0);
});
