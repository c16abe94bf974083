// One press does one thing.
import type { Locator, Page } from "@playwright/test";
import { seedWith } from "../support/adventurer";
import { button, duel, expect, fingerOn, join, maze, SCREENS, settled, test, wireOf } from "../support/browser";
import { layCable } from "../support/cable";
import { Client } from "../support/client";
import { setOut, SMALL } from "../support/tourist";

const sent = (page: Page, type: string) => wireOf(page).sent.filter(({ t }) => t === type);

async function middleOf(target: Locator) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Stops the page's clock, so that the next presses are quick ones however busy the machine is. */
async function quickly(page: Page, presses: () => Promise<unknown>) {
  await settled(page);
  // On a busy machine that moment may have passed before the page hears of it.
  await expect(async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1500)).toPass();
  await presses();
  await page.clock.resume();
}

const withClock = { reducedMotion: "reduce", prepare: (page: Page) => page.clock.install() } as const;

test("a thumb that keeps tapping the pad presses nothing on the result", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server, { ...SCREENS.phone, viewport: { width: 320, height: 568 }, ...withClock });
  const { rival } = await duel(page, server);
  const down = await middleOf(page.locator(".pad button").nth(2));
  await quickly(page, async () => {
    await page.touchscreen.tap(down.x, down.y);
    rival.command({ t: "resign" });
    await page.getByText("Победа!").waitFor();
    const box = await button(page, "Реванш").boundingBox();
    for (let tap = 0; tap < 6; tap++) {
      await page.touchscreen.tap(down.x, box.y + box.height / 2);
      await page.clock.runFor(250);
    }
  });
  await settled(page);
  expect(sent(page, "rematch")).toEqual([]);
  await button(page, "Реванш").tap();
  await expect.poll(() => sent(page, "rematch")).toHaveLength(1);
});

test("a double tap toggles once, and a command that awaits its answer is not sent again", async ({ serve, open }) => {
  const server = await serve();
  let lag = 0;
  const cable = await layCable(server, () => lag);
  const page = await open(cable, withClock);
  await join(page, "Аня");
  await Client.player(server, "Боря");
  const ready = page.locator("footer button.small").first();
  const { x, y } = await middleOf(ready);
  await quickly(page, async () => {
    const before = await ready.textContent();
    await page.touchscreen.tap(x, y);
    await expect(ready).not.toHaveText(before);
    await page.touchscreen.tap(x, y);
  });
  await settled(page);
  expect.soft(sent(page, "ready")).toHaveLength(1);
  if (sent(page, "ready").length === 1) await ready.tap();

  await expect(button(page, "Старт")).toBeEnabled();
  const start = await middleOf(button(page, "Старт"));
  lag = 1200;
  for (let tap = 0; tap < 2; tap++) {
    await settled(page);
    await page.touchscreen.tap(start.x, start.y);
  }
  lag = 0;
  await maze(page).waitFor();
  expect(sent(page, "start")).toHaveLength(1);
  cable.close();
});

test("a held Enter presses one button, and a clicked button does not keep Space", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server, SCREENS.laptop);
  await duel(page, server);
  await button(page, "Выключить звук").click();
  await settled(page);
  await page.keyboard.press("Space");
  await expect.soft(button(page, "Включить звук")).toBeVisible();

  await button(page, "Сдаться").focus();
  await page.keyboard.down("Enter");
  await settled(page);
  await button(page, "Да, сдаюсь").focus();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect([...sent(page, "resign"), ...sent(page, "move")]).toEqual([]);
});

test("a trial ignores taps as it opens, frees the pad, and the volcano's rules can be reread", async ({
  serve,
  open,
}) => {
  const server = await serve({ size: SMALL, seed: seedWith("study", "safe") });
  const page = await open(server, { ...SCREENS.smallPhone, ...withClock });
  const [tourist] = await setOut(server, page);
  const finger = await fingerOn(page);
  for (const [kind, variant, name] of [
    ["room", 0, /./],
    ["room", 1, "9"],
    ["volcano", 0, "Ждать"],
  ] as const) {
    await tourist.visit(kind, variant);
    const key = await middleOf(page.locator(".device").getByRole("button", { name }).first());
    const { dir } = sent(page, "move").at(-1);
    await tourist.walk({ n: "s", e: "w", s: "n", w: "e" }[dir]);
    const arrow = await middleOf(page.locator(".pad button").nth("nesw".indexOf(dir)));
    await quickly(page, async () => {
      await finger.down(arrow.x, arrow.y);
      await tourist.panel.waitFor();
      await finger.up();
      await page.touchscreen.tap(key.x, key.y);
    });
    await settled(page);
    expect.soft(sent(page, "act")).toEqual([]);
    await expect.soft(page.locator(".pad .down")).toHaveCount(0);
    if (name === "9") await expect.soft(page.getByLabel("Набранный код")).toHaveText("_ _ _ _");
  }
  await tourist.act("wait");
  await tourist.press("Записи пилота");
  await expect(page.getByRole("dialog")).toContainText("Шар движется каждый третий ход");
});
