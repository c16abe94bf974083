// What the page says while it has no answer from the server, and while the room has no place.
import type { Page } from "@playwright/test";
import { button, duel, expect, join, maze, SCREENS, test, wireOf } from "../support/browser";
import { layCable } from "../support/cable";
import { Client } from "../support/client";
import { crowd, queueUp } from "../support/party";

const TEN = ["Аня", "Боря", "Вера", "Гоша", "Даша", "Егор", "Женя", "Зоя", "Лёва", "Маша"];

/** Lets a test move the page's own time on. */
const withClock = { prepare: (page: Page) => page.clock.install() };

/** Holds back the server's answers until the returned function is called. */
async function holdAnswers(page: Page) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.routeWebSocket(/\/ws$/, (route) =>
    route.connectToServer().onMessage((text) => released.then(() => route.send(text))),
  );
  return release;
}

test("without a link the match's clock stands, the time to come back runs, and giving up is not offered", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const cable = await layCable(server);
  const page = await open(cable, withClock);
  await duel(page, server);
  await button(page, "Сдаться").click();
  cable.unplug();
  await expect(page.locator(".trouble")).toContainText("Нет связи");
  await page.clock.fastForward(100);
  const stopped = await page.locator("header time").innerText();
  await page.clock.fastForward(20_000);
  expect(await page.locator("header time").innerText()).toBe(stopped);
  await expect(page.getByRole("timer")).toHaveText(/До ничьей: [1-4]?\d с/);
  await expect(page.getByText("Без связи нельзя ни ходить, ни сдаться")).toBeVisible();
  await expect(button(page, "Да, сдаюсь")).toBeHidden();
  await expect(button(page, "Сдаться")).toBeDisabled();
  await page.clock.fastForward(41_000);
  await expect(page.getByRole("timer")).toHaveText("Матч, скорее всего, уже окончен.");
  cable.close();
});

test("without a link the lobby and the queue say how long the place is kept, and why a press did nothing", async ({
  serve,
  open,
}) => {
  const server = await serve({ break: 600_000 });
  const cable = await layCable(server);
  const [player, phone] = [await open(cable, withClock), await open(cable)];
  await join(player, "Аня");
  await Client.player(server, "Боря");
  await queueUp(phone, "Вера");
  await button(phone, "Выйти из очереди").click();
  await expect(button(player, "Старт")).toContainText(/\d/);
  cable.unplug();

  await expect(player.locator(".trouble")).toContainText("Нет связи");
  await player.clock.fastForward(100);
  const stopped = await button(player, "Старт").innerText();
  await player.clock.fastForward(20_000);
  expect(await button(player, "Старт").innerText()).toBe(stopped);
  await expect(player.locator(".trouble")).toContainText(/Место за вами ещё до [1-4]?\d с/);
  await button(player, "Старт").click();
  await expect(player.locator(".trouble")).toContainText("Без связи это не сработает");

  await phone.locator("dialog .danger").click();
  await expect(phone.locator("dialog")).toHaveCount(0);
  await expect(phone.locator(".trouble")).toContainText(/Без связи это не сработает.*Место в очереди за вами/);
  cable.plug();
  await expect(phone.locator(".trouble")).toBeHidden();
  cable.close();
});

test("nobody is offered to join until the server has answered, in a match or as a guest", async ({ serve, open }) => {
  const server = await serve();
  const [player, guest] = [await open(server), await open(server)];
  await duel(player, server);
  for (const [page, meanwhile, afterwards] of [
    [player, player.getByText("Возвращаемся на ваше место"), maze(player)],
    [guest, guest.getByRole("link", { name: "История матчей" }), button(guest, "Играть")],
  ] as const) {
    const answer = await holdAnswers(page);
    await page.reload();
    await page.getByRole("main").waitFor();
    expect(await button(page, "Играть").isVisible()).toBe(false);
    await expect(meanwhile).toBeVisible();
    answer();
    await expect(afterwards).toBeVisible();
  }
});

test("at a full room Play says so, and the guest comes in by herself, after a reload too, unless she cancels", async ({
  serve,
  open,
}) => {
  const server = await serve({ break: 600_000 });
  const people = await crowd(server, TEN);
  const [page, quitter] = [await open(server), await open(server)];
  for (const [guest, name] of [
    [page, "Ира"],
    [quitter, "Коля"],
  ] as const) {
    await guest.getByLabel("Ваше имя").fill(name);
    await expect(guest.getByText("Очередь заполнена")).toBeVisible();
    expect(await button(guest, "Играть").isEnabled()).toBe(true);
    await button(guest, "Играть").click();
    await expect(guest.getByRole("heading", { name: "Мест нет" })).toBeVisible();
  }
  await button(quitter, "Не ждать").click();
  await expect(quitter.getByLabel("Ваше имя")).toHaveValue("Коля");
  await page.reload();
  await expect(page.getByText("Вы войдёте сами")).toBeVisible();

  for (const person of people.slice(-2)) person.command({ t: "leave" });
  await expect(page.locator(".ticket")).toBeVisible();
  await expect(quitter.getByText("В очереди перед вами: 7")).toBeVisible();
  expect(wireOf(quitter).sent.filter(({ t }) => t === "join")).toHaveLength(1);

  await button(page, "Выйти из очереди").click();
  await page.locator("dialog .danger").click();
  await expect(button(page, "Играть")).toBeVisible();
});

test("Watch is offered only on a screen that can show the match", async ({ serve, open }) => {
  const server = await serve();
  for (const [device, offered] of [
    [SCREENS.phone, false],
    [SCREENS.phoneOnSide, false],
    [SCREENS.tablet, true],
    [{ viewport: { width: 960, height: 540 } }, true],
  ] as const) {
    const page = await open(server, device);
    await expect(button(page, "Играть")).toBeEnabled();
    expect(await button(page, "Смотреть").isVisible()).toBe(offered);
  }
});
