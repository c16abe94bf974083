import { button, expect, giveUp, join, maze, SCREENS, start, test, walk, watch, wireOf } from "../support/browser";
import { winningRoute } from "../support/route";

const lastOf = (page, type) => wireOf(page).received.findLast(({ t }) => t === type);

test("two phones and an observer play to victory, through a reload, and on to a rematch", async ({ serve, open }) => {
  const server = await serve();
  const [anya, borya, screen] = [await open(server), await open(server), await open(server, SCREENS.laptop)];
  await join(anya, "Аня");
  await join(borya, "Боря");
  await watch(screen);
  await start(anya, borya);
  await expect.poll(() => lastOf(screen, "map")).toBeDefined();
  const route = winningRoute(lastOf(screen, "map"), 1);
  const half = route.length >> 1;

  const before = await walk(anya, route.slice(0, half));
  wireOf(anya).received.length = 0;
  await anya.reload();
  await expect(maze(anya)).toBeVisible();
  await expect.poll(() => lastOf(anya, "view")).toEqual(before);
  await expect(anya.getByText("Пауза")).toBeHidden();
  await walk(anya, route.slice(half, -1));
  await expect(anya.getByText("Выход открыт!")).toBeVisible();
  await walk(anya, route.slice(-1));

  await expect(anya.getByText("Победа!")).toBeVisible();
  await expect(borya.getByText("Поражение")).toBeVisible();
  await expect.poll(() => lastOf(screen, "result")).toMatchObject({ winner: 1, reason: "exit" });
  await expect(screen.getByText("Аня").first()).toBeVisible();

  await button(borya, "Реванш").click();
  await expect(anya.getByText("Соперник требует реванша!")).toBeVisible();
  await button(anya, "Реванш").click();
  await expect(maze(borya)).toBeVisible();
  await expect(borya.getByText("1 : 0")).toBeVisible();
  await giveUp(anya);
  await expect(borya.getByText("Соперник сдался.")).toBeVisible();
  await expect(borya.getByText("1 : 1")).toBeVisible();
});
