// What the pages say and do when somebody walks away, is called, or tries to watch her own match.
import type { Page } from "@playwright/test";
import { LIMITS } from "../../modules/limits";
import { button, expect, giveUp, join, maze, SCREENS, start, test } from "../support/browser";
import { layCable } from "../support/cable";
import { Client } from "../support/client";
import { crowd, queueUp } from "../support/party";
import { lendSenses } from "../support/senses";

const LEFT = /Боря.? покидает матч/;
const seats = (page: Page) => page.locator(".lobby .seat .name");

test("whose rival closes the page keeps her seat, and the result, the television and the history say who left", async ({
  serve,
  open,
}) => {
  const server = await serve({ break: 600_000 });
  const [page, television] = [await open(server), await open(server, { ...SCREENS.laptop, path: "/watch" })];
  await join(page, "Аня");
  const [borya, vera] = await crowd(server, ["Боря", "Вера"]);
  await start(page);
  await borya.close();
  await page.locator(".pause").waitFor();
  await server.clock.pass(LIMITS.absenceMs + 1);
  await expect(page.locator(".verdict")).toContainText(LEFT);
  await expect(page.locator(".result footer")).toContainText("Вы остаётесь");
  await expect(television.locator(".tally")).toContainText(LEFT);
  expect(vera.last("party").table).toEqual([{ name: "Боря", hero: 2, played: 1, wins: 0 }]);

  const history = await open(server, { ...SCREENS.laptop, path: "/history" });
  await expect(history.getByRole("link", { name: /Аня/ })).toContainText(LEFT);
  await expect(history.getByRole("table").first().locator("tbody tr")).toHaveText(["Боря01"]);
});

test("a seated player in the history is called back, and later told that she is in the queue", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const page = await open(server, { prepare: lendSenses });
  await join(page, "Аня");
  const [borya] = await crowd(server, ["Боря"]);
  await page.getByRole("link", { name: "История матчей" }).click();
  await borya.next("lobby", ({ players }) => players[0].away);
  // A browser lets a page ring only once it has been touched.
  await page.getByRole("heading", { name: "История" }).tap();
  await server.clock.hold(async () => {
    await crowd(server, ["Вера"]);
    await expect(page.getByRole("dialog", { name: "Вас ждут!" })).toContainText(/за \d+ с/);
    await expect(page).toHaveTitle(/Вам играть!/);
    expect(await page.evaluate("buzzes.length")).toBeGreaterThan(0);
    await server.clock.pass(LIMITS.breakMs);
    await expect(page.getByRole("dialog", { name: "Вы в очереди" })).toBeVisible();
    await expect(page).not.toHaveTitle(/Вам играть!/);
    await page.getByRole("link", { name: "Вернуться в игру" }).click();
    await expect(page.locator(".ticket")).toContainText("Вы следующие!");
  });
});

test("a guest whose phone has died is told how to get her place back in another browser", async ({ serve, open }) => {
  const server = await serve({ break: 600_000 });
  const [, , vera] = await crowd(server, ["Аня", "Боря", "Вера", "Гоша"]);
  await vera.close();
  const page = await open(server);
  await page.getByLabel("Ваше имя", { exact: true }).fill("Вера");
  await expect(page.getByText("Если это вы, через минуту")).toBeVisible();
  await server.clock.pass(LIMITS.absenceMs);
  await queueUp(page, "Вера");
  await expect(page.locator(".ticket")).toContainText("Вы следующие!");
});

test("when a friend takes the bot's seat after a match, both are in the lobby with the host's choices", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const [host, friend] = [await open(server), await open(server)];
  await join(host, "Аня");
  for (const choice of ["Малая", "Растяпа"]) await button(host, choice).click();
  await start(host);
  await giveUp(host);
  await host.locator(".result").waitFor();
  await queueUp(friend, "Боря");
  await server.clock.pass(LIMITS.breakMs);
  for (const page of [host, friend]) {
    await expect(seats(page)).toHaveText(["Аня", "Боря"]);
    await expect(button(page, "Малая")).toHaveAttribute("aria-pressed", "true");
  }
});

test("the winner cannot start on a called guest before her time, unless she says that she is ready", async ({
  serve,
  open,
}) => {
  const server = await serve({ break: 600_000 });
  const [winner, next] = [await open(server), await open(server)];
  await join(winner, "Аня");
  const [borya] = await crowd(server, ["Боря"]);
  await queueUp(next, "Вера");
  await start(winner);
  borya.command({ t: "resign" });
  await button(winner, "Дальше").click();
  await expect(seats(winner)).toHaveText(["Аня", "Вера"]);
  await expect(button(winner, "Старт")).toBeDisabled();
  await next.locator(".call").waitFor({ state: "detached" });
  await button(next, "Я на старте").click();
  await start(winner, next);
});

test("a device that plays is told why it cannot watch, and watches once the match is over", async ({ serve, open }) => {
  test.skip(process.platform !== "linux", "Only Linux has a second loopback address.");
  const server = await serve();
  const device = await layCable(server, undefined, "127.0.0.2");
  const [page, early] = [await open(device), await open(device, { ...SCREENS.laptop, path: "/watch" })];
  await early.locator(".qr").or(early.getByText("Только этот компьютер")).first().waitFor();
  await join(page, "Аня");
  const rival = await Client.player(server, "Боря");
  await start(page);
  const late = await open(device, { ...SCREENS.laptop, path: "/watch" });
  for (const tab of [early, late]) {
    await expect(tab.getByRole("heading")).toContainText("На этом устройстве идёт игра");
    await expect(tab.locator(".map")).toHaveCount(0);
  }
  await expect(maze(page)).toBeVisible();
  rival.command({ t: "resign" });
  for (const tab of [early, late]) await expect(tab.locator(".tally")).toBeVisible();
  device.close();
});
