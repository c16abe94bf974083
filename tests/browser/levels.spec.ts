// Every screen and panel comes back the same after a reload, and Back and Esc go up one level.
import type { Page } from "@playwright/test";
import { seedWith } from "../support/adventurer";
import { mapOf, scrubTo } from "../support/big-screen";
import { button, expect, giveUp, join, maze, SCREENS, settled, start, test, watch } from "../support/browser";
import { Client, startMatch } from "../support/client";
import { botMatch, stockHistory } from "../support/history";
import { setOut, SMALL } from "../support/tourist";
import { firstBoot } from "../support/wifi";

/** What a person reads in this part of the page, with what is typed, pressed and crossed out. */
const lookAt = (page: Page, part: string) =>
  page
    .locator(part)
    .last()
    .evaluate((it: HTMLElement) => ({
      text: it.innerText,
      fields: [...it.querySelectorAll("input")].map(({ value }) => value),
      marks: [...it.querySelectorAll("button")].map(
        (key) => `${key.ariaLabel} ${key.ariaPressed} ${key.children.length}`,
      ),
    }));

async function survivesReload(page: Page, part: string) {
  await settled(page);
  // A replay that is still playing never looks the same twice.
  await expect(button(page, "Пауза")).toHaveCount(0);
  const before = await lookAt(page, part);
  await page.reload();
  await expect.poll(() => lookAt(page, part)).toEqual(before);
}

/** `part` is open. Back closes it, and so does Esc once it has been opened again; each leaves `below` on screen. */
async function isLevel(page: Page, part: string, below, reopen: () => Promise<unknown> = () => page.goForward()) {
  await survivesReload(page, part);
  for (const up of [() => page.goBack(), () => reopen().then(() => escape(page, part))]) {
    await up();
    await expect(page.locator(part)).toHaveCount(0);
    await expect(below).toBeVisible();
    await settled(page);
  }
}

async function escape(page: Page, part: string) {
  await page.locator(part).waitFor();
  await page.keyboard.press("Escape");
}

test("a player's dialogs, result and replay are levels that survive a reload", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server);
  await page.getByLabel("Ваше имя").fill("Аня");
  await survivesReload(page, "form");
  await join(page);
  await button(page, "Позвать").click();
  await page.locator(".qr").waitFor();
  await isLevel(page, "dialog", button(page, "Старт"));

  await Client.player(server, "Боря");
  await start(page);
  await button(page, "Сдаться").click();
  await isLevel(page, "dialog", maze(page), () => button(page, "Сдаться").click());
  await giveUp(page);
  await button(page, "Смотреть повтор").click();
  await button(page, "Маршруты").click();
  await isLevel(page, ".folded", button(page, "Маршруты"));
  await isLevel(page, "dialog", button(page, "Реванш"));

  await page.goBack();
  await expect(button(page, "Старт")).toBeVisible();
  await page.goForward();
  await settled(page);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("the big screen's routes and replay are levels, and the replay alone has the keys", async ({ serve, open }) => {
  const server = await serve();
  const screen = await open(server, SCREENS.laptop);
  await watch(screen);
  const { players } = await startMatch(server);
  players[0].command({ t: "resign" });
  await button(screen, "Повтор").click();
  await screen.getByRole("slider").waitFor();
  await screen.keyboard.press("1");
  await expect.soft(screen.locator(".follow[aria-pressed=true]")).toHaveCount(1);
  await screen.keyboard.press("0");
  await screen.goBack();
  await button(screen, "Повтор").click();
  await screen.getByRole("slider").waitFor();
  await isLevel(screen, "dialog", button(screen, "Повтор"));
  await button(screen, "Маршруты").click();
  await isLevel(screen, ".folded", button(screen, "Маршруты"));
});

test("the history keeps its tab and a replay its moment", async ({ serve, open }) => {
  const server = await serve();
  stockHistory(server, [[botMatch({ minutes: 1 })]]);
  const page = await open(server, { path: "/history#1" });
  await mapOf(page).waitFor();
  await button(page, "Скорость ×2").click();
  await page.locator(".follow").first().click();
  await scrubTo(page, 20);
  const row = page.getByRole("link", { name: "№1," });
  await isLevel(page, ".arena", row);
  await button(page, "Победы").click();
  await survivesReload(page, ".match-list");
});

test("Back does not reopen a replay that was closed", async ({ serve, open }) => {
  const server = await serve();
  stockHistory(server, [[botMatch({ minutes: 1 })]]);
  const page = await open(server, { path: "/history" });
  await page.getByRole("link", { name: "№1," }).click();
  await button(page, "Закрыть повтор").click();
  await settled(page);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("each form of setup is a level, and a reload keeps all but its secrets", async ({ open }) => {
  const server = await firstBoot();
  try {
    const page = await open(server, { path: "/setup" });
    const overview = page.getByRole("heading", { name: "Настройка сети" });
    await button(page, "Настройки").click();
    for (const name of ["Имя платы", "Язык и режим", "Пароль платы", /^ПИН-код/, "Сброс настроек"]) {
      await page.getByRole("button", { name }).click();
      if (name === "Имя платы") await page.getByLabel("Новое имя").fill("Кухня");
      await isLevel(page, "form", page.getByRole("heading", { name: "Настройки" }));
    }
    await button(page, "Сеть").click();
    for (const name of ["Дача", "Скрытая или другая сеть"]) {
      await page.getByRole("button", { name }).click();
      if (name === "Скрытая или другая сеть") await page.getByLabel("Имя сети").fill("Бункер");
      await isLevel(page, "form", overview);
    }
    await page.getByRole("button", { name: "Дача" }).click();
    await page.getByLabel("Пароль сети").fill("top-secret");
    await page.getByLabel("ПИН-код").fill("4711");
    await button(page, "Подключить").click();
    await button(page, "Ещё раз").waitFor();
    await survivesReload(page, "main");
    expect(await page.evaluate(() => JSON.stringify([history.state, sessionStorage]))).not.toMatch(/top-secret|4711/);
    await page.goBack();
    await expect(overview).toBeVisible();
  } finally {
    await server.stop();
  }
});

/** Something to do on each device that the server does not hear of, or shows only in part. */
const FIDDLES = {
  study: ".scenery button",
  well: ".scenery button",
  safe: ".keypad button",
  scroll: ".cipher button",
  gallery: ".others button",
  robot: ".tool",
  organ: ".manual button",
};
/** On these the tap stays in the page. On the others the panel changes when the server answers it. */
const UNHEARD = ["well", "safe", "scroll"];

for (const puzzles of [
  ["study", "organ", "scroll"],
  ["well", "safe", "gallery"],
  ["gate", undefined, "robot"],
  [undefined, "boiler"],
] as const) {
  const wanted = puzzles.filter(Boolean);
  test(`${wanted.join(", ")}: each panel is a level that survives a reload`, async ({ serve, open }) => {
    const server = await serve({ size: SMALL, seed: seedWith(...wanted) });
    const page = await open(server, { ...SCREENS.phone, reducedMotion: "reduce" });
    const [tourist] = await setOut(server, page);
    const walkPanel = () => isLevel(page, ".trial", maze(page), () => tourist.press("Войти"));
    for (const puzzle of wanted) {
      await tourist.prepare(puzzles.indexOf(puzzle));
      const fiddle = () => page.locator(FIDDLES[puzzle]).first().tap();
      if (FIDDLES[puzzle]) await (UNHEARD.includes(puzzle) ? fiddle() : tourist.answered("act", fiddle));
      await settled(page);
      await expect(page.locator(".busy-tag")).toBeHidden();
      await walkPanel();
    }
    if (!wanted.includes("boiler")) return;

    await tourist.visit("volcano");
    await tourist.act("wait");
    await tourist.press("Записи пилота");
    await isLevel(page, "dialog", tourist.panel);
    await walkPanel();
    await tourist.press("Рюкзак");
    await isLevel(page, "dialog", maze(page));
    await tourist.visit("landing");
    await tourist.walk(tourist.seaward);
    await tourist.press("Ещё дела");
    await isLevel(page, "dialog", maze(page));
  });
}
