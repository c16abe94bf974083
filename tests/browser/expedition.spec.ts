import type { Page } from "@playwright/test";
import { seedWith } from "../support/adventurer";
import { expectAccessible, expectRussian, expectToFit } from "../support/audit";
import { button, expect, join, maze, SCREENS, settled, start, test, watch, wireOf } from "../support/browser";
import { Client } from "../support/client";
import { inEnglish, isEnglish } from "../support/languages";
import { listenTo, setOut, SMALL } from "../support/tourist";
import { seedWithWhale } from "../unit/expedition/rig";

// The waits are for conditions, and a whole Expedition is some hundreds of them.
test.describe.configure({ timeout: 900_000 });

const PHONE = { ...SCREENS.smallPhone, reducedMotion: "reduce" } as const;
const LAPTOP = { ...SCREENS.laptop, reducedMotion: "reduce" } as const;
const ENGLISH_LAPTOP = { ...LAPTOP, ...inEnglish() };

/** Buttons that something covers, or that are too small for a thumb. */
function awkwardButtons(page: Page) {
  return page.evaluate(() =>
    [...(document.querySelector("dialog") ?? document).querySelectorAll("button")]
      .filter((it) => it.checkVisibility({ visibilityProperty: true }))
      .filter((it) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        return Math.min(width, height) < 40 || !it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((it) => `${innerWidth}x${innerHeight} ${it.ariaLabel ?? it.innerText}`),
  );
}

/** The screen is sound at the page's own size, and a phone's is also turned on its side. */
async function audit(page: Page) {
  await settled(page);
  const own = page.viewportSize();
  for (const size of own.width < own.height ? [SCREENS.smallPhoneOnSide.viewport, own] : [own]) {
    await page.setViewportSize(size);
    await expectToFit(page);
    await expect.poll(() => awkwardButtons(page)).toEqual([]);
  }
  if (!isEnglish(page)) await expectRussian(page);
  await expectAccessible(page);
}

test("an Expedition is played to victory by touch, through a reload in mid-air, before the big screen", async ({
  serve,
  open,
}) => {
  const server = await serve({ size: SMALL, seed: seedWith("well", "safe", "gallery") });
  const [page, screen] = [await open(server, PHONE), await open(server, LAPTOP)];
  await watch(screen);
  const [tourist] = await setOut(server, page);
  const watched = screen.locator(".p1 .watch");
  await audit(page);

  const sights = { sea: "Море", air2: "Жерло вулкана", well: "Колодец", safe: "Сейф", gallery: "Галерея" };
  const unseen = new Map(Object.entries({ ...sights, vault: "Хранилище" }));
  await tourist.journey(async (scene) => {
    const place = scene.puzzle ?? scene.balloon ?? scene.at;
    if (unseen.has(place) && !scene.busy && (place !== "vault" || scene.goal === "vault")) {
      if (place === "air2") {
        await tourist.reload();
        await expect(page.getByText("Уровень 2")).toBeVisible();
        await expect(button(page, "Уйти")).toBeDisabled();
      }
      if (place === "vault") {
        await page.locator(".verse").first().tap();
        await tourist.reload();
        await page.locator(".verse[aria-pressed=true]").tap();
      }
      await expect(watched.getByRole("img", { name: unseen.get(place), exact: true })).toBeVisible();
      await audit(page);
      unseen.delete(place);
    }
    return !scene.goal;
  });
  expect([...unseen.keys()]).toEqual([]);
  await expect(page.getByRole("img", { name: "Осколки: 3 из 3" })).toBeVisible();
  await expect(watched.getByText("Хранилище открыто")).toBeVisible();
  await expect(watched.getByRole("button")).toHaveCount(0);
  await expectRussian(screen);
  await expectAccessible(screen);

  await tourist.visit("exit");
  await tourist.walk(tourist.site("exit").dir);
  await expect(page.getByText("Победа!")).toBeVisible();
});

test("the sea, the balloon, three rooms and the vault are all played by keyboard, and in English", async ({
  serve,
  open,
}) => {
  const server = await serve({ size: SMALL, seed: seedWith("well", "safe", "gallery") });
  const [page, screen] = [await open(server, ENGLISH_LAPTOP), await open(server, ENGLISH_LAPTOP)];
  await watch(screen);
  const [tourist] = await setOut(server, page);
  tourist.input = "keyboard";
  await tourist.journey((scene) => !scene.goal);
  await expect(page.getByText("Your key", { exact: true })).toBeVisible();
  await tourist.press("Backpack");
  await button(page, "Close").click();
  await tourist.visit("exit");
  await tourist.walk(tourist.site("exit").dir);
  await expect(page.getByText("You win!")).toBeVisible();
  await expect(screen.getByRole("heading", { name: "Колобок wins" })).toBeVisible();
});

for (const puzzles of [
  ["study", "organ", "scroll"],
  ["gate", "boiler", "robot"],
] as const) {
  test(`${puzzles.join(", ")} and what lies behind them: solved by touch in Russian and by keyboard in English, with a confirmation`, async ({
    serve,
    open,
  }) => {
    const server = await serve({ size: SMALL, seed: seedWith(...puzzles) });
    const tourists = await setOut(server, await open(server, PHONE), await open(server, ENGLISH_LAPTOP));
    await Promise.all(
      tourists.map(async (tourist) => {
        for (const puzzle of puzzles) {
          await tourist.prepare(puzzles.indexOf(puzzle));
          expect(tourist.scene.puzzle).toBe(puzzle);
          await audit(tourist.page);
          await tourist.solve();
          await expect(tourist.panel.getByText(tourist.words.panel.solved)).toBeVisible();
          await tourist.solve(({ stage, stages }) => stage === stages);
          await audit(tourist.page);
          await tourist.solve();
          await tourist.press(tourist.words.panel.onward);
          await expect(maze(tourist.page)).toBeVisible();
        }
        await expect(tourist.page.getByText(tourist.words.gauges.rooms(puzzles.length))).toBeVisible();
      }),
    );
  });
}

test("a keypad shows near misses, its jam and its hint, and a reload keeps the clue", async ({ serve, open }) => {
  const server = await serve({ size: SMALL, seed: seedWith("safe") });
  const page = await open(server, PHONE);
  const [tourist] = await setOut(server, page);
  await tourist.prepare(1);
  const code = tourist.scene.clue;
  const miss = code.slice(0, 3) + ((Number(code[3]) + 1) % 10);

  await tourist.press("7");
  await tourist.press("Стереть");
  await tourist.act("enter", miss);
  await expect(page.getByText("Цифр на своём месте: 3")).toBeVisible();
  await tourist.act("enter", miss);
  await tourist.act("enter", miss);
  await expect(page.getByText("На одной бумажке начало кода")).toBeVisible();

  await tourist.reload();
  await expect(page.getByText(`Код сейфа: ${[...code].join(" ")}`)).toBeVisible();
  await expect(page.getByText("На одной бумажке начало кода")).toBeVisible();
  await audit(page);

  // With no digits typed: the arrows alone lead round the keys, and do not walk out of the room.
  await expect(button(page, "0")).toBeEnabled();
  await settled(page);
  for (const key of ["ArrowDown", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Набранный код")).toHaveText("8 _ _ _");
  await tourist.reload();
  await expect(page.getByLabel("Набранный код")).toHaveText("8 _ _ _");
  await page.keyboard.press("Escape");
  await expect(maze(page)).toBeVisible();
  await tourist.press("Войти");
  await tourist.solve();
  await expect(page.getByText("Сейф открыт!")).toBeVisible();
});

test("the page shows tiredness, and offers each pastime with the dolphin", async ({ serve, open }) => {
  const server = await serve({ size: SMALL, seed: seedWithWhale(false) });
  const page = await open(server, PHONE);
  const [tourist] = await setOut(server, page);
  const expectTold = await listenTo(page);
  await tourist.visit("whistle");
  await tourist.press("Рюкзак");
  await expect(page.getByRole("listitem")).toContainText(["Свисток"]);
  await audit(page);
  await tourist.press("Закрыть");

  await tourist.visit("landing");
  const { seaward } = tourist;
  await tourist.walk(seaward);
  await expect(page.getByRole("img", { name: "Силы: 4 из 4" })).toBeVisible();
  await tourist.act("whistle");
  await tourist.act("mount");

  await tourist.press("Ещё дела");
  await audit(page);
  await tourist.press("Угостить дельфина");
  await tourist.press("Бутерброд");
  await expectTold("Он не ест мучного.");
  tourist.input = "keyboard";
  for (const [pastime, answer] of [
    ["Чмокнуть", "Дельфин краснеет."],
    ["Где акула?", "Акулы не видно."],
    ["Слезть", "Поездка окончена"],
  ]) {
    await tourist.press("Ещё дела");
    await tourist.press(pastime);
    await expectTold(answer);
  }

  while (!tourist.scene.tired) await tourist.walk(seaward);
  await tourist.walk(seaward === "e" ? "w" : "e");
  await expect(page.getByRole("img", { name: "Силы: 2 из 4" })).toBeVisible();
});

test("a trial's picture moves, and stands still for those who ask for less motion", async ({ serve, open }) => {
  const server = await serve({ size: SMALL });
  const page = await open(server);
  const [tourist] = await setOut(server, page);
  await tourist.visit("volcano");
  const picture = page.getByRole("img", { name: "Жерло вулкана" });
  const framesSeen = () =>
    picture.evaluate(async (canvas: HTMLCanvasElement) => {
      const seen = new Set();
      for (let frame = 0; frame < 30; frame++)
        seen.add(await new Promise(requestAnimationFrame).then(() => canvas.toDataURL()));
      return seen.size;
    });
  await expect.poll(framesSeen).toBeGreaterThan(2);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(framesSeen).toBe(1);
});

test("Classic does not fetch Expedition's code, and choosing the mode does", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server);
  const fetched = () => wireOf(page).requests.filter((url) => /expedition/i.test(url));
  await join(page);
  const rival = await Client.player(server, "Кощей");
  await start(page);
  rival.command({ t: "resign" });
  await expect(page.getByText("Победа!")).toBeVisible();
  expect(fetched()).toEqual([]);

  await button(page, "В лобби").click();
  await button(page, "Экспедиция").click();
  await expect(page.getByText("Три осколка откроют хранилище")).toBeVisible();
  expect(fetched()).toHaveLength(1);
});
