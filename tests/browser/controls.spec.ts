import type { Page } from "@playwright/test";
import words from "../../client/text/ru/game";
import { button, duel, expect, fingerOn, KEY_OF, maze, SCREENS, tapKey, test, walk, wireOf } from "../support/browser";
import { BACK, longestCorridor } from "../support/corridor";
import { findRoute, thingOf } from "../support/route";

const WASD = { n: "KeyW", e: "KeyD", s: "KeyS", w: "KeyA" };
const SWIPE = { n: [0, -60], e: [60, 0], s: [0, 60], w: [-60, 0] };

const commands = (page: Page, type = "move") => wireOf(page).sent.filter(({ t }) => t === type);

/** No press then lasts long enough to be held, and a run takes its next step only when `time` is moved on. */
const withClockInHand = {
  prepare: (page: Page) => page.addInitScript("window.time = 0; performance.now = () => time"),
};

/** Every way to hold a direction, as real input. Each returns the way to let go. */
async function inputsOf(page: Page) {
  const finger = await fingerOn(page);
  const key = (codes) => async (dir) => {
    await page.keyboard.down(codes[dir]);
    return () => page.keyboard.up(codes[dir]);
  };
  return {
    arrows: key(KEY_OF),
    wasd: key(WASD),
    async swipe(dir) {
      await finger.down(200, 400);
      await finger.move(200 + SWIPE[dir][0], 400 + SWIPE[dir][1]);
      return finger.up;
    },
    async pad(dir) {
      const { x, y, width, height } = await button(page, `На ${words.bearings[dir]}`).boundingBox();
      await finger.down(x + width / 2, y + height / 2);
      return finger.up;
    },
  };
}

test("arrows, WASD, swipes and the pad send equal commands", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server, withClockInHand);
  await duel(page, server);
  for (const [name, hold] of Object.entries(await inputsOf(page))) {
    const before = commands(page).length;
    for (const [index, dir] of [..."nesw"].entries()) {
      const release = await hold(dir);
      await expect.poll(() => commands(page).length).toBe(before + index + 1);
      await release();
      // Leaving the window ends the run that a swipe has begun.
      await page.evaluate("dispatchEvent(new Event('blur')); time += 1000");
    }
    const sent = commands(page).map(({ seq, ...command }) => command);
    expect(sent.slice(before), name).toEqual([..."nesw"].map((dir) => ({ v: 1, t: "move", dir, hold: true })));
  }
});

test("only the main mouse button steers, and no menu opens over a race", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server, { ...SCREENS.laptop, ...withClockInHand });
  await duel(page, server);
  await page.evaluate(`window.menus = 0; addEventListener("contextmenu", (it) => (menus += !it.defaultPrevented))`);
  const dragWith = async (button, dir) => {
    await page.mouse.move(500, 400);
    await page.mouse.down({ button });
    await page.mouse.move(500 + SWIPE[dir][0], 400 + SWIPE[dir][1]);
    await page.mouse.up({ button });
  };
  await dragWith("right", "n");
  await dragWith("middle", "s");
  await dragWith("left", "e");
  await expect.poll(() => commands(page).map(({ dir }) => dir)).toEqual(["e"]);
  expect(await page.evaluate("menus")).toBe(0);
});

test("the number pad's arrows steer", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server);
  await duel(page, server);
  await tapKey(page, "Numpad8", "ArrowUp");
  await expect.poll(() => commands(page)).toMatchObject([{ dir: "n" }]);
});

test("a held key or pad, and a swipe, follow a corridor round its bends and stop at its end", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const page = await open(server);
  const { map, observer } = await duel(page, server);
  const { from, to, dir, back, length } = longestCorridor(map);
  expect(length, "it bends").toBeGreaterThan(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
  await walk(page, findRoute(map, map.players[0], from, map.things));
  const before = commands(page).length;
  for (const [index, [name, hold]] of Object.entries(await inputsOf(page)).entries()) {
    const [way, end] = index % 2 ? [back, from] : [dir, to];
    const release = await hold(way);
    if (name === "swipe") await release();
    await expect.poll(() => observer.last("patch")?.players[0], name).toMatchObject(end);
    if (name !== "swipe") await release();
  }
  expect(commands(page).length - before).toBe(4 * length);
});

test("a tap on the maze stops a swiped run", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server, withClockInHand);
  const { map } = await duel(page, server);
  const { from, dir } = longestCorridor(map);
  for (const step of findRoute(map, map.players[0], from, map.things)) {
    await walk(page, step);
    await page.evaluate("time += 1000");
  }
  const before = commands(page).length;
  const lift = await (await inputsOf(page)).swipe(dir);
  await lift();
  await page.evaluate("time += 1000");
  await expect.poll(() => commands(page).length).toBe(before + 2);
  await maze(page).tap();
  await page.evaluate("time += 1000");
  await page.waitForTimeout(200);
  expect(commands(page)).toHaveLength(before + 2);
});

test("the key is dropped by a labelled button and by the space bar", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server);
  const { map } = await duel(page, server);
  const drop = page.getByRole("button", { name: "Бросить ключ" });
  await expect(drop).toBeDisabled();
  const route = findRoute(map, map.players[0], thingOf(map, "key", 1), [thingOf(map, "key", 2)]);
  await walk(page, route);
  await drop.tap();
  await expect(page.getByText("Лапы пусты")).toBeVisible();
  await walk(page, [BACK[route.at(-1)], route.at(-1)]);
  await expect(page.getByText("Свой ключ", { exact: true })).toBeVisible();
  await page.keyboard.press("Space");
  await expect(page.getByText("Лапы пусты")).toBeVisible();
  expect(commands(page, "drop")).toHaveLength(2);
});

test("ц on a Russian layout moves north, but not while typing a name", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server);
  const field = page.getByLabel("Ваше имя");
  await field.fill("");
  await field.pressSequentially("wasd ц");
  await expect(field).toHaveValue("wasd ц");
  await duel(page, server);
  expect(commands(page)).toEqual([]);
  await tapKey(page, "KeyW", "ц");
  await expect.poll(() => commands(page)).toMatchObject([{ dir: "n" }]);
});

test("long swipes from the top and the left, and the back gesture, only move the player", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server, withClockInHand);
  await duel(page, server);
  const finger = await fingerOn(page);
  for (const [x, y, dx, dy] of [
    [120, 2, 0, 80],
    [1, 450, 40, 0],
  ]) {
    await finger.down(x, y);
    for (let step = 1; step <= 10; step++) await finger.move(x + dx * step, y + dy * step);
    await finger.up();
    await page.evaluate("dispatchEvent(new Event('blur')); time += 1000");
  }
  await expect.poll(() => [...new Set(commands(page).map(({ dir }) => dir))]).toEqual(["s", "e"]);
  await page.goBack();
  await expect(maze(page)).toBeVisible();
  // The document, its script and the two chunks that come with a seat, each once: nothing was loaded again.
  expect(wireOf(page).requests.filter((url) => url.startsWith("http"))).toHaveLength(4);
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
});
