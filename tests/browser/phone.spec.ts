// What a phone or a browser does by itself, and the page has to live with.
import type { Page } from "@playwright/test";
import { backToCached, button, expect, join, maze, settled, test } from "../support/browser";
import { Client } from "../support/client";
import { lendSenses } from "../support/senses";

const scaleOf = (page: Page) => page.evaluate(() => visualViewport.scale);

/** Moves two fingers, in the middle of the screen, from one distance apart to another. */
async function pinch(page: Page, from: number, to: number) {
  const session = await page.context().newCDPSession(page);
  const scale = await scaleOf(page);
  const touch = (type: string, span?: number) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: span
        ? [-1, 1].map((side, id) => ({ id, x: (206 + (side * span) / 2) / scale, y: 300 / scale }))
        : [],
    });
  await touch("touchStart", from);
  for (let step = 1; step <= 8; step++) await touch("touchMove", from + ((to - from) * step) / 8);
  await touch("touchEnd");
}

async function zoomIn(page: Page) {
  await settled(page);
  await pinch(page, 60, 360);
  await expect.poll(() => scaleOf(page)).toBeGreaterThan(2);
}

async function startZoomedIn(page: Page, server) {
  await join(page, "Аня");
  const rival = await Client.player(server, "Боря");
  await zoomIn(page);
  await button(page, "Старт").press("Enter");
  await rival.skipTo("view");
  await maze(page).waitFor();
  return rival;
}

test("a race starts zoomed out, and the result can be zoomed again", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server);
  const rival = await startZoomedIn(page, server);
  await expect.poll(() => scaleOf(page)).toBe(1);
  rival.command({ t: "resign" });
  await page.locator(".result").waitFor();
  await zoomIn(page);
});

test("where the browser keeps the zoom, a pinch in the race undoes it but never adds to it", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const page = await open(server);
  // As with "Force enable zoom": what the page asks of the viewport has no effect.
  await page.evaluate(() => Object.defineProperty(document.querySelector("[name=viewport]"), "content", { set() {} }));
  await startZoomedIn(page, server);
  expect(await scaleOf(page)).toBeGreaterThan(2);
  await expect.poll(() => pinch(page, 380, 30).then(() => scaleOf(page))).toBe(1);
  await expect(page.locator(".running")).toHaveCSS("touch-action", "none");
});

test("the back gesture does not leave a countdown", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server);
  await join(page, "Аня");
  const rival = await Client.player(server, "Боря");
  await server.clock.hold(async () => {
    await button(page, "Старт").click();
    await page.locator(".countdown").waitFor();
    await page.goBack();
    await expect(page.locator(".countdown")).toBeVisible();
  });
  await rival.skipTo("view");
  await expect(maze(page)).toBeVisible();
});

test("a page from the back-forward cache takes the language and the mute that were chosen meanwhile", async ({
  serve,
  open,
}) => {
  const page = await open(await serve());
  await page.getByRole("link", { name: "История матчей" }).click();
  await page.waitForURL(/history/);
  await page.getByRole("button", { name: "In English" }).click();
  await page.evaluate(() => localStorage.setItem("maze32.muted", "1"));
  await backToCached(page);
  await expect(button(page, "Turn sound on")).toBeVisible();
});

test("sending a form puts the on-screen keyboard away, since it would hide the answer", async ({ serve, open }) => {
  const server = await serve();
  await Client.player(server, "Аня");
  const page = await open(server);
  const field = page.getByLabel("Ваше имя");
  await expect(button(page, "Играть")).toBeEnabled();
  await field.fill("Аня");
  await field.press("Enter");
  await expect(page.getByRole("status")).toContainText("Это имя уже занято");
  await expect(field).not.toBeFocused();
});

test("a long press on a picture offers no picture to save", async ({ serve, open }) => {
  const page = await open(await serve());
  await join(page);
  const { x, y, width, height } = await page.locator(".seat .sprite").last().boundingBox();
  const pressed = await page.evaluate(
    ([x, y]) => document.elementFromPoint(x, y).localName,
    [x + width / 2, y + height / 2],
  );
  expect(pressed).toBe("div");
});

/** A phone on plain http, which has no wake lock. */
const withoutWakeLock = (vendor: string) => ({
  async prepare(page: Page) {
    await lendSenses(page);
    await page.addInitScript((value) => {
      delete navigator.wakeLock;
      Object.defineProperty(navigator, "vendor", { value });
    }, vendor);
  },
});

const playingVideo = (page: Page) =>
  page.waitForFunction(() => [...document.querySelectorAll("video")].find((it) => !it.paused && it.readyState > 1));

test("the video that keeps the screen on is muted, and plays again when the system pauses it", async ({
  serve,
  open,
}) => {
  const page = await open(await serve(), withoutWakeLock("Google Inc."));
  await join(page);
  const video = await playingVideo(page);
  expect(await video.evaluate((it) => it.muted)).toBe(true);
  // Chromium keeps the screen on for a muted video only while it is large and in view.
  expect(await page.locator("video").boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await video.evaluate((it) => it.pause());
  await playingVideo(page);
});

test("Safari stays awake only for a sound track, so there it is mixed with the phone's music", async ({
  serve,
  open,
}) => {
  const page = await open(await serve(), withoutWakeLock("Apple Computer, Inc."));
  await join(page);
  const video = await playingVideo(page);
  expect(await video.evaluate((it) => [it.captureStream().getAudioTracks().length, it.muted])).toEqual([1, false]);
  expect(await page.evaluate("navigator.audioSession.type")).toBe("ambient");
});
