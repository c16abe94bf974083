// Times the frames of a page, for `npm run bench:page`.
import type { Page } from "@playwright/test";

const FRAME_MS = 16.7;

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

export function report(what: string, share: number, target: number, detail: string) {
  const verdict = share >= target ? "met" : "MISSED";
  console.log(`${what}: ${(100 * share).toFixed(1)}% (target ${100 * target}%, ${verdict}); ${detail}`);
  if (share < target) process.exitCode = 1;
}

export async function timeFrames(what: string, page: Page, act: () => Promise<unknown>) {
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
