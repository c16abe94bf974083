import type { Page } from "@playwright/test";
import { expectAccessible, expectRussian, expectToFit } from "../support/audit";
import { button, expect, join, maze, SCREENS, test, walk, wireOf } from "../support/browser";
import { Client } from "../support/client";
import { findRoute, thingOf } from "../support/route";

/** Sixteen characters with an emoji at the limit, and markup. */
const WIDE_NAME = "ШЩЖШЩЖШЩЖШЩЁжик🐺";
const MARKUP = "<img src=x>";

async function audit(page: Page, screen: string) {
  await test.step(screen, async () => {
    for (const { viewport } of Object.values(SCREENS).reverse()) {
      await page.setViewportSize(viewport);
      await expectToFit(page);
    }
    await expectRussian(page, /<img src=x>|maze32(\.\w+)?/g);
    await expectAccessible(page);
    await expect(page.locator("img:not(.sprite)")).toHaveCount(0);
  });
}

async function expectNames(page: Page) {
  for (const name of [WIDE_NAME, MARKUP]) await expect(page.getByText(name).first()).toBeVisible();
}

/** Keeps the page on its countdown, by holding back what follows until the returned function is called. */
async function stretchCountdown(page: Page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.routeWebSocket(/\/ws$/, (socket) => {
    let gate = Promise.resolve<unknown>(undefined);
    socket.connectToServer().onMessage((text) => {
      const { t } = JSON.parse(String(text));
      void (t === "pong" ? Promise.resolve() : gate).then(() => socket.send(text));
      if (t === "countdown") gate = released;
    });
  });
  return release;
}

test("each of a player's screens is Russian, accessible, shows any name as typed, and fits every size", async ({
  serve,
  open,
}) => {
  const server = await serve();
  let endCountdown;
  const page = await open(server, {
    reducedMotion: "reduce",
    prepare: async (it) => (endCountdown = await stretchCountdown(it)),
  });
  await expect(button(page, "Играть")).toBeEnabled();
  await audit(page, "name and role");

  await join(page, WIDE_NAME);
  await audit(page, "lobby with a free seat");
  await button(page, "Позвать").click();
  await expect(page.getByRole("dialog").getByRole("img")).toBeVisible();
  await audit(page, "invitation");
  const [rival, observer] = [await Client.player(server, MARKUP), await Client.observer(server)];
  await expectNames(page);
  await audit(page, "full lobby");

  await button(page, "Старт").click();
  await expect(page.getByText("Вы — Ёж")).toBeVisible();
  await audit(page, "countdown");
  endCountdown();

  await expect(maze(page)).toBeVisible();
  const map = await observer.next("map");
  await walk(page, findRoute(map, map.players[0], thingOf(map, "vision")));
  await expectNames(page);
  await audit(page, "running");

  await button(page, "Сдаться").click();
  await audit(page, "giving up");
  await button(page, "Бегу дальше").click();

  await rival.close();
  await expect(page.getByText(`${MARKUP} ловит сеть`)).toBeVisible();
  await page.setViewportSize(SCREENS.smallPhone.viewport);
  await expectToFit(page);
  await expectRussian(page, /<img src=x>/g);
  await expectAccessible(page);

  (await Client.hello(server, rival.token)).command({ t: "resign" });
  await expect(page.getByText("Победа!")).toBeVisible();
  await expect(page.locator(".reveal-box canvas").first()).toBeVisible();
  await expectNames(page);
  await audit(page, "result");
});

test("on a plain-http origin a player's first load is two requests within 45 KiB, and a reload fetches no body", async ({
  serve,
  open,
}) => {
  const answers = [];
  const page = await open(await serve(), {
    async prepare(it) {
      // Playwright reports a revalidated file as 200; this event has the status on the wire.
      const session = await it.context().newCDPSession(it);
      session.on("Network.responseReceivedExtraInfo", (answer) => answer.statusCode === 101 || answers.push(answer));
      await session.send("Network.enable");
    },
  });
  await expect(button(page, "Играть")).toBeEnabled();
  expect(await page.evaluate(() => [isSecureContext, "randomUUID" in crypto])).toEqual([false, false]);
  expect(wireOf(page).requests.filter((url) => url.startsWith("http"))).toHaveLength(2);
  await expect.poll(() => answers.length).toBe(2);
  const lengths = answers.map(({ headers }) => Number(headers["Content-Length"] ?? headers["content-length"]));
  expect(lengths[0] + lengths[1]).toBeLessThanOrEqual(45 * 1024);
  expect(await page.evaluate(async () => (await document.fonts.load("16px Tiny5", "Ёж 32")).length)).toBe(2);

  await join(page);
  await expect.poll(() => answers.length, "a seat fetches the result, and what keeps the screen on").toBe(4);
  answers.length = 0;
  await page.reload();
  await expect(button(page, "Освободить место")).toBeVisible();
  await expect.poll(() => answers.map(({ statusCode }) => statusCode)).toEqual([304, 304, 304, 304]);
});
