// `npm run bench:page`: frame time with the CPU slowed four times, and running speed over a jittery connection.
import { cpus, loadavg } from "node:os";
import { chromium, type Page } from "@playwright/test";
import { runCommand } from "../../host/command";
import { sameCell } from "../../modules/shared/geometry";
import { TUNING } from "../../modules/tuning";
import { duel, KEY_OF, openPage, SCREENS, walk, watch } from "../support/browser";
import { layCable } from "../support/cable";
import { launchOptions } from "../support/chromium";
import { longestCorridor } from "../support/corridor";
import { jitter } from "../support/jitter";
import { findRoute } from "../support/route";
import { startServer } from "../support/server";

const FRAME_MS = 16.7;
const LAPS = 6;
const PANNING_MS = 10_000;

/** For each frame: the time since the last one, and the time from its first script to the end of its painting. */
const STOPWATCH = `{
  window.timings = [];
  const channel = new MessageChannel();
  let last;
  channel.port1.onmessage = ({ data: [start, gap] }) => timings.push({ gap, work: performance.now() - start });
  requestAnimationFrame(function frame(time) {
    requestAnimationFrame(frame);
    if (last) channel.port2.postMessage([time, time - last]);
    last = time;
  });
}`;

function report(what: string, share: number, target: number, detail: string) {
  const verdict = share >= target ? "met" : "MISSED";
  console.log(`${what}: ${(100 * share).toFixed(1)}% (target ${100 * target}%, ${verdict}); ${detail}`);
  if (share < target) process.exitCode = 1;
}

async function timeFrames(what: string, page: Page, act: () => Promise<unknown>) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await page.evaluate(STOPWATCH);

  // Processor time, unlike the clock, does not grow when other programs are running.
  const before = await busySeconds();
  await act();
  const cost = (1000 * ((await busySeconds()) - before)) / (await page.evaluate<number>("timings.splice(0).length"));
  console.log(`${what}, processor time of the main thread at full speed: ${cost.toFixed(1)} ms a frame`);

  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await act();
  const frames = await page.evaluate<{ gap: number; work: number }[]>("timings");
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  // Frames come at whole refreshes, so a gap is either about one or at least two.
  const inStep = frames.filter(({ gap }) => gap < 1.5 * FRAME_MS);
  const onTime = inStep.filter(({ work }) => work <= FRAME_MS);
  const work = frames.map((frame) => frame.work).sort((a, b) => a - b);
  const at = (share: number) => work[Math.floor(share * work.length)].toFixed(1);
  const count = `${frames.length} frames, ${frames.length - inStep.length} after a missed refresh`;
  const detail = `${count}, median ${at(0.5)} ms, p95 ${at(0.95)} ms`;
  report(`${what}, frames within ${FRAME_MS} ms`, onTime.length / frames.length, 0.95, detail);
}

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

await runCommand(async () => {
  const server = await startServer({ seed: 1, size: "128x64" });
  const browser = await chromium.launch(launchOptions);
  let delay = () => 0;
  const cable = await layCable(server, () => delay());
  console.log(`Chromium ${browser.version()}, no GPU; ${cpus().length} × ${cpus()[0].model}; load ${loadavg()[0]}`);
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
    await browser.close();
    cable.close();
    await server.stop();
  }
});
