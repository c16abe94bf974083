import type { Page } from "@playwright/test";
import { scrubTo } from "../support/big-screen";
import { button, expect, test } from "../support/browser";
import { layoutFaults, resize } from "../support/layout";
import { crowd } from "../support/party";
import { botMatch, stockHistory } from "../support/history";
import { RACES } from "../support/races";
import { intercept, NAMES } from "../support/staging";

const TELEVISIONS = [
  [900, 500],
  [960, 540],
  [1024, 768],
  [1280, 720],
  [1920, 1080],
];
const PHONES = [
  [320, 454],
  [412, 916],
  [480, 270],
  [916, 412],
];
const STILL = { reducedMotion: "reduce", viewport: { width: 1280, height: 800 } } as const;

/** At each size the box shows its latest line, and cuts nothing. */
async function expectWholeLines(page: Page, box: string, sizes: number[][]) {
  for (const [width, height] of sizes) {
    await resize(page, width, height);
    expect(await layoutFaults(page, box), `${width}x${height}`).toEqual([]);
    await expect(page.locator(`${box} p`).first()).toBeVisible();
  }
}

/** The seconds of a replay at which the latest remark is longest, and at which all of them together are. */
const wordiestSeconds = (page: Page) =>
  page.getByRole("slider").evaluate((slider: HTMLInputElement) => {
    const lengths = Array.from({ length: Number(slider.max) }, (_, second) => {
      slider.valueAsNumber = second;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      return [".ticker p", ".ticker"].map((it) => document.querySelector(it).textContent.length);
    });
    const longest = (list: number[]) => list.indexOf(Math.max(...list));
    return [0, 1].map((index) => longest(lengths.map((pair) => pair[index])));
  });

for (const mode of RACES) {
  test(`the ticker cuts none of its longest lines, at any size: ${mode}`, async ({ serve, open }) => {
    const server = await serve();
    stockHistory(server, [[botMatch({ mode, size: { width: 48, height: 24 } }), NAMES]]);
    const page = await open(server, { ...STILL, path: "/history#1" });
    await scrubTo(page, 0);
    for (const second of await wordiestSeconds(page)) {
      await scrubTo(page, second);
      await expectWholeLines(page, ".ticker", [...PHONES, ...TELEVISIONS]);
    }
  });
}

test("live commentary gives up its older lines while they do not fit, with spoilers or without", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const stage = intercept();
  const screen = await open(server, { ...STILL, path: "/watch", prepare: stage.prepare });
  await screen.evaluate(`localStorage.setItem("maze32.smallWindow", "1")`);
  await screen.reload();
  await button(screen, "Без спойлеров").waitFor();
  const [first, second] = await crowd(server, NAMES);
  first.command({ t: "start" });
  await second.skipTo("view");
  stage.endCountdown();
  await screen.locator(".ticker").waitFor();
  for (const kind of ["exit_locked", "meeting", "compass", "pickup"])
    stage.tell({ t: "event", kind, slot: 1, owner: 2 });
  await expect(screen.locator(".ticker p").first()).toContainText("уносит чужой ключ!");
  await expectWholeLines(screen, ".ticker", TELEVISIONS);

  const shown = screen.locator(".ticker p:visible");
  await resize(screen, 960, 540);
  await expect(shown).toHaveCount(1);
  await resize(screen, 1100, 800);
  await expect(shown).toHaveCount(3);

  await button(screen, "Без спойлеров").click();
  await screen.locator(".commentary").waitFor();
  await expectWholeLines(screen, ".commentary", TELEVISIONS);
});
