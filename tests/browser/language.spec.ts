import { expectAccessible, expectToFit } from "../support/audit";
import { button, duel, expect, giveUp, join, SCREENS, start, test, walk, watch, wireOf } from "../support/browser";
import { startMatch } from "../support/client";
import { forbidCyrillic, inEnglish } from "../support/languages";
import { winningRoute } from "../support/route";
import { firstBoot, HOME } from "../support/wifi";

const fetched = (page) => wireOf(page).requests.filter((url) => url.startsWith("http"));

test("a match in two languages: the English player, audience, result, replay and history show no Russian", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const [ann, borya] = [await open(server, inEnglish()), await open(server)];
  const screen = await open(server, { ...SCREENS.laptop, ...inEnglish() });
  await button(ann, "Another name").click();
  await join(ann);
  await button(ann, "Invite").click();
  await button(ann, "Close").click();
  await join(borya, "Боря");
  await watch(screen);
  await start(ann, borya);
  await button(ann, "Give up").click();
  await button(ann, "Keep running").click();
  const map = () => wireOf(screen).received.findLast(({ t }) => t === "map");
  await expect.poll(map).toBeDefined();
  await walk(ann, winningRoute(map(), 1));

  await expect(ann.getByText("You win!")).toBeVisible();
  await expect(borya.getByText("Поражение")).toBeVisible();
  await expect(screen.getByRole("heading", { name: / wins$/ })).toBeVisible();
  await button(ann, "Watch the replay").click();
  await ann.getByRole("slider").press("End");
  await expect(ann.getByRole("log")).toContainText("opens the door!");

  await screen.goto(new URL("/history", screen.url()).href);
  await expect(screen.getByText("#1, Classic 16×12")).toBeVisible();
  await expect(screen.getByText("1 match")).toBeVisible();
  await expect(screen.getByTitle("По-русски")).toBeVisible();
});

test("setup is English from a wrong password to success", async ({ open }) => {
  const server = await firstBoot();
  try {
    const page = await open(server, inEnglish("/setup"));
    await expect(page.getByTitle("По-русски")).toBeVisible();
    await page.getByRole("button", { name: "strong signal Дом needs a password" }).click();
    await page.getByLabel("Network password").fill("mistyped-word");
    await page.getByLabel("Choose a PIN").fill(HOME.pin);
    await button(page, "Connect").click();
    await expect(page.getByText("The password seems to be wrong")).toBeVisible();
    await button(page, "Try again").click();
    await page.getByLabel("Network password").fill(HOME.password);
    await button(page, "Connect").click();
    await expect(page.getByRole("heading", { name: "Done!" })).toBeVisible();
  } finally {
    await server.stop();
  }
});

test("Russian comes first; English is one press away, remembered, and costs one request", async ({ serve, open }) => {
  const server = await serve();
  const russian = await open(server, { locale: "ru-RU" });
  await expect(russian.getByTitle("In English")).toHaveText("EN");

  const page = await open(server, { ...SCREENS.smallPhone, locale: "de-DE" });
  await expect(page).toHaveTitle("Лабиринт 32");
  await expect(page.getByTitle("In English")).toHaveText("In English");
  await expectToFit(page);
  await page.getByTitle("In English").click();
  await expect(page).toHaveTitle("Maze 32");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.getByLabel("Your name")).toHaveValue(/^[a-z ]+$/i);
  await expectAccessible(page);

  await forbidCyrillic(page);
  wireOf(page).requests.length = 0;
  await page.reload();
  await expect(button(page, "Play")).toBeEnabled();
  expect(fetched(page)).toHaveLength(3);
  const english = await page.evaluate(() => performance.getEntriesByType("resource").at(-1).toJSON());
  expect(english.name).toContain("/assets/text-en-game-");
});

test("the switch rewords lines already in the ticker, and outlasts the address's choice", async ({ serve, open }) => {
  const server = await serve();
  const screen = await open(server, { ...SCREENS.laptop, path: "/?lang=en" });
  await watch(screen);
  await startMatch(server);
  await expect(screen.getByRole("log")).toContainText("And they're off!");
  await screen.getByTitle("По-русски").click();
  await expect(screen.getByRole("log")).toContainText("Гонка началась!");
  await screen.reload();
  await expect(screen.getByTitle("In English")).toBeVisible();
});

test("a match needs neither a translation nor its comments to have come", async ({ serve, open }) => {
  const server = await serve();
  let release;
  const late = new Promise((resolve) => (release = resolve));
  const page = await open(server, {
    async prepare(it) {
      await it.addInitScript(() => localStorage.setItem("maze32.language", "en"));
      await it.route("**/text-en-*", (route) => route.abort());
      await it.route("**/screens-feedback-*", (route) => late.then(() => route.continue()));
    },
  });
  const { map } = await duel(page, server);
  await walk(page, winningRoute(map, 1).slice(0, 3));
  await giveUp(page);
  release();
  await expect(page.getByText("Вы сдались.")).toBeVisible();
});

test("the page asks not to be translated, since a translator's copy of a line would go stale", async ({
  serve,
  open,
}) => {
  const page = await open(await serve());
  await join(page);
  await expect(page.locator("meta[name=google]")).toHaveAttribute("content", "notranslate");
  expect(await page.locator("body, body *:not(svg, svg *)").evaluateAll((all) => all.some((it) => it.translate))).toBe(
    false,
  );
});
