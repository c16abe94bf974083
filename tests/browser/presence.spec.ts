// Whether the room knows who is there.
import { backToCached, button, duel, expect, join, maze, SCREENS, test, watch } from "../support/browser";
import { Client } from "../support/client";

test("leaving the page pauses the match, though the back-forward cache keeps it, and Back resumes", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const page = await open(server);
  const { rival } = await duel(page, server);
  await page.goto(`${page.url()}health`);
  await expect.poll(() => rival.last("paused")).toMatchObject({ slot: 1 });
  await backToCached(page);
  await rival.next("resumed");
  await expect(maze(page)).toBeVisible();
});

test("a player who opens the history is not ready, has their seat kept, and is ready again after Back", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const [anya, borya] = [await open(server), await open(server)];
  await join(anya, "Аня");
  await join(borya, "Боря");
  await borya.getByRole("link", { name: "История матчей" }).click();
  await expect(button(anya, "Старт")).toBeDisabled();
  await expect(anya.getByText("скоро вернётся")).toBeVisible();
  await backToCached(borya);
  await expect(button(anya, "Старт")).toBeEnabled();
  await expect(button(borya, "Освободить место")).toBeVisible();
});

test("of two players in one browser, the one who closes their tab gets their own seat back", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const anya = await open(server);
  const address = anya.url();
  const newTab = async () => {
    const tab = await anya.context().newPage();
    await tab.goto(address);
    return tab;
  };
  await join(anya, "Аня");
  const borya = await newTab();
  await join(borya, "Боря");
  const early = await newTab();
  await expect(early.getByText("Играют Аня и Боря")).toBeVisible();
  await anya.close();
  await expect(borya.getByText("нет связи")).toBeVisible();
  await button(early, "На своё место").click();
  await expect(button(early, "Старт")).toBeEnabled();

  await early.close();
  await expect(borya.getByText("нет связи")).toBeVisible();
  await expect(button(await newTab(), "Старт")).toBeEnabled();
  await expect(borya.getByText("Старт даёт первый игрок")).toBeVisible();
});

test("a tab that starts anew after its seat went to another is not told that the seat was freed", async ({
  serve,
  open,
}) => {
  const first = await open(await serve());
  await join(first, "Аня");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(second, "На своё место").click();
  await button(first, "Войти заново").click();
  await expect(button(first, "Играть")).toBeEnabled();
  expect(await first.getByText("Ваше место освободилось").count()).toBe(0);
});

test("a reload in the countdown calls it off, and every screen says why", async ({ serve, open }) => {
  const server = await serve();
  const [anya, screen] = [await open(server), await open(server, SCREENS.laptop)];
  await join(anya, "Аня");
  await watch(screen);
  const borya = await Client.player(server, "Боря");
  const reloaded = borya.next("countdown").then(async () => {
    await borya.close();
    return Client.hello(server, borya.token);
  });
  await button(anya, "Старт").click();
  await reloaded;
  for (const page of [anya, screen]) await expect(page.getByText("у игрока Боря пропала связь")).toBeVisible();
});
