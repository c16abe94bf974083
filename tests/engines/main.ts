// `npm run test:browsers`: Firefox and WebKitGTK play each other with real clicks and keys, and each wins once.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UserError, runCommand } from "../../host/command";
import { ROOT } from "../../host/paths";
import { findProgram } from "../../scripts/programs";
import { plainAddress } from "../support/chromium";
import { Client } from "../support/client";
import { findRoute, thingOf } from "../support/route";
import { startServer } from "../support/server";
import { proxyTo, until, WATCH_FOR_ERRORS, type Driver } from "./driver";
import { startFirefox } from "./firefox";
import { startWebKit } from "./webkit";

/** WebDriver's names for the arrow keys. */
const ARROWS = { w: "\ue012", n: "\ue013", e: "\ue014", s: "\ue015" };
const PICTURES = join(ROOT, "build/engines");

const reads = (browser: Driver, text: string) =>
  until(`"${text}" in ${browser.name}`, () =>
    browser.evaluate(`document.querySelector(".screen").textContent.includes("${text}")`),
  );

/** Waits, as a person does, until the screen takes presses. */
async function click(browser: Driver, name: string) {
  const middle = await until(`the button "${name}" in ${browser.name}`, () =>
    browser.evaluate(`!document.querySelector("[data-blocked]") && [...document.querySelectorAll("button:enabled")]
      .filter((it) => (it.getAttribute("aria-label") ?? it.textContent.trim()) === "${name}")
      .map((it) => it.getBoundingClientRect())
      .map((box) => ({ x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) }))[0]`),
  );
  const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  await browser.act({ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", ...middle }, ...press] });
}

const tap = (browser: Driver, dir: string) =>
  browser.act({ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value: ARROWS[dir] })) });

async function photograph(browser: Driver, screen: string) {
  writeFileSync(join(PICTURES, `${browser.name.split(" ")[0]}-${screen}.png`), await browser.screenshot(), "base64");
}

/** The way is found afresh for each step, because a slow key press may run two cells. */
async function win(browser: Driver, slot: number, observer: Client) {
  const map = await observer.next("map");
  const exit = thingOf(map, "exit", slot);
  await reads(browser, "Ищите свой ключ");
  observer.forget();
  let runner = map.players[slot - 1];
  for (;;) {
    const goal = runner.carrying === slot ? exit : thingOf(map, "key", slot);
    const [dir] = findRoute(map, runner, goal, [thingOf(map, "key", 3 - slot)]);
    if (!dir) break;
    await tap(browser, dir);
    await observer.next("patch");
    await observer.settle();
    observer.forget();
    runner = observer.last("patch").players[slot - 1];
  }
  await photograph(browser, "running");
  await tap(browser, exit.dir);
  await reads(browser, "Победа!");
  await until("the revealed maze", () => browser.evaluate(`!!document.querySelector(".reveal-box canvas")`));
  await photograph(browser, "result");
}

async function play(server, browsers: Driver[]) {
  const observer = await Client.observer(server);
  for (const browser of browsers) {
    await browser.visit(plainAddress(server.url));
    await browser.evaluate(WATCH_FOR_ERRORS);
    assert.equal(await browser.evaluate("isSecureContext"), false);
    await click(browser, "Другое имя");
    await click(browser, "Играть");
    await reads(browser, "на старте");
    await photograph(browser, "lobby");
  }
  await click(browsers[0], "Старт");
  await win(browsers[0], 1, observer);
  for (const browser of browsers) await click(browser, "Реванш");
  await win(browsers[1], 2, observer);
  await reads(browsers[0], "Поражение");

  for (const browser of browsers) {
    for (const name of ["В лобби", "Освободить место", "Смотреть"]) await click(browser, name);
  }
  const [first] = [await Client.player(server, "Аня"), await Client.player(server, "Боря")];
  first.command({ t: "start" });
  await first.next("view");
  for (const browser of browsers) {
    await until("the observer's map", () => browser.evaluate(`!!document.querySelector(".map canvas")`));
    await photograph(browser, "observer");
    assert.deepEqual(await browser.evaluate("errors"), []);
    console.log(`${browser.name}: won a match, lost one and watched one, with no error.`);
  }
}

await runCommand(async () => {
  const [firefox, webkit] = [findProgram(["firefox-esr", "firefox"]), findProgram(["WebKitWebDriver"])];
  if (!firefox || !webkit || !findProgram(["Xvfb"])) {
    throw new UserError(
      "this needs Firefox, WebKitWebDriver and Xvfb. On Debian: apt install firefox-esr webkit2gtk-driver xvfb",
    );
  }
  mkdirSync(PICTURES, { recursive: true });
  const server = await startServer({ seed: 1, size: "16x12", cooldown: 0 });
  const browsers: Driver[] = [];
  try {
    const proxyPort = await proxyTo(server);
    browsers.push(await startFirefox(firefox, proxyPort));
    browsers.push(await startWebKit(webkit, proxyPort));
    await play(server, browsers);
    console.log("Screenshots are in build/engines.");
  } finally {
    for (const browser of browsers) await browser.quit();
    await server.stop();
  }
});
