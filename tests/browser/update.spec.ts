import { button, duel, expect, giveUp, maze, test, wireOf } from "../support/browser";

/** From now on the server's document names another build's script, but only to the page that asks: a reload gets the old one. */
async function pretendUpdate(page) {
  const seen = { looks: 0, loads: 0 };
  page.on("load", () => seen.loads++);
  await page.route(
    (url) => url.pathname === "/",
    async (route) => {
      if (route.request().isNavigationRequest()) return route.continue();
      await route.fulfill({ contentType: "text/html", body: `<script src="/assets/index-00000000.js"></script>` });
      seen.looks++;
    },
  );
  return seen;
}

/** The page closes its socket and opens another, as when a phone is locked and unlocked. */
async function reconnect(page) {
  const welcomes = () => wireOf(page).received.filter(({ t }) => t === "welcome").length;
  const before = welcomes();
  await page.evaluate(() => ["freeze", "visibilitychange"].forEach((type) => document.dispatchEvent(new Event(type))));
  await expect.poll(welcomes).toBeGreaterThan(before);
}

test("a tab left open across an update reloads by itself, after its match, and only once", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server, { prepare: (it) => it.clock.install() });
  await duel(page, server);
  const answered = page.waitForResponse((response) => new URL(response.url()).pathname === "/");
  await reconnect(page);
  await answered;

  const seen = await pretendUpdate(page);
  await reconnect(page);
  await expect.poll(() => seen.looks).toBe(1);
  await page.clock.runFor(2000);
  await expect(maze(page)).toBeVisible();
  expect(seen.loads).toBe(0);

  await giveUp(page);
  await expect.poll(() => seen.loads).toBe(1);
  await expect(page.getByText("Вы сдались.")).toBeVisible();
  await expect(button(page, "Реванш")).toBeVisible();
  await reconnect(page);
  await expect.poll(() => seen.looks).toBe(2);
  await page.clock.runFor(2000);
  await button(page, "В лобби").click();
  await expect(button(page, "Освободить место")).toBeVisible();
  expect(seen.loads).toBe(1);
});

test("a page whose chunk is gone reloads by itself", async ({ serve, open }) => {
  const page = await open(await serve(), { path: "/history" });
  await expect(page.getByText("Здесь пока пусто.")).toBeVisible();
  const seen = await pretendUpdate(page);
  await page.route("**/text-en-game-*", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.getByTitle("In English").click();
  await expect(page.getByText("Nothing here yet.")).toBeVisible();
  expect(seen).toEqual({ looks: 1, loads: 1 });
});
