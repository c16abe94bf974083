import type { Page } from "@playwright/test";
import { clock } from "../../client/text/format";
import words from "../../client/text/ru/game";
import { button, duel, expect, maze, test, walk } from "../support/browser";
import { Client } from "../support/client";
import { BACK } from "../support/corridor";
import { findRoute, thingOf, wallReader } from "../support/route";

const picture = (page: Page) => maze(page).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
const width = (page: Page) => maze(page).evaluate((canvas: HTMLCanvasElement) => canvas.width);

/** A cell with nothing that moves in sight, entered from the west so that the hero faces as on a fresh page. */
function quietCellFarFrom(map, start) {
  const walled = wallReader(map);
  const restless = [map.players[1], start, ...map.things.filter(({ kind }) => kind === "key" || kind === "vision")];
  const cells = Array.from({ length: map.width * map.height }, (_, at) => ({
    x: at % map.width,
    y: Math.floor(at / map.width),
  }));
  return cells.find(
    ({ x, y }) => !walled(x, y, "w") && restless.every((it) => Math.max(Math.abs(it.x - x), Math.abs(it.y - y)) > 4),
  );
}

test("cells that left the view are gone: after a walk the page draws what a fresh page draws", async ({
  serve,
  open,
}) => {
  const server = await serve({ size: "48x24" });
  const page = await open(server);
  const { map } = await duel(page, server);
  const atStart = await picture(page);
  const cell = quietCellFarFrom(map, map.players[0]);
  const route = findRoute(map, map.players[0], { ...cell, x: cell.x - 1 }, map.things);
  await walk(page, [...route, "e"]);

  let walked;
  const still = async () => walked === (walked = await picture(page));
  await expect.poll(still, { intervals: [1000] }).toBe(true);
  const elements = await page.locator(".maze *").count();
  expect(walked).not.toBe(atStart);
  await page.reload();
  await expect.poll(async () => (await picture(page)) === walked).toBe(true);
  await expect(page.locator(".maze *")).toHaveCount(elements);
});

test("regions, vision, the compass, a locked exit and the hand are each told in words", async ({ serve, open }) => {
  const server = await serve({ size: "24x12" });
  const page = await open(server);
  const { map, rival } = await duel(page, server);
  let here = map.players[0];
  const visit = (thing) => {
    const route = findRoute(map, here, thing, map.things);
    here = thing;
    return walk(page, route);
  };
  await expect(page.getByText("Лапы пусты")).toBeVisible();
  const narrow = await width(page);

  const { region } = await visit(thingOf(map, "vision"));
  await expect(page.getByText(`Ключ: ${words.regions[region]}`)).toBeVisible();
  await expect(page.getByText("Ходов: 10")).toBeVisible();
  await expect.poll(() => width(page)).toBeGreaterThan(1.7 * narrow);

  const { hint } = await visit(thingOf(map, "compass"));
  await expect(page.getByText(`Выход: ${words.bearings[hint]}`)).toBeVisible();

  await visit(thingOf(map, "exit", 1));
  await expect(page.getByRole("status")).toContainText("Заперто");

  await visit(thingOf(map, "key", 2));
  await expect(page.getByText("Чужой ключ", { exact: true })).toBeVisible();
  await rival.walk(findRoute(map, map.players[1], here, map.things));
  await expect(page.getByRole("status")).toContainText(/Ключ отобрали|вернули ключ/);
});

test("the clock stands still in a pause, and it and the last compass bearing outlast a walk and a reload", async ({
  serve,
  open,
}) => {
  const server = await serve({ size: "24x12" });
  const page = await open(server, { prepare: (it) => it.clock.install() });
  const { map, rival, observer } = await duel(page, server);
  const route = findRoute(map, map.players[0], thingOf(map, "compass"), map.things);
  const { hint } = await walk(page, route);
  await walk(page, [BACK[route.at(-1)]]);
  const time = page.locator("header time");
  await expect(time).not.toHaveText("0:00");

  await rival.close();
  const { elapsed } = await observer.next("lobby", ({ phase }) => phase === "paused");
  await expect(page.getByText("Пауза")).toBeVisible();
  await page.clock.runFor(4000);
  for (const reloaded of [false, true]) {
    if (reloaded) await page.reload();
    await expect(time).toHaveText(clock(elapsed));
    await expect(page.getByRole("img", { name: `Выход был: ${words.bearings[hint]}` })).toBeVisible();
  }
  await Client.hello(server, rival.token);
  await expect(time).not.toHaveText(clock(elapsed));
});

test("a player is told of a theft, and of a key handed back, only when there was one", async ({ serve, open }) => {
  const server = await serve({ size: "24x12" });
  const page = await open(server);
  const { map, rival } = await duel(page, server);
  const [own, other] = [thingOf(map, "key", 1), thingOf(map, "key", 2)];
  const toast = page.getByRole("status");

  // With a key in hand the rival cannot take another, and only stands on it.
  await rival.walk([...findRoute(map, map.players[1], other, [own]), ...findRoute(map, other, own)]);
  await walk(page, findRoute(map, map.players[0], own, [other]));
  await expect(toast).toContainText("Встреча!");

  // The stand is bare by the player's own doing, and a new tab remembers nothing of that.
  const away = findRoute(map, own, other);
  await walk(page, away);
  await page.keyboard.press("Space");
  await expect(toast).toContainText("Ключ брошен");
  await page.addInitScript("sessionStorage.removeItem('state')");
  await page.reload();
  await maze(page).waitFor();
  await walk(page, findRoute(map, other, own).slice(0, -1));
  await expect(page.getByText(/Ключ был: /)).toBeVisible();
  expect(await toast.textContent()).not.toContain("украли");
});

/** Counts the notes and buzzes, and keeps hold of the audio context. */
const EAVESDROP = `
  window.heard = { notes: 0, buzzes: 0 };
  navigator.vibrate = () => ++heard.buzzes;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    heard.notes++;
    window.audio = this.context;
    start.call(this, when);
  };`;

const eavesdrop = { prepare: (page: Page) => page.addInitScript(EAVESDROP) };

async function expectSound(page: Page) {
  await page.evaluate("heard.notes = 0");
  await expect(async () => {
    await button(page, "Другое имя").tap();
    expect(await page.evaluate("heard.notes")).toBeGreaterThan(0);
  }).toPass();
}

test("sound and vibration are on by default, and mute is remembered", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server, eavesdrop);
  await expectSound(page);
  const { rival } = await duel(page, server);
  expect(await page.evaluate("heard.buzzes")).toBeGreaterThan(0);

  await button(page, "Выключить звук").tap();
  await page.reload();
  await expect(button(page, "Включить звук")).toBeVisible();
  await maze(page).tap();
  rival.command({ t: "resign" });
  await expect(page.getByText("Победа!")).toBeVisible();
  expect(await page.evaluate("heard")).toEqual({ notes: 0, buzzes: 0 });
});

test("sound returns on a tap after a call has suspended it", async ({ serve, open }) => {
  const page = await open(await serve(), eavesdrop);
  await expectSound(page);
  await page.evaluate("audio.suspend()");
  await expectSound(page);
  expect(await page.evaluate("audio.state")).toBe("running");
});

test("a victory is animated, unless reduced motion is asked for", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server);
  const { rival } = await duel(page, server);
  rival.command({ t: "resign" });
  await expect(page.getByText("Победа!")).toBeVisible();
  const animations = () => page.evaluate(() => document.getAnimations().length);
  expect(await animations()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(animations).toBe(0);
});
