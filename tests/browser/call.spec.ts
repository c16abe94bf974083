import type { Page } from "@playwright/test";
import { button, duel, expect, join, test } from "../support/browser";
import { crowd, queueUp } from "../support/party";
import { lendSenses, setHidden } from "../support/senses";

const GAME = "Лабиринт 32";
const rings = (page: Page) => page.evaluate<number>("buzzes.length");
const session = (page: Page) => page.evaluate("navigator.audioSession.type");

/** A phone that is next in the queue, and whose timers the test can move on. */
async function waitingPhone({ serve, open }) {
  const server = await serve({ break: 600_000 });
  const [anya] = await crowd(server, ["Аня", "Боря"]);
  const page = await open(server, { prepare: (it) => Promise.all([lendSenses(it), it.clock.install()]) });
  await queueUp(page, "Вера");
  await expect(page.locator(".ticket")).toContainText("Позовём звуком");
  return { page, freeSeat: () => anya.command({ t: "leave" }) };
}

test("a call repeats, shows in the tab's title and sounds on a silenced iPhone, until a touch", async ({
  serve,
  open,
}) => {
  const { page, freeSeat } = await waitingPhone({ serve, open });
  freeSeat();
  await expect(page).toHaveTitle("Вам играть!");
  const first = await rings(page);
  await page.clock.runFor(3000);
  expect(await rings(page)).toBeGreaterThan(first);
  expect(await session(page)).toBe("playback");

  await page.touchscreen.tap(200, 250);
  await expect(page).toHaveTitle(GAME);
  const last = await rings(page);
  await page.clock.runFor(3000);
  expect([await rings(page), await session(page)]).toEqual([last, "ambient"]);
});

test("a muted phone's call is only in the title, and ends when the tab is looked at", async ({ serve, open }) => {
  const { page, freeSeat } = await waitingPhone({ serve, open });
  await button(page, "Выключить звук").click();
  await setHidden(page, true);
  const before = await rings(page);
  freeSeat();
  await expect(page).toHaveTitle("Вам играть!");
  await page.clock.runFor(3000);
  expect([await rings(page), await session(page)]).toEqual([before, "ambient"]);
  await setHidden(page, false);
  await expect(page).toHaveTitle(GAME);
});

test("a player who waits in another tab is called when a rival sits down", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server, { prepare: lendSenses });
  await join(page, "Аня");
  await setHidden(page, true);
  // The party's styles come with the code that calls.
  await page.waitForFunction(() => document.head.textContent.includes(".party.call"));
  await crowd(server, ["Боря"]);
  await expect(page).toHaveTitle("Вам играть!");
  expect(await rings(page)).toBeGreaterThan(0);
});

test("the question to an idle player shows in the title, until the seat is lost", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server);
  const { rival } = await duel(page, server);
  await crowd(server, ["Вера"]);
  const passUntilTitle = async (title: string) => {
    await server.clock.passUntil(async () => {
      rival.command({ t: "here" });
      return (await page.title()) === title;
    });
    await expect(page).toHaveTitle(title);
  };
  await page.getByText("ждёт своей очереди").waitFor({ state: "attached" });
  await passUntilTitle("Вы ещё здесь?");
  await passUntilTitle(GAME);
});

test("sound that the system has stopped starts again, or else the waiting phone asks for a touch", async ({
  serve,
  open,
}) => {
  const { page } = await waitingPhone({ serve, open });
  const ticket = page.locator(".ticket");
  await page.evaluate("audio.suspend()");
  await expect.poll(() => page.evaluate("audio.state")).toBe("running");

  await page.evaluate("onThePhone = true; audio.suspend()");
  await expect(ticket).toContainText("Коснитесь экрана");
  await page.evaluate("onThePhone = false");
  await ticket.tap();
  await expect(ticket).toContainText("Позовём звуком");

  await setHidden(page, true);
  await page.evaluate("onThePhone = true; audio.suspend()");
  await expect(ticket).toContainText("Коснитесь экрана");
  await page.evaluate("onThePhone = false");
  await setHidden(page, false);
  await expect(ticket).toContainText("Позовём звуком");
});
