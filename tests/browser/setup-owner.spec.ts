import { readFileSync } from "node:fs";
import { button, expect, join, test as base, wireOf } from "../support/browser";
import { Client } from "../support/client";
import { botMatch, stockHistory } from "../support/history";
import { ENGINE } from "../support/server";
import { cardsOf, heading, toTask, unlock } from "../support/setup-page";
import { asOwner, firstBoot, HOME, setUp, simulate, wifiStatus } from "../support/wifi";

const MARKUP = "<img src=x>&amp;";

for (const kind of ENGINE === "xs" ? ["board"] : ["board", "laptop"]) {
  const test = base.extend({
    server: async ({ serve }, use) => {
      const server = await serve({ args: kind === "board" ? ["--first-boot"] : [] });
      if (kind === "board") await setUp(server, "pin", { newPin: HOME.pin });
      await use(server);
    },
  });

  /** A board asks for the PIN before the visit's first form. After a wrong one, `look` must see what it saw before. */
  async function submit(page, verb, look = undefined) {
    if (kind === "board" && look) {
      const before = await look();
      await page.getByLabel("ПИН-код").fill("0000");
      await button(page, "Открыть").click();
      await expect(page.getByRole("alert")).toHaveText("ПИН-код не тот.");
      expect(await look()).toEqual(before);
      await unlock(page);
    }
    await button(page, verb).click();
  }

  test(`a ${kind}'s status tells who is there, frees a seat, and is saved as a report`, async ({ server, open }) => {
    const guest = await open(server);
    await join(guest, MARKUP);
    const rival = await Client.player(server, "Боря");
    await Client.observer(server);
    const page = await open(server, { path: "/setup" });
    await button(page, "Состояние").click();
    const { version } = await server.health();
    await expect(page.locator(".facts")).toContainText(
      new RegExp(`Версия${version}Работает\\d.*командой.*памяти\\d.*История`),
    );
    await expect(page.locator(".roster li")).toHaveText([/^<img src=x>&amp;игрок 1/, /^Боряигрок 2/, /^Большой экран/]);
    await expect(page.locator("img:not(.sprite)")).toHaveCount(0);

    await page.getByRole("listitem").filter({ hasText: MARKUP }).getByRole("button").click();
    await submit(page, "Освободить", async () => (await server.health()).players);
    await heading(page, "Свободно");
    await expect(guest.getByLabel("Ваше имя")).toBeVisible();
    await join(guest, MARKUP);
    await button(page, "Хорошо").click();
    await expect(page.getByLabel("Журнал")).toHaveValue(/owner: freed a seat/);

    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Сохранить отчёт").click()]);
    expect(download.suggestedFilename()).toMatch(/^maze32-report-[\d-]+\.txt$/);
    const [facts, log] = readFileSync(await download.path(), "utf8").split("\n\n");
    expect(JSON.parse(facts)).toMatchObject({ health: { version }, roster: [{ name: "Боря" }, { name: MARKUP }, {}] });
    expect(log).toContain("owner: freed a seat");
    const { token } = wireOf(guest).received.find(({ t }) => t === "welcome");
    expect(facts + log).not.toMatch(new RegExp(`\\b${HOME.pin}"|labirint|${rival.token}|${token}|"visit"`));
  });

  test(`a ${kind} erases one match, the history, and everything`, async ({ server, open }) => {
    const match = botMatch({ size: { width: 16, height: 12 } });
    stockHistory(server, [[match], [match, [MARKUP, "Вера"]], [match]]);
    const page = await open(server, { path: "/setup" });
    await toTask(page, "Стереть матч");
    if (kind === "board") await unlock(page);
    await page.getByRole("button", { name: MARKUP }).click();
    await page.goBack();
    await page.getByRole("button", { name: MARKUP }).click();
    await page.reload();
    await submit(page, "Стереть");
    await expect(page.getByRole("status")).toHaveText("Матч №2 стёрт.");
    await expect(page.getByRole("listitem")).toHaveText([/№3/, /№1/]);
    await button(page, "Назад").click();

    await page.getByRole("button", { name: "Стереть историю" }).click();
    await submit(page, "Стереть");
    await button(page, "Хорошо").click();
    expect(await cardsOf(server)).toBe("");

    stockHistory(server, [[match]]);
    await Client.player(server, "Вера");
    await page.getByRole("button", { name: "Стереть всё" }).click();
    await submit(page, "Стереть");
    await expect(page.getByRole("status")).toContainText(
      kind === "board" ? "с паролем labirint" : "имена и настройки стёрты",
    );
    expect([await cardsOf(server), (await server.health()).players]).toEqual(["", 0]);
  });

  test(`a ${kind}'s defaults reach a new guest, whose own choice still wins`, async ({ server, open }) => {
    const page = await open(server, { path: "/setup?lang=ru" });
    const early = await open(server);
    await toTask(page, "Язык и режим");
    if (kind === "board") await unlock(page);
    await button(page, "In English").click();
    await button(page, "Охота").click();
    await submit(page, "Сохранить");
    await heading(page, "Сохранено");
    await page.reload();
    await heading(page, "Сохранено");

    const guest = await open(server);
    await expect(button(guest, "Play")).toBeEnabled();
    expect(wireOf(guest).requests.filter((url) => url.startsWith("http"))).toHaveLength(3);
    await button(guest, "Play").click();
    await expect(button(guest, "Hunt")).toHaveAttribute("aria-pressed", "true");
    // Its document is in the cache, and is answered with 304.
    await early.reload();
    await early.getByTitle("По-русски").click();
    await early.reload();
    await expect(button(early, "Играть")).toBeVisible();

    await asOwner(server, "defaults", { language: "ru", pin: HOME.pin });
    await guest.reload();
    await expect(button(guest, "Охота")).toBeVisible();
  });
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  board: async ({}, use) => {
    const server = await firstBoot();
    await use(server);
    await server.stop();
  },
});

test("a name and a country are taken as people type them, or refused with the reason", async ({ board, open }) => {
  const page = await open(board, { path: "/setup" });
  const attempt = async (label, typed) => {
    await page.getByLabel(label).fill(typed);
    await button(page, "Сохранить").click();
    return page.getByRole("alert");
  };
  await toTask(page, "Имя платы");
  await page.getByLabel("ПИН-код").fill(HOME.pin);
  await expect(await attempt("Новое имя", MARKUP)).toContainText("Из этого не выйдет адрес");
  await expect(await attempt("Новое имя", "щ".repeat(11))).toContainText("помещается 30");
  await attempt("Новое имя", "Наша Кухня.local");
  await expect(page.getByRole("status")).toContainText(/называется nasha-kuhnya\..*192.0.2.1 или nasha-kuhnya.local/);
  await expect.poll(async () => (await simulate(board, { delay: 20 })).board.accessPoint.ssid).toBe("nasha-kuhnya");
  await button(page, "Хорошо").click();

  await page.getByRole("button", { name: "Страна" }).click();
  await expect(await attempt("Где стоит плата", "Нарния")).toContainText("Такой страны радио не знает");
  for (const [typed, said] of [
    ["uk", "Великобритания: каналы с 1 по 13"],
    ["united states", "каналы с 1 по 11"],
  ]) {
    await page.getByLabel("Где стоит плата").fill(typed);
    await expect(page.getByText(said)).toBeVisible();
  }
  await attempt("Где стоит плата", "россия ");
  await heading(page, "Сохранено");
  expect(await wifiStatus(board)).toMatchObject({ name: "nasha-kuhnya", country: "RU" });
});

test("the captive page is in the owner's language, unless the guest asks for another", async ({ board, open }) => {
  await asOwner(board, "defaults", { language: "en", pin: HOME.pin });
  const page = await open(board, { path: "/generate_204", locale: "ru-RU" });
  const words = async () => `${await page.title()} ${await page.locator("main").innerText()}`;
  expect(await words()).not.toMatch(/[а-я]/i);
  await page.goto(`${page.url()}?lang=ru`);
  expect(await words()).not.toMatch(/[a-z]/i);
  await page.evaluate(() => localStorage.setItem("maze32.language", "ru"));
  await page.goto(new URL("/generate_204", page.url()).href);
  expect(await words()).not.toMatch(/[a-z]/i);
});

test("a laptop seen from elsewhere shows its status, and says where changes are made", async ({ serve, open }) => {
  const server = await serve({ engine: "node" });
  await Client.player(server, "Аня");
  const page = await open(server, { path: "/setup", extraHTTPHeaders: { "X-Forwarded-For": "192.168.1.77" } });
  await expect(page.getByRole("alert")).toContainText("на самом компьютере с игрой");
  await expect(page.getByRole("listitem")).toHaveText("Аняигрок 1");
  await button(page, "Настройки").click();
  await expect(page.getByRole("button", { name: "Стереть всё" })).toBeDisabled();
});
