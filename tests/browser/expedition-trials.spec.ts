// Each of Expedition's set pieces through the page, with a reload in the middle.
import { seedWith } from "../support/adventurer";
import { button, expect, maze, SCREENS, test, wireOf } from "../support/browser";
import { Client } from "../support/client";
import { layoutFaults, resize } from "../support/layout";
import { listenTo, setOut, SMALL } from "../support/tourist";
import { seedWithWhale } from "../unit/expedition/rig";

async function begin({ serve, open }, seed = 1) {
  const server = await serve({ size: SMALL, seed });
  const page = await open(server, { ...SCREENS.smallPhone, reducedMotion: "reduce" });
  const [tourist] = await setOut(server, page);
  return { page, tourist, server };
}

async function actAll(tourist, actions: string) {
  for (const action of actions.split(" ")) {
    await tourist.act(action);
    await tourist.until(({ waiting }) => !waiting);
  }
}

const hint = (page) => page.locator(".story .hint");

test("the volcano asks for its rope, one press waits for the next ledge, and the rope holds the balloon there", async ({
  serve,
  open,
}) => {
  const { page, tourist, server } = await begin({ serve, open });
  await tourist.visit("matches");
  await tourist.visit("fuel", 2);
  await tourist.visit("volcano");
  await expect(page.getByText("Достаньте осколок")).toBeVisible();
  await expect(hint(page)).toHaveCount(0);
  await tourist.press("Записи пилота");
  await expect(page.getByRole("dialog")).toContainText("Кто не привязался");
  await tourist.press("Закрыть");

  // The way from the logs may have led over the coil.
  if (!tourist.scene.items.includes("rope")) {
    await expect(page.getByText("Нет верёвки")).toBeVisible();
    await tourist.press("Уйти");
    await expect(page.getByRole("heading", { name: "Найдите верёвку" })).toBeVisible();
  }
  await tourist.visit("rope");
  await tourist.reload();
  await expect(page.getByRole("img", { name: /В рюкзаке:.*верёвка/ })).toBeVisible();

  await tourist.visit("volcano");
  await actAll(tourist, "board open_lid load light");
  await server.clock.hold(async () => {
    await tourist.act("wait");
    await tourist.act("stop_waiting");
  });
  await expect(button(page, "Ждать")).toBeEnabled();
  await actAll(tourist, "wait");
  await expect(page.getByText("Уровень 2")).toBeVisible();
  await actAll(tourist, "land tie");
  await tourist.reload();
  await expect(page.getByText("Привязан", { exact: true })).toBeVisible();
  await actAll(tourist, "leave take");
  await expect(page.getByText("Вы взяли всевидящее око")).toBeVisible();
});

test("a wreck costs the rope and earns a hint, and another balloon comes", async ({ serve, open }) => {
  const { page, tourist } = await begin({ serve, open });
  await tourist.skipAhead(({ balloon }) => balloon === "air4");
  await expect(page.getByText("Удар через 3 хода")).toBeVisible();
  const expectTold = await listenTo(page);
  await actAll(tourist, "wait");
  await expectTold("Шар врезался в край кратера!");
  await expectTold("Верёвка пропала в обломках.");

  await tourist.reload();
  await expect(hint(page)).toContainText("горячий воздух");
  await expect(button(page, "Сесть в корзину")).toBeEnabled();
  await tourist.press("Записи пилота");
  await tourist.press("Осмотреться");
  await expect(page.getByText("Рядом обломки шара.")).toBeVisible();
  await expect(page.getByText(/Нет верёвки|Топлива не хватит/)).toBeVisible();
});

test("a stranded player reads where they are and what the climb costs, even on a phone's side under a long hint", async ({
  serve,
  open,
}) => {
  const { page, tourist } = await begin({ serve, open });
  await tourist.skipAhead(({ standing }) => standing === "wide");
  await actAll(tourist, "close_lid untie");
  for (let turn = 0; turn < 3; turn++) await tourist.act(turn % 2 ? "close_lid" : "open_lid");
  while (tourist.scene.hint !== 2) {
    await tourist.act("hint");
    await tourist.server.clock.pass(2000);
  }
  await expect(hint(page)).toContainText("На четвёртом уровне");
  await expect(page.locator(".instruments > *").first()).toHaveText("Широкий уступ");
  await expect(page.getByRole("button", { name: tourist.words.actions.climb_down })).toContainText("12 с");
  await resize(page, 480, 270);
  expect(await layoutFaults(page)).toEqual([]);
});

for (const { choice, inner, eased, boon, seconds } of [
  { choice: "take_boots", inner: "Подвал", eased: "bolts", boon: "Сапоги пригодились", seconds: 25 },
  { choice: "take_umbrella", inner: "Крыша", eased: "chimes", boon: "Зонт пригодился", seconds: 50 },
]) {
  test(`${choice} leads on through «${inner}», and eases the ${eased} among the vault's phases`, async ({
    serve,
    open,
  }) => {
    const { page, tourist } = await begin({ serve, open });
    const title = (name) => page.getByRole("heading", { name, exact: true });
    await tourist.skipAhead(({ puzzle }) => puzzle === "cloakroom");
    await tourist.act(choice);
    await tourist.reload();
    await tourist.act("go_on");
    await expect(title(inner)).toBeVisible();
    await tourist.solve();
    await tourist.press("В путь!");

    await tourist.skipAhead(({ puzzle, goal }) => puzzle === "vault" && goal === "vault");
    for (const phase of ["shelf", "bolts", "motto", "chimes"]) {
      await tourist.solve(({ puzzle }) => puzzle === phase);
      await tourist.reload();
      await expect(title(tourist.words.rooms[phase].title)).toBeVisible();
      await expect(page.getByText(boon)).toHaveCount(phase === eased ? 1 : 0);
      await expect(page.getByRole("status", { name: "Засовы" })).toHaveCount(phase === "bolts" ? 1 : 0);
    }
    await tourist.act("listen");
    expect(wireOf(page).received.find(({ scene }) => scene?.puzzle === "chimes" && scene.alarm).scene.alarm).toBe(
      seconds,
    );
    await expect(page.getByRole("timer", { name: "Осталось" })).toContainText(/\d+ с/);
    await tourist.solve(({ at }) => !at);
    await expect(page.locator(".toast")).toContainText("Хранилище открыто!");
    await expect(page.getByText("Свой ключ", { exact: true })).toBeVisible();
  });
}

/** Does what the words of the hint say, as a person would, until the puzzle is solved or the fragment won. */
async function followHint({ page, tourist, server }, until) {
  const { panel } = tourist;
  while (tourist.scene.offers.includes("hint")) {
    await tourist.act("hint");
    if (tourist.scene.hint < 3) await server.clock.pass(2000);
  }
  while (!until(tourist.scene)) {
    const words = await hint(page).innerText();
    const [first, second] = words.match(/\d/g)?.map(Number) ?? [];
    const named = /«(.+?)»/.exec(words)?.[1];
    const before = tourist.scene;
    if (named) await tourist.press(named);
    else if (words.includes("зеркало"))
      await panel.getByRole("button", { name: `ряд ${first}, столбец ${second}` }).tap();
    else if (words.includes("поднос"))
      for (const tray of [first, second]) await panel.getByRole("button", { name: `Поднос ${tray}` }).tap();
    else if (words.includes("Шагните")) await tourist.press(/Шагните (.+)\./.exec(words)[1]);
    await tourist.until((scene) => scene !== before && !scene.waiting);
    // The page is told a moment after the test, and the next hint may read the same as the last.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }
}

const isSolved = ({ marks }) => marks.includes("solved");

test("after nine misses, following the third hint solves the gallery, and then a ballroom gone wrong", async ({
  serve,
  open,
}) => {
  const game = await begin({ serve, open }, seedWith("gallery"));
  const { page, tourist } = game;
  await tourist.prepare(2);
  await tourist.act("fit_bulb");
  const idle = [...tourist.scene.grid].findIndex(
    (sign, cell) => "/\\".includes(sign) && !tourist.scene.beam.includes(cell),
  );
  while (tourist.scene.hint !== 3) await tourist.act("turn", idle);
  await tourist.reload();
  await followHint(game, isSolved);
  await expect(page.getByText("Луч в мишени")).toBeVisible();

  await tourist.act("go_on");
  for (const way of [0, 1, 1, 2, 2, 3, 2, 3]) await tourist.act("step", way);
  await followHint(game, isSolved);
  await expect(page.getByText("Пол сияет")).toBeVisible();
});

test("hints that are asked for grow to a flight step by step, there and back", async ({ serve, open }) => {
  const game = await begin({ serve, open });
  await game.tourist.skipAhead(({ at, goal }) => at === "volcano" && goal === "volcano");
  await followHint(game, ({ advice }) => !advice);
  await expect(game.page.getByText("Осколок у вас")).toBeVisible();
  const waits = wireOf(game.page).sent.filter(({ action }) => action === "wait");
  expect(waits.length).toBeLessThanOrEqual(5);
});

test("a shark warns, is still there after a reload, and sends whoever stays back to the pier", async ({
  serve,
  open,
}) => {
  const { page, tourist, server } = await begin({ serve, open }, seedWithWhale(false));
  await tourist.visit("landing");
  await tourist.walk(tourist.seaward.repeat(5));
  await server.clock.hold(async () => {
    await server.clock.passUntil(() => tourist.scout.log.some(({ line }) => line === "shark.warning"), 300_000);
    // The rival's absence stops the match, so the shark waits for a slow page.
    await tourist.rival.close();
    await tourist.scout.next("paused");
  });
  await page.reload();
  await expect(page.getByRole("heading", { name: "Акула! К суше!" })).toBeVisible();
  const expectTold = await listenTo(page);
  await Client.hello(server, tourist.rival.token);
  await expectTold("Ам! Очнётесь на причале.");
  await tourist.until(({ at, busy }) => !at && !busy);
  await expect(page.getByText("Комнаты 0/3")).toBeVisible();
});

/** The mean of the maze's red, green and blue. */
const brightness = (page) =>
  maze(page).evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.reduce((sum, value, at) => (at % 4 < 3 ? sum + value : sum), 0) / (0.75 * data.length);
  });

test("night darkens the sea and sends the fish to bed, and a reload does not end it", async ({ serve, open }) => {
  const { page, tourist, server } = await begin({ serve, open });
  await tourist.visit("landing");
  // Out of sight of the islands, which a look would tell of first.
  await tourist.walk(`${tourist.seaward}nn`);
  const day = await brightness(page);
  await server.clock.passUntil(() => page.getByText("Наступила ночь.").isVisible(), 200_000);
  await tourist.reload();
  await expect.poll(() => brightness(page)).toBeLessThan(0.8 * day);
  await tourist.act("look");
  await expect(page.getByText("Чёрная вода и лунная дорожка.")).toBeVisible();
  await tourist.press("Ещё дела");
  await expect(button(page, "Угостить чаек")).toBeVisible();
  await expect(button(page, "Угостить рыб")).toHaveCount(0);
});

test("whoever drowns with the key is told so, and finds it on the pier", async ({ serve, open }) => {
  const { page, tourist } = await begin({ serve, open }, seedWithWhale(false));
  await tourist.skipAhead(({ goal }) => !goal);
  await tourist.visit("landing");
  // Out to the first line of buoys, and to and fro across it.
  const back = tourist.seaward === "e" ? "w" : "e";
  await tourist.walk(tourist.seaward.repeat(5) + back + tourist.seaward + back);
  await expect(page.locator(".toast")).toContainText(/Вы утонули.*Ключ остался у ваших ног/);
  await tourist.reload();
  await expect(page.getByText("Свой ключ", { exact: true })).toBeVisible();
});

test("the study tells what a miss costs and keeps its crosses, and a lock tells what picking it costs", async ({
  serve,
  open,
}) => {
  const { page, tourist } = await begin({ serve, open }, seedWith("study"));
  await tourist.prepare(0);
  await expect(page.getByText("Промах отнимает 3 с")).toBeVisible();
  await tourist.act("examine", (Number(tourist.scene.clue) + 3) % 6);
  await tourist.until(({ busy }) => !busy);
  await tourist.visit("cache", 0);
  await tourist.visit("room", 0);
  await expect(page.locator(".stamp.bad")).toHaveCount(1);

  await tourist.solve(({ stage }) => stage === 3);
  const pick = page.getByRole("button", { name: "Ковырять замок" });
  await expect(pick).toContainText("20 раз, 95 с");
  await tourist.act("pick");
  await expect(pick).toContainText("19 раз, 90 с");
});
