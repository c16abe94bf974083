// The shared screens in a mode that everybody drops into.
import { ROUND } from "../../modules/shared/hunt";
import { TUNING } from "../../modules/tuning";
import { button, expect, join, maze, start, test, wireOf } from "../support/browser";
import { crowd, queueUp } from "../support/party";

test("one press of Player 1 seats the whole queue, in a lobby with no readiness, map or hints", async ({
  serve,
  open,
}) => {
  const server = await serve({ size: undefined, break: 600_000 });
  const [first, waiting] = [await open(server), await open(server)];
  await join(first, "Аня");
  const [, gone] = await crowd(server, ["Боря", "Вера", "Гоша"]);
  await queueUp(waiting, "Даша");
  await button(first, "Охота: играть всем сразу, без очереди").click();
  await expect(waiting.locator(".crowd .name")).toHaveText(["Аня", "Боря", "Вера", "Гоша", "Даша"]);
  await expect(waiting.locator(".crowd [aria-current]")).toContainText("Даша");
  await expect(first.getByRole("button", { name: /Погодите|Малая|Молчит|Растяпа/ })).toHaveCount(0);
  await gone.close();
  await expect(first.getByRole("img", { name: "нет связи" })).toBeVisible();
  await expect(button(first, "Старт")).toBeEnabled();
  await expect(button(waiting, "Старт")).toHaveCount(0);
  await first.close();
  await expect(button(waiting, "Старт")).toBeEnabled();
});

test("one person starts with bots, a newcomer drops in, and one press starts the next round once the ranking is read", async ({
  serve,
  open,
}) => {
  const server = await serve({ size: undefined });
  const page = await open(server, { prepare: (it) => it.clock.install() });
  await join(page, "Аня");
  await button(page, "Охота").click();
  await expect(page.getByText("Игроков будет 4: добавим ботов уровня «Бывалый».")).toBeVisible();
  await start(page);

  const late = await open(server);
  await expect(late.getByText("1 игрок. Раунд уже идёт")).toBeVisible();
  await button(late, "Играть").click();
  await maze(late).waitFor();

  await server.clock.hold(async () => {
    // The page's timers stand still, so the lock lasts however slow the machine is.
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
    await server.clock.pass(ROUND.ticks * ROUND.tickMs);
    await expect(page.locator(".ranking li")).toHaveCount(4);
    await expect(page.locator(".ranking [aria-current]")).toContainText("Аня");
    await expect(page.locator("footer button:enabled")).toHaveCount(0);
    await page.keyboard.press("Escape");
    await page.clock.resume();
    await button(late, "Смотреть повтор").click();
    await late.locator("dialog .deck").waitFor();
    await button(page, "Ещё раунд").click();
    await expect(late.locator(".countdown")).toBeVisible();
  });
  expect(wireOf(page).sent.map(({ t }) => t)).not.toContain("lobby");
  await server.clock.pass(TUNING.countdownMs);
  await maze(page).waitFor();
});
