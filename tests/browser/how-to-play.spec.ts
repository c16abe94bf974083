import { button, expect, join, test } from "../support/browser";
import { crowd, queueUp } from "../support/party";

const SMALL_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

test("how to play is one press from a small lobby, and teaches the compass and the eye in every mode", async ({
  serve,
  open,
}) => {
  const page = await open(await serve({ size: undefined }), SMALL_PHONE);
  await join(page);
  for (const [mode, ownLesson] of [
    ["Дуэль", "Ракета"],
    ["Экспедиция", "хранилище"],
    ["Классика", "Ключ"],
  ]) {
    await button(page, mode).click();
    await button(page, "Как играть").click();
    for (const word of [ownLesson, "Компас", "Око", "Свайп"])
      await expect(page.getByRole("dialog").getByText(word).first()).toBeVisible();
    await button(page, "Закрыть").click();
  }
});

test("a guest in the queue can read how to play, and change the language there", async ({ serve, open }) => {
  const server = await serve({ break: 600_000 });
  await crowd(server, ["Аня", "Боря"]);
  const page = await open(server, SMALL_PHONE);
  await queueUp(page, "Вера");
  await button(page, "Как играть").click();
  await page.getByRole("button", { name: "In English" }).click();
  await expect(page.getByRole("dialog")).toContainText(/Compass.*Eye.*Swipe/);
  await button(page, "Close").click();
  await expect(page.locator(".ticket")).toContainText("You're next!");
});
