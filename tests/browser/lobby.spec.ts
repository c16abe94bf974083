import { button, expect, giveUp, join, maze, SCREENS, start, test, wireOf } from "../support/browser";
import { Client } from "../support/client";

test("one tap seats a player under a suggested Russian name, and the dice gives another", async ({ serve, open }) => {
  const page = await open(await serve());
  const field = page.getByLabel("Ваше имя");
  const first = await field.inputValue();
  await button(page, "Другое имя").click();
  await expect(field).not.toHaveValue(first);
  const name = await field.inputValue();
  expect(name).toMatch(/^[а-яё ]{5,16}$/i);
  await join(page);
  await expect(page.getByText(name)).toBeVisible();
  await expect(page.getByRole("region", { name: "Как играть" })).toContainText(/Ключ.*Выход.*Компас.*Око/);
});

test("a refused name or seat is explained in Russian, and what was typed stays", async ({ serve, open }) => {
  const server = await serve();
  await Client.player(server, "Ёжик");
  const page = await open(server);
  const field = page.getByLabel("Ваше имя");
  for (const [name, reason] of [
    ["ежик", "Это имя уже занято"],
    [" ", "Нужно имя от 1 до 16"],
  ]) {
    await field.fill(name);
    await button(page, "Играть").click();
    await expect(page.getByRole("status")).toContainText(reason);
    await expect(field).toHaveValue(name);
  }

  await Client.player(server, "Гусь");
  for (let count = 0; count < 4; count++) await Client.observer(server);
  await expect(page.getByText("Играют Ёжик и Гусь. Занимайте очередь: вы следующие.")).toBeVisible();
  await expect(button(page, "Играть")).toBeEnabled();
  const screen = await open(server, SCREENS.laptop);
  await button(screen, "Смотреть").click();
  await expect(screen.locator(".no-slot")).toBeVisible();
});

test("only Player 1 sets the rules and starts, and only when both are ready", async ({ serve, open }) => {
  const server = await serve({ size: undefined });
  const [first, second] = [await open(server), await open(server)];
  await join(first, "Аня");
  await expect(button(first, "Старт")).toBeDisabled();
  await join(second, "Боря");
  await button(first, "Малая").click();
  await button(first, "Молчит").click();
  for (const choice of ["Малая", "Молчит"]) {
    await expect(button(second, choice)).toHaveAttribute("aria-pressed", "true");
    await expect(button(second, choice)).toBeDisabled();
  }
  await button(second, "Погодите").click();
  await expect(button(first, "Старт")).toBeDisabled();
  await button(second, "Я на старте").click();
  await expect(button(first, "Старт")).toBeEnabled();
  await expect(button(second, "Старт")).toHaveCount(0);

  await button(first, "Освободить место").click();
  await expect(button(second, "Малая")).toBeEnabled();
});

test("giving up asks first, and the result stays up after the other player has gone", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server);
  await join(page);
  const rival = await Client.player(server, "Боря");
  await start(page);
  await button(page, "Сдаться").click();
  await button(page, "Бегу дальше").click();
  await expect(maze(page)).toBeVisible();
  expect(wireOf(page).sent.map(({ t }) => t)).not.toContain("resign");

  await giveUp(page);
  await expect(page.getByText("Вы сдались.")).toBeVisible();
  rival.command({ t: "leave" });
  await expect(button(page, "Реванш")).toBeHidden();
  await expect(page.getByText("Поражение")).toBeVisible();
  await button(page, "В лобби").click();
  await expect(page.getByText("Ждём соперника")).toBeVisible();
});

test("Player 1 seats a bot at any of three levels, under a Russian name, and sends it away", async ({
  serve,
  open,
}) => {
  const page = await open(await serve());
  await join(page);
  for (const level of ["Растяпа", "Бывалый", "Тесей"]) {
    await button(page, level).click();
    await expect(page.getByText(`Бот ${level}`)).toBeVisible();
  }
  await expect(button(page, "Старт")).toBeEnabled();
  await button(page, "Нет").click();
  await expect(page.getByText("Ждём соперника")).toBeVisible();
});
