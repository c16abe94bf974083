import type { Page } from "@playwright/test";
import { expectRussian } from "../support/audit";
import { button, duel, expect, join, maze, SCREENS, test, walk, watch, wireOf } from "../support/browser";
import { layCable } from "../support/cable";
import { winningRoute } from "../support/route";

const sockets = (page: Page) => wireOf(page).requests.filter((url) => url.startsWith("ws")).length;
const welcomes = (page: Page) => wireOf(page).received.filter(({ t, role }) => t === "welcome" && role === "player");

test("a lost connection is shown to its player, who gets back by itself, and the other sees the deadline", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const cable = await layCable(server);
  const [anya, borya] = [await open(cable), await open(server)];
  await join(anya, "Аня");
  await join(borya, "Боря");
  await button(anya, "Старт").click();
  await expect(maze(anya)).toBeVisible();

  cable.unplug();
  await expect(anya.getByRole("alert")).toContainText("Нет связи");
  await expect(borya.getByText("Аня ловит сеть")).toBeVisible();
  const timer = borya.getByRole("timer");
  await expect(timer).toHaveText(/До ничьей: [3-6]\d с/);
  await expect(timer).not.toHaveText(await timer.innerText());

  cable.plug();
  await expect(anya.getByRole("alert")).toBeHidden();
  await expect(borya.getByText("Пауза")).toBeHidden();
  cable.close();
});

test("a player whose connection was down at the end sees the result, though the rival has gone back to the lobby", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const cable = await layCable(server);
  const page = await open(cable);
  const { rival } = await duel(page, server);
  cable.unplug();
  await rival.next("paused");
  rival.command({ t: "resign" });
  await rival.next("result");
  rival.command({ t: "lobby" });
  await expect.poll(async () => (await server.health()).phase).toBe("lobby");

  cable.plug();
  await expect(page.getByText("Победа!")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Соперник сдался.")).toBeVisible();
  await button(page, "В лобби").click();
  await expect(button(page, "Старт")).toBeVisible();
  cable.close();
});

test("a socket that looks open and is dead is replaced, on silence and on becoming visible", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const cable = await layCable(server);
  const page = await open(cable, {
    // Lets the test stop the page's long timers, as a locked phone does.
    prepare: (it) =>
      it.addInitScript(`{
        const { setTimeout } = window;
        window.setTimeout = (action, ms) => setTimeout(() => (window.asleep && ms >= 2000) || action(), ms);
      }`),
  });
  const { map } = await duel(page, server);
  const route = winningRoute(map, 1);

  const comesBack = async (wake) => {
    const before = welcomes(page).length;
    cable.swallow();
    await wake();
    await expect.poll(() => welcomes(page).length).toBeGreaterThan(before);
    await expect.poll(async () => (await server.health()).phase).toBe("running");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await walk(page, route.splice(0, 1));
  };
  await comesBack(() => undefined);
  await page.evaluate("window.asleep = true");
  await comesBack(() => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))));
  cable.close();
});

test("a second tab is a guest until it takes the seat; the first is told, and stops retrying", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const first = await open(server);
  await duel(first, server);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(second, "На своё место").click();
  await expect(maze(second)).toBeVisible();
  await expect(first.getByText("Игра открыта в другом окне")).toBeVisible();
  await expectRussian(first);

  const opened = sockets(first);
  await first.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await first.waitForTimeout(1000);
  expect(sockets(first)).toBe(opened);
  await button(first, "Играть здесь").click();
  await expect(maze(first)).toBeVisible();
});

test("a player who closed the tab opens the address again and is back in the match", async ({ serve, open }) => {
  const server = await serve();
  const first = await open(server);
  const { rival } = await duel(first, server);
  const [address, second] = [first.url(), await first.context().newPage()];
  await first.close();
  await rival.next("paused");
  await second.goto(address);
  await expect(maze(second)).toBeVisible();
  await rival.next("resumed");
});

test("after the server restarts, a player is told that the seat is gone and an observer is back at once", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const [player, screen] = [await open(server), await open(server, SCREENS.laptop)];
  await join(player, "Аня");
  await watch(screen);
  await screen.locator(".big-screen").waitFor();
  const told = player.getByText("Ваше место освободилось").waitFor({ timeout: 120_000 });
  const restarted = await server.restart();
  try {
    await told;
    await expect(player.getByLabel("Ваше имя")).toHaveValue("Аня");
    await expect.poll(async () => (await restarted.health()).observers).toBe(1);
  } finally {
    await restarted.stop();
  }
});

const NO_STORAGE = `for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
}`;

test("the game is playable where storage throws", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server, { prepare: (it) => it.addInitScript(NO_STORAGE) });
  await button(page, "Выключить звук").click();
  const { map } = await duel(page, server);
  await walk(page, winningRoute(map, 1));
  await expect(page.getByText("Победа!")).toBeVisible();
});

test("without WebSocket the game says what to do", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server, { prepare: (it) => it.addInitScript(`${NO_STORAGE}; delete window.WebSocket`) });
  await expect(page.getByText("Откройте в обычном браузере")).toBeVisible();
  await expect(page.getByText(`maze32.test:${server.port}`)).toBeVisible();
  await expectRussian(page);
});
