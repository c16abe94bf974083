import type { Page } from "@playwright/test";
import { DUEL_TUNES } from "../../client/duel/tunes";
import english from "../../client/text/en/duel";
import russian from "../../client/text/ru/duel";
import { mapOf, markerOf } from "../support/big-screen";
import { button, expect, SCREENS, tapKey, test, watch } from "../support/browser";
import { plainAddress } from "../support/chromium";
import { startDuel } from "../support/duelling";
import { forbidCyrillic } from "../support/languages";

/**
 * Keeps every line that a toast or the ticker has shown, and for each vibration the words that stood on the screen
 * once the message that caused it had been dealt with.
 */
const RECORD = `
  window.shown = new Set();
  window.felt = [];
  const words = (selector) => [...document.querySelectorAll(selector)].map((it) => it.ariaLabel ?? it.textContent);
  new MutationObserver(() => words(".toast p, .ticker p").forEach((line) => shown.add(line)))
    .observe(document, { subtree: true, childList: true });
  navigator.vibrate = (buzz) => queueMicrotask(() => felt.push({ buzz, seen: words(".toast p, .duel-lane").join() }));`;

const record = (page: Page) => page.addInitScript(RECORD);
const shownOn = (page: Page) => page.evaluate<string>("[...shown].join('\\n')");

/** The tune has been played, with these words in view. */
async function expectNews(page: Page, tune: keyof typeof DUEL_TUNES, words: string) {
  const felt = () => page.evaluate("felt");
  await expect.poll(felt, tune).toContainEqual({ buzz: DUEL_TUNES[tune].buzz, seen: expect.stringContaining(words) });
}

/**
 * A late frame of the replay at ×8 covers two seconds of play, and the ticker keeps only its last three lines. With no
 * cooldown a fast machine plays four remarks in that time, so a deed is followed by this much silence.
 */
const SILENCE_MS = 2100;

const lane = (page: Page, slot: number) => page.locator(`.duel-lane.p${slot}`);
const use = (page: Page, name: string) => page.getByRole("button", { name });

test("a Duel is played with a theft, footsteps, a gust, a chase and a rocket, and replayed after a restart", async ({
  serve,
  open,
}) => {
  const server = await serve({ size: "48x24" });
  const still = { reducedMotion: "reduce", ...SCREENS.smallPhone } as const;
  const first = await open(server, { ...still, prepare: record });
  const second = await open(server, {
    ...still,
    path: "/?lang=en",
    prepare: (page) => Promise.all([record(page), forbidCyrillic(page)]),
  });
  const screen = await open(server, { ...SCREENS.laptop, reducedMotion: "reduce", prepare: record });
  await watch(screen);
  const [anya, borya] = await startDuel(server, [first, second], () =>
    expect(first.getByRole("region", { name: russian.card.title })).toContainText(russian.card.gust.use),
  );
  await expect(lane(first, 2)).toHaveAccessibleName("Соперник: без ключа");
  await expect(use(first, "Ракета")).toBeDisabled();

  await test.step("a spark is kept, and a rival behind the walls is heard", async () => {
    await anya.visit("spark");
    await expectNews(first, "spark", russian.news.spark.fact);
    await server.clock.pass(SILENCE_MS);
    await expect(use(first, "Ракета")).toBeEnabled();
    await expect(use(first, "Вихрь")).toBeDisabled();
    await expect(screen.locator(".player-card.p1").getByRole("img", { name: russian.race.spark })).toBeVisible();
    await borya.prowl(async () => /шаги: \S+$/.test(await lane(first, 2).getAttribute("aria-label")));
    await expectNews(first, "footfall", "шаги: ");
    await expect(lane(first, 2)).toHaveAccessibleName("Соперник: без ключа");
  });

  await test.step("the rival's key and door are news, which outlasts a reload", async () => {
    await borya.stealAndHide();
    await borya.fetchKey();
    await expectNews(first, "rivalKey", russian.news.rival_key.fact);
    await borya.visit("exit", 2, 1);
    await expectNews(first, "siren", russian.news.rival_door.fact);
    await expectNews(first, "heartbeat", "Соперник: у двери!");
    await expectNews(second, "homeStretch", english.news.ownDoor.fact);
    await server.clock.pass(SILENCE_MS);
    await first.reload();
    await expect(lane(first, 2)).toHaveAccessibleName("Соперник: у двери!, корона лидера");
    await expect(lane(first, 2)).toHaveCSS("background-color", "rgb(163, 36, 63)");
    await expect(screen.locator(".player-card.p2").getByRole("img", { name: russian.race.crown })).toBeVisible();
  });

  await test.step("a gust by its button takes the leader's key, and nobody is said to have dropped it", async () => {
    await use(first, "Вихрь").tap();
    await expectNews(first, "gust", russian.news.gust.fact);
    await expectNews(second, "gusted", english.news.gusted.fact);
    await expect(second.getByRole("heading", { name: english.goal })).toBeVisible();
    await expect(lane(first, 2)).toHaveAccessibleName(/без ключа/);
    await expect.poll(() => shownOn(screen)).toContain(`Аня ${russian.remarks.gust.fact}`);
    expect(await shownOn(screen)).not.toContain("бросает свой ключ");
    expect((await shownOn(second)).match(/Key dropped/g), "the one that was hidden").toHaveLength(1);
    await server.clock.pass(SILENCE_MS);
  });

  await test.step("the owner of a bare stand gives chase on foot, and then flies by a key", async () => {
    await anya.visit("spark");
    await anya.visit("stand", 1);
    await expectNews(first, "chase", russian.news.stand_bare.fact);
    await expectNews(second, "snigger", english.news.theft_worked.fact);
    await server.clock.pass(SILENCE_MS);
    await expect(first.getByRole("img", { name: /^Цель: / })).toBeVisible();
    await expect(lane(second, 1)).toHaveAccessibleName(/hunting/);
    await expect(use(first, "Ракета")).toContainText(russian.onFoot);
    await expect(use(first, "Ракета")).toBeDisabled();
    await anya.fetchKey();
    await tapKey(first, "Digit1");
    await expectNews(first, "rocket", russian.news.rocket.fact);
    await server.clock.pass(SILENCE_MS);
    await expect(mapOf(screen).locator(".flown.p1")).toHaveCount(1);
  });

  await anya.escape();
  await expect(first.getByText("Победа!")).toBeVisible();
  await expect(second.getByText("Defeat")).toBeVisible();
  const { x, y } = (await anya.look()).player(1);
  for (const page of [first, second]) await page.goto("about:blank");
  await screen.goto("about:blank");

  const restarted = await server.restart();
  try {
    await screen.goto(plainAddress(restarted.url, "/history"));
    await screen.getByRole("link", { name: /Дуэль.*1 кража, 2 трюка/ }).click();
    for (const speed of [2, 4]) await button(screen, `Скорость ×${speed}`).click();
    await expect(screen.getByRole("heading", { name: "Побеждает Аня" })).toBeVisible({ timeout: 120_000 });
    await expect(screen.getByRole("row", { name: russian.spent })).toHaveText(`${russian.spent}1 / 10 / 0`);
    await expect(markerOf(screen, 1)).toHaveAttribute("data-at", `${x},${y}`);
    await expect(mapOf(screen).locator(".flown.p1")).toHaveCount(1);
    await expect(screen.getByRole("img", { name: russian.race.crown })).toBeVisible();
    const told = await shownOn(screen);
    for (const { fact } of Object.values(russian.remarks)) expect(told).toContain(fact);
  } finally {
    await restarted.stop();
  }
});
