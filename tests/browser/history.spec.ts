import { appendFileSync, copyFileSync, readFileSync, truncateSync } from "node:fs";
import { join as joinPath } from "node:path";
import { TUNING } from "../../modules/tuning";
import { expectAccessible, expectRussian } from "../support/audit";
import { audit, mapOf, markerOf, scrubTo } from "../support/big-screen";
import { button, expect, giveUp, join, SCREENS, settled, start, test, walk } from "../support/browser";
import { plainAddress } from "../support/chromium";
import { Client, startMatch } from "../support/client";
import { botMatch, roundMatch, stockHistory } from "../support/history";
import { thingOf, winningRoute } from "../support/route";
import { pathOf, stillMatch } from "../unit/history/states";

const { smallPhone, smallPhoneOnSide, tablet, laptop, desktop } = SCREENS;
const OTHER_SCREENS = [smallPhone, smallPhoneOnSide, tablet, laptop, desktop];
const MARKUP = /<img src=x>/gi;
const at = ({ x, y }) => `${x},${y}`;

test("a match against the bot is revealed, and replayed after a restart of the server", async ({ serve, open }) => {
  const server = await serve({ size: "128x64" });
  const [phone, referee] = [await open(server), await Client.observer(server)];
  await join(phone, "<img src=x>");
  await button(phone, "Растяпа").click();
  await start(phone);
  const map = await referee.next("map");
  await walk(phone, winningRoute(map, 1).slice(0, 5));
  await referee.next("patch", ({ players }) => at(players[1]) !== at(map.players[1]));
  await giveUp(phone);
  await referee.next("result");
  const { players: ends } = referee.last("patch");

  const expectPlayers = async (players) => {
    for (const slot of [1, 2]) await expect(markerOf(phone, slot)).toHaveAttribute("data-at", at(players[slot - 1]));
  };
  await expectPlayers(ends);
  await expect(phone.locator(".reveal .p1").last()).toHaveText(/Вы\d+ шаг\S* до ключа/);
  await audit(phone, OTHER_SCREENS, MARKUP);
  await button(phone, "Смотреть повтор").click();
  await button(phone, "Закрыть повтор").click();
  await expect(button(phone, "Реванш")).toBeVisible();

  await phone.goto("about:blank");
  const restarted = await server.restart();
  try {
    await phone.goto(plainAddress(restarted.url, "/history"));
    await phone.getByRole("link", { name: "<img src=x> Бот Растяпа победа" }).click();
    await expect(phone.getByRole("heading", { name: "Побеждает Бот Растяпа" })).toBeVisible({ timeout: 120_000 });
    await expectPlayers(ends);
    await audit(phone, OTHER_SCREENS, MARKUP);
    await phone.getByRole("slider").evaluate((slider: HTMLInputElement) => {
      slider.value = "0";
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      document.querySelector<HTMLElement>("[aria-label=Пауза]").click();
    });
    await expect(markerOf(phone, 1)).toHaveAttribute("data-at", at(map.players[0]));
  } finally {
    await restarted.stop();
  }
});

test("a replay pauses, changes speed and scrubs both ways, in either mode", async ({ serve, open }) => {
  const server = await serve();
  const matches = [botMatch({ minutes: 1 }), botMatch({ mode: "expedition", size: TUNING.maps.medium })];
  stockHistory(
    server,
    matches.map((match) => [match]),
  );
  const phone = await open(server, { path: "/history", prepare: (page) => page.clock.install() });

  for (const [index, match] of matches.entries()) {
    await phone.getByRole("link", { name: `№${index + 1},` }).click();
    const path = pathOf(match, 2);
    // A step is stored up to 40 ms early, so these seconds are ones with no step just after them.
    const seconds = [...Array(50).keys()].filter(
      (s) => !path.some(({ time }) => time > s * 1000 && time <= s * 1000 + 320),
    );
    for (const second of [seconds.at(-1), seconds[1]]) {
      await scrubTo(phone, second);
      const { player } = path.findLast(({ time }) => time <= second * 1000);
      await expect(markerOf(phone, 2)).toHaveAttribute("data-at", at(player));
    }
    await audit(phone, OTHER_SCREENS);
    await expect(phone.getByRole("slider")).toHaveValue(String(seconds[1]));

    await button(phone, "Скорость ×2").click();
    await phone.clock.pauseAt((await phone.evaluate(() => Date.now())) + 60_000);
    await button(phone, "Продолжить").click();
    await phone.clock.runFor(1100);
    await expect(phone.getByRole("slider")).toHaveValue(String(seconds[1] + 4));
    await phone.clock.resume();

    await phone.getByRole("slider").press("End");
    await expect(phone.getByRole("heading", { name: /Побеждает|Ничья/ })).toBeVisible();
    await expect(markerOf(phone, 2)).toHaveAttribute("data-at", at(path.at(-1).player));
    expect(thingOf(match.map, "vault") !== undefined).toBe((await phone.locator(".scene-box").count()) === 2);
    await phone.goBack();
  }
});

test("the screen tables the wins, and says what is empty, damaged, missing or cut", async ({ serve, open }) => {
  const server = await serve();
  const phone = await open(server, { path: "/history" });
  await expect(phone.getByText("Здесь пока пусто.")).toBeVisible();
  await audit(phone);

  const won = (minutes) => ({ ...stillMatch(), duration: minutes * 60_000, outcome: { winner: 1, reason: "exit" } });
  const names = ["<img src=x>", "Ш".repeat(16)];
  stockHistory(server, [[won(3), names], [won(5), names], [won(10), names.toReversed()], [won(1)], [won(1)]]);
  const file = (id) => joinPath(server.data, `history/match-${id}.m32`);
  truncateSync(file(4), 100);
  copyFileSync(new URL("../unit/history/golden/marathon.m32", import.meta.url), file(5));
  await phone.reload();
  await expect(phone.getByRole("listitem")).toHaveCount(4);
  await expect(phone.getByText("Повреждённых записей: 1")).toBeVisible();
  await audit(phone, [], MARKUP);
  await button(phone, "Победы").click();
  const cellsOf = (table) =>
    phone.getByRole("table", { name: table }).getByRole("row", { name: names[0] }).getByRole("cell");
  await expect(cellsOf("Таблица побед")).toHaveText(["2", "3"]);
  await expect(cellsOf("Рекорды")).toHaveText(["3:00"]);
  await expect(phone.getByRole("row", { name: "3 матча" }).getByRole("cell")).toHaveText(["3:00", "5:00", "10:00"]);
  await audit(phone, OTHER_SCREENS, MARKUP);

  const visit = (id) => phone.goto(plainAddress(server.url, `/history#${id}`));
  await visit(4);
  await expect(phone.getByText("Запись этого матча повреждена.")).toBeVisible();
  await visit(99);
  await expect(phone.getByText("Такого матча в истории нет.")).toBeVisible();
  await visit(5);
  await expect(mapOf(phone)).toBeVisible();
  await scrubTo(phone, 1500);
  await expect(phone.getByText("Матч не влез в плёнку")).toBeVisible();
});

test("rounds are listed with their rankings among old matches, and count for wins and records", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const round = (players, points, more = {}) => ({
    ...roundMatch({ players: players.length, ticks: 20 }),
    outcome: { winner: 1 + points.indexOf(Math.max(...points)), reason: "time" },
    lineup: { players: players.map((it, index) => ({ hero: 10 - index, ...it })), points, ...more },
  });
  const people = ["<img src=x>", "Ш".repeat(16), ..."Аня Боря Вера Гоша Даша Егор Женя Зоя".split(" ")].map((name) => ({
    name,
  }));
  const bots = Array(3).fill({ name: "Bot", bot: "hard" });
  const former = [{ name: "Ушедший", hero: 3, slot: 5, points: 40, until: 2000 }];
  stockHistory(server, [
    [stillMatch()],
    [stillMatch()],
    [round([people[2], ...bots], [3, 12, 0, 6])],
    [round([people[2], people[3], bots[0], bots[1]], [15, 1, 4, 0])],
    [round(people, [21, 108, 3, 0, 0, 6, 6, 1, 10, 9], { former })],
  ]);
  for (const [index, name] of ["classic", "duel"].entries()) {
    const golden = new URL(`../unit/history/golden/${name}.m32`, import.meta.url);
    copyFileSync(golden, joinPath(server.data, `history/match-${index + 1}.m32`));
  }
  const phone = await open(server, { path: "/history" });
  const rows = phone.getByRole("listitem");
  await expect(rows).toHaveCount(5);
  await expect(rows.first().locator(".line")).toHaveText([`${people[1].name}108`, "Ушедший40", "<img src=x>21"]);
  await expect(rows.first().getByRole("img", { name: "победа" })).toHaveCount(1);
  await expect(rows.first().locator(".others")).toHaveText("и ещё 8");
  await expect(rows.first().locator(".line").first()).toHaveClass(/hero9/);
  await expect(rows.last().locator(".line")).toHaveClass([/hero1/, /hero2/]);
  await phone.setViewportSize(smallPhone.viewport);
  const spills = (links) => links.filter((it) => it.scrollWidth > it.clientWidth).length;
  expect(await rows.getByRole("link").evaluateAll(spills)).toBe(0);
  await expectRussian(phone, MARKUP);
  await expectAccessible(phone);

  await button(phone, "Победы").click();
  const table = (name) => phone.getByRole("table", { name });
  await expect(table("Таблица побед").getByRole("row", { name: "Аня" }).getByRole("cell")).toHaveText(["1", "2"]);
  await expect(table("Таблица побед").getByRole("rowheader")).toHaveCount(10);
  await expect(table("Рекорды").getByRole("row", { name: "Ушедший" }).getByRole("cell")).toHaveText("40");
  await audit(phone, [smallPhoneOnSide], MARKUP);
});

test("a replay shows the state at its moment, and Space pauses it whatever was clicked", async ({ serve, open }) => {
  const server = await serve();
  const match = botMatch({ size: TUNING.maps.short });
  stockHistory(server, [[match]]);
  const page = await open(server, { ...laptop, path: "/history#1" });
  const { time } = match.moments.find(({ update }) => update.kind === "pickup");
  await scrubTo(page, Math.ceil(time / 1000));
  await page.locator(".shout").waitFor();
  await page.getByRole("slider").fill(String(Math.floor(time / 1000) - 3));
  expect.soft(await page.getByText("ЕСТЬ КЛЮЧ!").count()).toBe(0);

  await page.getByRole("slider").fill("0");
  await button(page, "Скорость ×2").click();
  await settled(page);
  await page.keyboard.press("Space");
  await expect.soft(button(page, "Пауза")).toBeVisible();
  await expect.soft(button(page, "Скорость ×4")).toBeVisible();

  await page.getByRole("slider").press("End");
  await expect.soft(page.locator(`.scoreboard .p${match.outcome.winner} .status`)).toHaveText("На свободе!");
  await button(page, "Маршруты").click();
  await button(page, "Итоги").click();
  await expect(page.getByRole("heading", { name: "Побеждает" })).toBeVisible();
});

test("a marathon's steps are the card's, and figures that its gap has cut say so", async ({ serve, open }) => {
  const server = await serve();
  stockHistory(server, [[stillMatch()]]);
  const marathon = new URL("../unit/history/golden/marathon.m32", import.meta.url);
  copyFileSync(marathon, joinPath(server.data, "history/match-1.m32"));
  const steps = /"steps":\[(\d+),(\d+)\]/.exec(readFileSync(marathon, "latin1")).slice(1);
  const page = await open(server, { ...laptop, path: "/history#1" });
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("row", { name: "Шаги" }).getByRole("cell")).toHaveText(steps);
  await expect(page.getByRole("row", { name: "Тупики" }).getByRole("cell")).toHaveText([/^от /, /^от /]);
});

test("the list names a server's fault, marks a damaged file, and takes in a new match", async ({ serve, open }) => {
  const server = await serve();
  stockHistory(server, [[stillMatch(), ["Бот Растяпа", { name: "Bot", bot: "easy" }]]]);
  appendFileSync(joinPath(server.data, "history/match-1.m32"), "x");
  const prepare = (it) => it.route("**/history/cards", (route) => route.fulfill({ status: 500 }));
  const page = await open(server, { ...laptop, path: "/history", prepare });
  await expect.soft(page.getByRole("alert")).toContainText("Сервер на связи");
  await page.unrouteAll();
  await page.reload();

  await page.getByRole("link", { name: "№1," }).click();
  await page.getByText("Запись этого матча повреждена.").waitFor();
  await button(page, "К списку").click();
  await settled(page);
  await page.reload();
  await expect.soft(page.getByRole("link", { name: "№1," })).toContainText("запись повреждена");
  await expect
    .soft(page.getByRole("table", { name: "Против ботов" }).getByRole("rowheader"))
    .toHaveText([/^Бот Растяпа\s*человек$/, "Бот Растяпа"]);

  const { players } = await startMatch(server);
  players[0].command({ t: "resign" });
  await expect(page.getByRole("listitem")).toHaveCount(2);
});

test("a list of nothing but damaged records is not called empty", async ({ serve, open }) => {
  const server = await serve();
  stockHistory(server, [[stillMatch()]]);
  truncateSync(joinPath(server.data, "history/match-1.m32"), 100);
  const page = await open(server, { path: "/history" });
  await expect(page.getByText("Повреждённых записей: 1")).toBeVisible();
  expect(await page.getByText("Здесь пока пусто.").count()).toBe(0);
});

test("an open list takes in a match whose rematch began between two of its looks", async ({ serve, open }) => {
  const server = await serve();
  const { players } = await startMatch(server, { observers: 0 });
  const page = await open(server, { path: "/history" });
  await page.waitForResponse(/health$/);
  await page.waitForResponse(/cards$/);
  await server.clock.hold(async () => {
    players[0].command({ t: "resign" });
    await players[0].settle();
    for (const player of players) player.command({ t: "rematch" });
    await expect(page.getByRole("listitem")).toHaveCount(1);
  });
});
