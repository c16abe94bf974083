import type { Page } from "@playwright/test";
import { accessFaults, expectRussian, loopsOn } from "../support/audit";
import { button, expect, join, test, wireOf } from "../support/browser";
import { layoutFaults, resize, setDefaultFont, setInsets } from "../support/layout";
import { LEGS } from "../support/tour";

const LANGUAGES = ["ru", "en"];
/** Width, height and the browser's default font. */
const SIZES = [
  [320, 454, 16],
  [480, 270, 16],
  [412, 916, 24],
  [412, 916, 16],
  [1280, 720, 16],
];
/** The layouts between those, which the longer language alone is enough to try. */
const MORE_SIZES = [
  [568, 270, 16],
  [360, 640, 16],
  [916, 412, 16],
];
const BIG_SIZES = [
  [1024, 768, 16],
  [1280, 720, 16],
];
/** The notch and the home bar that some of those sizes have in Russian. */
const INSETS = {
  "412x916@16": { top: 47, bottom: 34 },
  "916x412@16": { left: 47, right: 47, bottom: 21 },
};
/** A folder for a picture of each screen at each size. */
const { MAZE32_SHOTS } = process.env;

async function wordsIn(language: string) {
  const load = async (name) => (await import(`../../client/text/${language}/${name}.ts`)).default;
  return {
    game: await load("game"),
    feedback: await load("feedback"),
    bigScreen: await load("big-screen"),
    party: await load("party"),
    setup: await load("setup"),
    expedition: await load("expedition/index"),
  };
}

/** The square that the maze is drawn in, and the largest of the things around it. */
const measureMaze = (page: Page) =>
  page.evaluate(() => {
    const { x, y, width, height } = document.querySelector(".maze").getBoundingClientRect();
    const others = [...document.querySelectorAll(".quest, .pad, .actions")].map((it) => it.getBoundingClientRect());
    const largest = Math.min(width, height) ** 2 > Math.max(...others.map((it) => it.width * it.height));
    return { place: [x, y, width, height].join(), largest };
  });

/** Walks one leg of the tour, and returns what is wrong on its screens. */
async function travel({ serve, open }, leg, language: string) {
  const faults = [];
  const mazePlaces = new Map();
  const visit = (server, { path = "/", ...device } = {}) =>
    open(server, {
      reducedMotion: "reduce",
      viewport: { width: 412, height: 916 },
      hasTouch: true,
      path: language === "ru" ? path : `${path}?lang=${language}`,
      ...device,
    });

  /** `each` runs at each size, for what would not last through them all. */
  async function see(
    page: Page,
    screen: string,
    landmark: string,
    { big = false, maze = false, each = undefined } = {},
  ) {
    for (const [width, height, font] of big ? BIG_SIZES : [...(language === "ru" ? MORE_SIZES : []), ...SIZES]) {
      const size = `${width}x${height}@${font}`;
      await setDefaultFont(page, font);
      await setInsets(page, language === "ru" ? INSETS[size] : undefined);
      await resize(page, width, height);
      await page.locator(landmark).first().waitFor();
      await each?.();
      const found = await layoutFaults(page);
      if (maze) {
        const { place, largest } = await measureMaze(page);
        if (!largest) found.push("the maze is not the largest thing");
        if (place !== (mazePlaces.get(size) ?? place)) found.push("the maze has moved");
        mazePlaces.set(size, place);
      }
      // Colours and roles are the same in every language and at every size.
      if (language === "ru" && height === (big ? 768 : 916) && font === 16) {
        found.push(...(await accessFaults(page)), ...(await loopsOn(page)));
        await expectRussian(page, /<img src=x>W+|W{63}|maze32[-.\w]*|\/setup|labirint|Kot's|<b>|IN ENGLISH/gi);
        await expect(page.locator("img:not(.sprite)")).toHaveCount(0);
      }
      faults.push(...found.map((fault) => `${screen}, ${language}, ${size}: ${fault}`));
      if (MAZE32_SHOTS) await page.screenshot({ path: `${MAZE32_SHOTS}/${language}-${size}-${screen}.png` });
    }
  }
  await leg({ serve, visit, see, words: await wordsIn(language) }).catch((error) => faults.push(error.stack));
  return faults;
}

// Each leg is run apart, because ten at once starve one another's connections on a small machine.
for (const leg of LEGS) {
  for (const language of LANGUAGES) {
    test(`every screen fits every size, with the longest names, and is accessible: ${leg.name}, ${language}`, async ({
      serve,
      open,
    }) => {
      expect((await travel({ serve, open }, leg, language)).join("\n")).toBe("");
    });
  }
}

test("the checks of a screen find each kind of planted fault", async ({ page }) => {
  await setInsets(page, { bottom: 34 });
  await page.setContent(`
    <meta name="viewport" content="viewport-fit=cover">
    <p style="font-size: 11px">tiny</p>
    <p style="position: fixed; bottom: 0; margin: 0">low</p>
    <p style="width: 20px; overflow: hidden">clipped</p>
    <p style="width: 20px; overflow-wrap: anywhere">broken</p>
    <p><b>hidden</b><i style="position: absolute; left: 0; padding: 9px 50px; background: red; pointer-events: none"></i></p>
    <p>one<b style="margin-left: -15px">other</b></p>
    <button style="width: 43px; height: 44px"></button>`);
  expect(await layoutFaults(page)).toEqual([
    '"tiny" is written in 11 px',
    '"low" is outside the safe area',
    '"clipped" is cut by p.',
    '"broken" is cut in two',
    '"hidden" is covered by i.',
    '"other" runs into "one"',
    "[button.] is only 43 × 44",
  ]);
  expect((await accessFaults(page)).join()).toContain("button-name");
});

test("the pixel font draws headings, but no digit, no «б» and no body text", async ({ serve, open }) => {
  const page = await open(await serve());
  await join(page);
  const facesFor = (text) => page.evaluate(async (it) => (await document.fonts.load("16px Tiny5", it)).length, text);
  expect([await facesFor("ЁжZ"), await facesFor("0123456789б")]).toEqual([2, 0]);
  await expect(button(page, "Старт")).toHaveCSS("font-family", /^Tiny5/);
  await expect(page.locator(".lesson p").first()).toHaveCSS("font-family", /^system-ui/);
});

test("in forced colours a chosen option differs from the others, and a button has an edge", async ({ serve, open }) => {
  const page = await open(await serve(), { forcedColors: "active" });
  await join(page);
  const fillOf = (name) => button(page, name).evaluate((it) => getComputedStyle(it).backgroundColor);
  expect(await fillOf("Классика")).not.toBe(await fillOf("Экспедиция"));
  await expect(button(page, "Экспедиция")).toHaveCSS("border-top-width", "1px");
});

test("on a plain-http origin a player's first load is two requests within 45 KiB, and a reload fetches no body", async ({
  serve,
  open,
}) => {
  const answers = [];
  const page = await open(await serve(), {
    async prepare(it) {
      // Playwright reports a revalidated file as 200; this event has the status on the wire.
      const session = await it.context().newCDPSession(it);
      session.on("Network.responseReceivedExtraInfo", (answer) => answer.statusCode === 101 || answers.push(answer));
      await session.send("Network.enable");
    },
  });
  await expect(button(page, "Играть")).toBeEnabled();
  expect(await page.evaluate(() => [isSecureContext, "randomUUID" in crypto])).toEqual([false, false]);
  expect(wireOf(page).requests.filter((url) => url.startsWith("http"))).toHaveLength(2);
  await expect.poll(() => answers.length).toBe(2);
  const lengths = answers.map(({ headers }) => Number(headers["Content-Length"] ?? headers["content-length"]));
  expect(lengths[0] + lengths[1]).toBeLessThanOrEqual(45 * 1024);

  await join(page);
  await expect.poll(() => answers.length, "a seat fetches the result, and what keeps the screen on").toBe(4);
  answers.length = 0;
  await page.reload();
  await expect(button(page, "Освободить место")).toBeVisible();
  await expect.poll(() => answers.map(({ statusCode }) => statusCode)).toEqual([304, 304, 304, 304]);
});
