// Playing through the page. `test` gives each test `serve` and `open`, and tidies up after both.
import { test as base, expect, type Browser, type BrowserContextOptions, type Page } from "@playwright/test";
import { TUNING } from "../../modules/tuning";
import { plainAddress } from "./chromium";
import { Client } from "./client";
import { paintFewFrames } from "./few-frames";
import { wordsOn } from "./languages";
import { clockOf, followClock } from "./page-clock";
import { startServer } from "./server";

export { expect };

const handheld = (width: number, height: number) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export const SCREENS = {
  phone: handheld(412, 916),
  smallPhone: handheld(360, 640),
  phoneOnSide: handheld(916, 412),
  smallPhoneOnSide: handheld(640, 360),
  tablet: handheld(768, 1024),
  laptop: { viewport: { width: 1024, height: 768 } },
  desktop: { viewport: { width: 1920, height: 1080 } },
} satisfies Record<string, BrowserContextOptions>;

export const KEY_OF = { n: "ArrowUp", e: "ArrowRight", s: "ArrowDown", w: "ArrowLeft" };

const wires = new WeakMap();

/** What a page has `sent` and `received` on its sockets, the `requests` it has made, and its uncaught `errors`. */
export const wireOf = (page: Page) => wires.get(page);

function record(page: Page) {
  const wire = { sent: [], received: [], requests: [], errors: [], wake: () => undefined };
  page.on("pageerror", (error) => wire.errors.push(error.message));
  page.on("request", (request) => wire.requests.push(request.url()));
  page.on("websocket", (socket) => {
    wire.requests.push(socket.url());
    socket.on("framesent", ({ payload }) => wire.sent.push(JSON.parse(String(payload))));
    socket.on("framereceived", ({ payload }) => {
      wire.received.push(JSON.parse(String(payload)));
      wire.wake();
    });
  });
  wires.set(page, wire);
}

export interface Visit extends BrowserContextOptions {
  path?: string;
  /** Slows the page's animation, to spare the processor. */
  fewFrames?: boolean;
  /** Runs before the page is loaded. */
  prepare?: (page: Page) => unknown;
}

/** Opens the page on a device of its own (a phone, unless another screen is given) at a plain-http address. */
export async function openPage(browser: Browser, { url, clock = undefined }, visit: Visit = {}) {
  const { path, prepare, fewFrames, ...device } = visit;
  const context = await browser.newContext({ ...(device.viewport ? {} : SCREENS.phone), ...device });
  if (clock) await followClock(context, clock);
  if (fewFrames) await context.addInitScript(paintFewFrames);
  const page = await context.newPage();
  record(page);
  await page.addInitScript(`addEventListener("pageshow", (event) => (window.restored = event.persisted))`);
  await prepare?.(page);
  await page.goto(plainAddress(url, path));
  return page;
}

export const test = base.extend<{
  /** Starts a server: small, with a fixed seed and no cooldown, unless the options say otherwise. */
  serve: (options?: object) => ReturnType<typeof startServer>;
  /** `openPage`. The test fails if the page throws, or asks anything of another host. */
  open: (server: { url: string }, visit?: Visit) => Promise<Page>;
  /** For every page of a project. */
  fewFrames: boolean;
}>({
  fewFrames: [false, { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const servers = [];
    await use(async (options) => {
      const server = await startServer({ seed: 1, size: "16x12", cooldown: 0, ...options });
      servers.push(server);
      return server;
    });
    for (const server of servers) await server.stop();
  },
  open: async ({ browser, fewFrames }, use) => {
    const pages: Page[] = [];
    await use(async (server, visit) => {
      const page = await openPage(browser, server, { fewFrames, ...visit });
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
    for (const { errors, requests } of pages.map(wireOf)) {
      expect(errors).toEqual([]);
      expect(requests.filter((url) => !/^((blob:)?http|ws):\/\/maze32\.test:|^data:/.test(url))).toEqual([]);
    }
  },
});

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Waits, as a person does, until a new screen or a button just pressed takes presses. `click` and `tap` do it themselves. */
export const settled = (page: Page) => page.locator("[data-blocked]").first().waitFor({ state: "detached" });

/** The player's canvas. */
export const maze = (page: Page) => page.getByRole("img", { name: wordsOn(page).running.maze("") });

/** Sits down, under the suggested name unless one is given. */
export async function join(page: Page, name?: string) {
  if (name) await page.getByLabel(wordsOn(page).welcome.name).fill(name);
  await button(page, wordsOn(page).welcome.play).click();
  await button(page, wordsOn(page).lobby.leave).waitFor();
}

export async function watch(page: Page) {
  await button(page, wordsOn(page).welcome.watch).click();
  await page.getByLabel(wordsOn(page).welcome.name).waitFor({ state: "detached" });
}

/** Player 1 starts, the countdown is skipped, and every page given reaches the maze. */
export async function start(first: Page, ...others: Page[]) {
  await button(first, wordsOn(first).lobby.start).click();
  await clockOf(first)?.pass(TUNING.countdownMs);
  for (const page of [first, ...others]) await maze(page).waitFor({ state: "attached" });
}

export async function giveUp(page: Page) {
  await button(page, "Сдаться").click();
  await button(page, "Да, сдаюсь").click();
}

/**
 * Goes back to a page that the back-forward cache has kept, and fails if it was loaded anew. Playwright's own `goBack`
 * waits for a load, which such a page never has.
 */
export async function backToCached(page: Page) {
  await page.evaluate(() => history.back());
  await expect.poll(() => page.evaluate("window.restored").catch(() => undefined)).toBe(true);
}

/** Presses and releases a key in one task: on a busy machine a real press can last long enough to be a hold. */
export function tapKey(page: Page, code: string, key = code) {
  return page.evaluate(
    (init) => ["keydown", "keyup"].forEach((type) => document.body.dispatchEvent(new KeyboardEvent(type, init))),
    { code, key, bubbles: true, cancelable: true },
  );
}

/** The answer to the first move that the page sends from the `from`th of its messages on. */
function answerToMove({ sent, received }, from: number) {
  const moves = sent.slice(from).filter(({ t }) => t === "move");
  const answers = ({ t, ack, seq, code }) =>
    moves.some((move) => (t === "view" ? ack : t === "error" && code !== "cooldown" && seq) === move.seq);
  return received.slice(-40).find(answers);
}

/** Walks a route by the keyboard, a step at a time, and returns the last view. */
export async function walk(page: Page, route: Iterable<string>) {
  const wire = wireOf(page);
  let answer;
  for (const dir of route) {
    const from = wire.sent.length;
    await tapKey(page, KEY_OF[dir]);
    const deadline = Date.now() + 30_000;
    while (!(answer = answerToMove(wire, from))) {
      if (Date.now() > deadline) throw new Error(`A step ${dir} was not answered.`);
      await new Promise((resolve) => {
        wire.wake = resolve;
        setTimeout(resolve, 200);
      });
    }
    if (answer.t === "error") throw new Error(`A step ${dir} was refused: ${answer.code}`);
  }
  return answer;
}

/** The page plays as Player 1 against a protocol client, with another watching. Returns once the maze shows. */
export async function duel(page: Page, server) {
  await join(page, "Аня");
  const [rival, observer] = [await Client.player(server, "Боря"), await Client.observer(server)];
  await start(page);
  return { rival, observer, map: await observer.next("map") };
}

/** Real touch events, which Playwright's own API has only for taps. */
export async function fingerOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    down: (x: number, y: number) => touch("touchStart", { x, y }),
    move: (x: number, y: number) => touch("touchMove", { x, y }),
    up: () => touch("touchEnd"),
  };
}
