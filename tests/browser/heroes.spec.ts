import { button, expect, join, start, test, wireOf } from "../support/browser";
import { Client } from "../support/client";
import { crowd, queueUp } from "../support/party";

const HARE = "rgb(255, 158, 216)";

test("a chosen hero is kept through a match, and asked for at the next visit", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server);
  await join(page, "Аня");
  const rival = await Client.player(server, "Боря");
  await button(page, "Сменить героя").click();
  await expect(button(page, "Гусь занято: Боря")).toBeDisabled();
  await button(page, "Заяц").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".seat.p1 .name")).toHaveCSS("color", HARE);

  await start(page);
  rival.command({ t: "resign" });
  await expect(page.locator(".result .versus .p1 .name")).toHaveCSS("color", HARE);
  await button(page, "В лобби").click();
  await button(page, "Освободить место").click();
  await button(page, "Играть").waitFor();

  const next = await page.context().newPage();
  await next.goto(page.url());
  await join(next, "Вера");
  await expect(next.locator(".seat.p2 .name")).toHaveCSS("color", HARE);
});

test("somebody in the queue chooses a hero too, and a stored wish that is no hero is not sent", async ({
  serve,
  open,
}) => {
  const server = await serve({ break: 600_000 });
  await crowd(server, ["Аня", "Боря"]);
  const page = await open(server, { prepare: (it) => it.addInitScript(`localStorage.setItem("maze32.hero", "11")`) });
  await queueUp(page, "Вера");
  expect(wireOf(page).sent.find(({ t }) => t === "join")).not.toHaveProperty("hero");
  const pictureOf = (selector: string) => page.locator(selector).getAttribute("src");
  const frog = await pictureOf(".queue-list .sprite");
  await button(page, "Сменить героя").click();
  await button(page, "Улитка").click();
  await expect(page.locator(".queue-list .sprite")).not.toHaveAttribute("src", frog);
  expect(await pictureOf(".ticket .sprite")).toBe(await pictureOf(".queue-list .sprite"));
});
