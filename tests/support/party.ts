// Queueing through the page, and reading the big screen as a guest's camera does.
import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { LIMITS } from "../../modules/limits";
import { button } from "./browser";
import { Client } from "./client";
import { wordsOn } from "./languages";

/** Presses the one button, and ends up in the queue. */
export async function queueUp(page: Page, name: string) {
  await page.getByLabel(wordsOn(page).welcome.name, { exact: true }).fill(name);
  await button(page, wordsOn(page).welcome.play).click();
  await page.locator(".ticket").waitFor();
}

/** Protocol clients that come by the queue, one after another. The first two get the seats, if those are free. */
export async function crowd(server, names: string[]) {
  const clients = [];
  for (const name of names) clients.push(await (await Client.hello(server)).join({ role: "queue", name }));
  return clients;
}

/** While somebody waits, silent players lose their seats. These keep theirs, however slow the machine is. */
export function stayPresent(...players: Client[]) {
  for (const player of players) {
    const timer = setInterval(() => player.command({ t: "here" }), LIMITS.idleMs / 4);
    void player.closed.then(() => clearInterval(timer));
  }
}

/** As a phone's lock button does it: the page is hidden and then frozen, or thawed and shown. */
export const setLocked = (page: Page, locked: boolean) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    if (hidden) document.dispatchEvent(new Event("freeze"));
  }, locked);

/** What each QR code on the screen says, from a screenshot of it. */
export async function scanCodes(page: Page) {
  const texts = [];
  for (const code of await page.locator(".qr").all()) {
    const png = (await code.screenshot()).toString("base64");
    const { width, height, bytes } = await page.evaluate(async (source) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${source}` });
      await image.decode();
      const { width, height } = image;
      const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
      pen.drawImage(image, 0, 0);
      return { width, height, bytes: pen.getImageData(0, 0, width, height).data };
    }, png);
    texts.push(jsQR(bytes, width, height)?.data);
  }
  return texts;
}
