// `npm run bench:page`: frame time with the CPU slowed four times, and running speed over a jittery connection.
// To run only some parts, name them: `npm run bench:page -- race hunt swipes`.
import { cpus, loadavg } from "node:os";
import { chromium, type Browser, type Page } from "@playwright/test";
import { runCommand, UserError } from "../../host/command";
import { sameCell } from "../../modules/shared/geometry";
import { TUNING } from "../../modules/tuning";
import { duel, KEY_OF, openPage, SCREENS, walk, watch } from "../support/browser";
import { layCable } from "../support/cable";
import { launchOptions } from "../support/chromium";
import { longestCorridor } from "../support/corridor";
import { jitter } from "../support/jitter";
import { findRoute } from "../support/route";
import { startServer } from "../support/server";
import { timeHuntFrames, timeSwipes } from "./hunt-page";
import { report, timeFrames } from "./stopwatch";

const LAPS = 6;
const PANNING_MS = 10_000;

/** Holds a key from end to end of the corridor, there and back. Returns when each step reached the observer. */
async function runLaps(page: Page, observer, { from, to, dir, back }) {
  const laps: number[][] = [];
  const clock = () => laps.at(-1).push(performance.now());
  const stamp = (data) => JSON.parse(String(data)).t === "patch" && clock();
  observer.socket.on("message", stamp);
  for (let lap = 0; lap < LAPS; lap++) {
    const [key, end] = lap % 2 ? [KEY_OF[back], from] : [KEY_OF[dir], to];
    laps.push([]);
    observer.forget();
    await page.keyboard.down(key);
    await observer.next("patch", ({ players }) => players && sameCell(players[0], end));
    await page.keyboard.up(key);
  }
  observer.socket.off("message", stamp);
  return laps;
}

/**
 * Moves the mouse once a frame. While a button is down, Playwright's own `mouse.move` runs scripts in the page around
 * each move, to look for drag and drop: they would be timed as the page's own.
 */
async function pan(page: Page) {
  const { width, height } = page.viewportSize();
  const session = await page.context().newCDPSession(page);
  await page.mouse.move(width / 2, height / 2);
  await page.mouse.down();
  let moves = 0;
  for (const start = Date.now(); Date.now() - start < PANNING_MS;) {
    const angle = (Date.now() - start) / 400;
    const [x, y] = [width / 2 + 400 * Math.sin(angle), height / 2 + 200 * Math.sin(2 * angle)];
    await session.send("Input.dispatchMouseEvent", { type: "mouseMoved", button: "left", buttons: 1, x, y });
    moves++;
  }
  await page.mouse.up();
  console.log(`The map was moved ${((1000 * moves) / PANNING_MS).toFixed(0)} times a second`);
}

async function timeRace(browser: Browser) {
  const server = await startServer({ seed: 1, size: "128x64" });
  let delay = () => 0;
  const cable = await layCable(server, () => delay());
  try {
    const phone = await openPage(browser, cable, { ...SCREENS.phone, deviceScaleFactor: 2 });
    const { map, observer } = await duel(phone, server);
    const corridor = longestCorridor(map);
    await walk(phone, findRoute(map, map.players[0], corridor.from));
    await timeFrames("Running player", phone, () => runLaps(phone, observer, corridor));

    delay = jitter(1);
    const laps = await runLaps(phone, observer, corridor);
    const spent = laps.reduce((sum, times) => sum + times.at(-1) - times[0], 0);
    const best = LAPS * (corridor.length - 1) * TUNING.cooldownMs;
    report("Speed over 40 ± 30 ms each way", best / spent, 0.9, `${LAPS} runs of ${corridor.length} cells`);

    // The phone is done, and would only take processor time from the observer.
    await phone.evaluate("window.requestAnimationFrame = () => 0; document.querySelector('video').pause()");
    const screen = await openPage(browser, server, SCREENS.desktop);
    await watch(screen);
    await screen.locator(".map").waitFor();
    for (const key of ["Equal", "Equal"]) await screen.keyboard.press(key);
    await screen.waitForTimeout(1000);
    await timeFrames("Panning observer", screen, () => pan(screen));
  } finally {
    cable.close();
    await server.stop();
  }
}

const PARTS = { race: timeRace, hunt: timeHuntFrames, swipes: timeSwipes };

await runCommand(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
  if (!names.every((name) => name in PARTS)) throw new UserError(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  const browser = await chromium.launch(launchOptions);
  console.log(`Chromium ${browser.version()}, no GPU; ${cpus().length} × ${cpus()[0].model}; load ${loadavg()[0]}`);
  try {
    for (const name of names) {
      await PARTS[name](browser);
      for (const context of browser.contexts()) await context.close();
    }
  } finally {
    await browser.close();
  }
});
