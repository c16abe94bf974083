import type { Page } from "@playwright/test";
import russian from "../../client/text/ru/hunt";
import { ROUND } from "../../modules/shared/hunt";
import { TUNING } from "../../modules/tuning";
import { scrubTo } from "../support/big-screen";
import { button, expect, join, KEY_OF, maze, SCREENS, tapKey, test, wireOf } from "../support/browser";
import { plainAddress } from "../support/chromium";
import { Client } from "../support/client";
import { guideHunt } from "../support/hunt-crowd";
import { queueUp, setLocked } from "../support/party";

const NAMES = ["Аня", "Боря", "Вера", "Гоша", "Даша", "Егор", "Женя", "Зоя", "Илья", "Катя"];
const PHONE = { ...SCREENS.smallPhone, reducedMotion: "reduce" } as const;

const lastOn = (page: Page, type: string) => wireOf(page).received.findLast(({ t }) => t === type);

/** Each line of a ranking or of a replay's standings, as a name and its points. */
const linesOn = (page: Page, list: string, points: string) =>
  page
    .locator(`${list} li:visible`)
    .evaluateAll(
      (lines, cell) =>
        lines.map((it) => `${it.querySelector(".name").textContent} ${it.querySelector(cell).textContent}`),
      points,
    );

test("ten phones and a television play a round of Hunt, through a reload, a lock, a leaver and a newcomer @crowd", async ({
  serve,
  open,
}) => {
  test.setTimeout(900_000);
  const server = await serve({ size: undefined });
  const screen = await open(server, { ...SCREENS.laptop, reducedMotion: "reduce", path: "/watch" });
  const scout = await Client.observer(server);
  const phones: Record<string, Page> = {};
  for (const name of NAMES) phones[name] = await open(server, PHONE);
  const late = await open(server, PHONE);
  let wayOf;
  guideHunt(scout, (ways) => (wayOf = ways));
  const players = () => scout.last("patch").players;
  const tick = () => lastOn(phones.Аня, "view").status.tick;

  /** These phones steer by their keys, once in so many ticks, up to that tick. */
  async function playTo(end: number, every: number, names: string[]) {
    const steer = (page: Page, dir = wayOf(lastOn(page, "welcome").slot)) => dir && tapKey(page, KEY_OF[dir]);
    while (tick() < end) {
      await Promise.all(names.map((name) => steer(phones[name])));
      await server.clock.pass(Math.min(every, end - tick()) * ROUND.tickMs);
    }
  }
  const except = (...absent: string[]) => Object.keys(phones).filter((name) => !absent.includes(name));

  let leftAt, at20s;
  await server.clock.hold(async () => {
    for (const name of NAMES.slice(0, 2)) await join(phones[name], name);
    for (const name of NAMES.slice(2)) await queueUp(phones[name], name);
    await button(phones.Аня, "Охота").click();
    await expect.poll(() => lastOn(phones.Катя, "welcome").slot).toBe(10);
    await phones.Аня.getByRole("button", { name: "Старт" }).click();
    await scout.next("map");
    await server.clock.pass(TUNING.countdownMs);
    for (const name of NAMES) await maze(phones[name]).waitFor();
    await playTo(60, 1, NAMES);

    const before = players().map(({ points }) => points);
    expect(Math.max(...before)).toBeGreaterThan(0);
    await phones.Боря.reload();
    await maze(phones.Боря).waitFor();
    expect([lastOn(phones.Боря, "welcome").slot, lastOn(phones.Боря, "view").status.points]).toEqual([2, before]);

    await setLocked(phones.Вера, true);
    await scout.next("lobby", (lobby) => lobby.players[2]?.connected === false);
    await playTo(100, 5, except("Вера"));
    at20s = players().map(({ points }) => points);
    await playTo(160, 5, except("Вера"));
    expect(players()[2]).toMatchObject({ absent: true, load: 0, points: before[2] });
    await expect(screen.locator(".standings .absent .name", { hasText: "Вера" })).toBeVisible();
    await setLocked(phones.Вера, false);
    await expect.poll(() => lastOn(phones.Вера, "view").status.tick).toBe(160);
    await playTo(161, 1, NAMES);
    expect(players()[2].absent).toBeUndefined();

    await button(phones.Гоша, russian.leave.button).click();
    await button(phones.Гоша, russian.leave.yes).click();
    await scout.next("lobby", (lobby) => lobby.phase === "running" && !lobby.players[3]);
    await late.getByLabel("Ваше имя", { exact: true }).fill("Маша");
    await late.getByRole("button", { name: "Играть" }).click();
    await maze((phones.Маша = late)).waitFor();
    expect(lastOn(late, "welcome").slot).toBe(4);
    leftAt = scout.log.length;
    await playTo(ROUND.ticks, 5, except("Гоша"));
  });

  // The right ranking, from the deliveries that the screens were told of.
  const points = Object.fromEntries([...NAMES, "Маша"].map((name) => [name, 0]));
  scout.log.forEach(({ kind, slot, value }, index) => {
    if (kind === "delivered") points[slot === 4 && index >= leftAt ? "Маша" : NAMES[slot - 1]] += value;
  });
  const stayed = NAMES.with(3, "Маша");
  const expected = [...stayed, "Гоша"].sort((a, b) => points[b] - points[a]).map((name) => `${name} ${points[name]}`);
  const { ranking, replay } = await scout.next("result");
  expect(ranking.map((line) => `${line.name} ${line.points}`)).toEqual(expected);
  expect([scout.log.some(({ kind }) => kind === "caught"), scout.log.some(({ t }) => t === "paused")]).toEqual([
    true,
    false,
  ]);
  for (const page of [screen, ...stayed.map((name) => phones[name])])
    await expect.poll(() => linesOn(page, ".ranking", ".points")).toEqual(expected);
  await expect(late.locator(".ranking [aria-current] .name")).toHaveText("Маша");

  await button(phones.Катя, "Ещё раунд").click();
  for (const name of stayed) await expect.poll(() => lastOn(phones[name], "lobby").match).toBe(2);

  for (const page of [screen, ...Object.values(phones)]) await page.goto("about:blank");
  const restarted = await server.restart();
  try {
    await screen.goto(plainAddress(restarted.url, "/history"));
    await screen.locator(`a[href$="${replay}"]`).click();
    await scrubTo(screen, 120);
    await expect.poll(() => linesOn(screen, ".ranking", ".points")).toEqual(expected);
    const standings = async () => (await linesOn(screen, ".standings", ".total")).toSorted();
    await scrubTo(screen, 20);
    await expect.poll(standings).toEqual(NAMES.map((name, index) => `${name} ${at20s[index]}`).toSorted());
    await scrubTo(screen, 0);
    await expect.poll(standings).toEqual(NAMES.map((name) => `${name} 0`).toSorted());
    await expect(screen.locator(".figure")).toHaveCount(10);
  } finally {
    await restarted.stop();
  }
});
