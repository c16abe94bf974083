import type { Page } from "@playwright/test";
import { button, expect, giveUp, join, maze, SCREENS, start, test, walk, wireOf } from "../support/browser";
import { Client } from "../support/client";
import { BACK } from "../support/corridor";
import { queueUp, setLocked } from "../support/party";
import { winningRoute } from "../support/route";

const NAMES = ["Аня", "Боря", "Вера", "Гоша", "Даша", "Егор", "Женя", "Зоя"];
const STILL = { reducedMotion: "reduce" } as const;

test("eight phones and a television play ten matches, and after the first nobody presses start @crowd", async ({
  serve,
  open,
}) => {
  test.setTimeout(1_200_000);
  const server = await serve({ break: 3000 });
  const screen = await open(server, { ...SCREENS.laptop, ...STILL, path: "/watch" });
  const phones: Record<string, Page> = {};
  for (const name of NAMES) phones[name] = await open(server, { ...SCREENS.smallPhone, ...STILL });
  const scout = await Client.observer(server);
  const ticket = (name) => phones[name].locator(".ticket");
  const queue = () => expect(screen.locator(".queue-list .name"));

  let matches = 1;
  /** Waits until this pair is in the maze, with no press. */
  async function begins(...pair: string[]) {
    matches++;
    const { players } = await scout.skipTo("lobby", ({ match, phase }) => match === matches && phase === "running");
    expect(players.map(({ name }) => name)).toEqual(pair);
    for (const name of pair) await maze(phones[name]).waitFor();
    await expect(screen.locator(".no-spoilers .lane .name")).toHaveText(pair);
  }
  /** The rival shuffles now and then, or on a slow machine they would lose their seat as idle. */
  async function runsOut(name, slot) {
    const [route, [aside]] = [slot, 3 - slot].map((whose) => winningRoute(scout.last("map"), whose));
    const rival = phones[scout.last("lobby").players[2 - slot].name];
    for (let at = 0; at < route.length; at += 40) {
      await walk(rival, [aside, BACK[aside]]);
      await walk(phones[name], route.slice(at, at + 40));
    }
  }

  // 1. A bot gives up its seat at the end of its match.
  await join(phones.Аня, "Аня");
  await button(phones.Аня, "Растяпа").click();
  await start(phones.Аня);
  // A pause keeps the bot from winning while the others type their names.
  await setLocked(phones.Аня, true);
  for (const name of NAMES.slice(1)) await queueUp(phones[name], name);
  await setLocked(phones.Аня, false);
  await giveUp(phones.Аня);

  // 2. A waiting phone reloads.
  await begins("Аня", "Боря");
  await phones.Даша.reload();
  await expect(ticket("Даша")).toContainText("3Ваш номер");
  await runsOut("Аня", 1);

  // 3. The next in line is locked when his turn comes, and is passed over.
  await begins("Аня", "Вера");
  await expect(ticket("Гоша")).toContainText("Вы следующие!");
  await setLocked(phones.Гоша, true);
  await expect(ticket("Даша")).toContainText("Вы следующие!");
  await giveUp(phones.Вера);

  // 4. He has kept his place. A third win in a row frees both seats.
  await begins("Аня", "Даша");
  await setLocked(phones.Гоша, false);
  await expect(ticket("Гоша")).toContainText("Вы следующие!");
  await giveUp(phones.Даша);

  // 5. Somebody leaves the queue.
  await begins("Гоша", "Егор");
  await queue().toHaveText(["Женя", "Зоя", "Боря", "Вера", "Даша", "Аня"]);
  await button(phones.Боря, "Выйти из очереди").click();
  await button(phones.Боря, "Да, ухожу").click();
  await runsOut("Егор", 2);

  // 6. Both stand still and are asked. One answers and stays on, and the other loses the seat.
  await begins("Егор", "Женя");
  await server.clock.hold(async () => {
    await scout.skipTo("lobby", ({ players }) => players.every((player) => player?.idleUntil));
    await button(phones.Егор, "Я здесь!").click();
    await expect(phones.Женя.getByRole("dialog")).toContainText(/Через \d+ с ваше место займут/);
    await expect(screen.locator(".lane.p2")).toContainText("Не отвечает");
    await scout.skipTo("lobby", ({ match, phase }) => match === matches && phase === "result");
    await expect(phones.Женя.getByText("Вас не дождались")).toBeVisible();
    await button(phones.Женя, "Закрыть").click();
    await expect(phones.Женя.getByRole("alert")).toContainText("Вы не отвечали");
  });

  for (const [pair, loser] of [
    [["Егор", "Зоя"], "Егор"],
    [["Зоя", "Вера"], "Зоя"],
    [["Вера", "Даша"], "Даша"],
    [["Вера", "Аня"], "Вера"],
  ] as const) {
    await begins(...pair);
    await giveUp(phones[loser]);
  }
  expect(matches).toBe(10);

  // Rank, name, wins and matches. Of equals, whoever got there first is higher.
  const table = ["1Аня44", "2Вера24", "3Егор12", "3Зоя12", "5Боря01", "5Даша02", "5Гоша01", "5Женя01"];
  for (const page of [screen, phones.Даша]) await expect(page.locator(".leaderboard tbody tr")).toHaveText(table);
  const starts = Object.values(phones).flatMap((page) => wireOf(page).sent.filter(({ t }) => /start|rematch/.test(t)));
  expect(starts).toHaveLength(1);
  expect(wireOf(screen).sent.filter(({ t }) => t !== "ping")).toHaveLength(2);
});
