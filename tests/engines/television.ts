// `npm run test:television -- PROGRAM`: an old Firefox watches a match at `/watch`, worked by the arrows and Enter.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runCommand, UserError } from "../../host/command";
import { ROOT } from "../../host/paths";
import { plainAddress } from "../support/chromium";
import { startMatch } from "../support/client";
import { winningRoute } from "../support/route";
import { startServer } from "../support/server";
import { proxyTo, until, WATCH_FOR_ERRORS, type Driver } from "./driver";
import { startOldFirefox } from "./old-firefox";

const [ENTER, RIGHT] = ["\ue006", "\ue014"];
const PICTURES = join(ROOT, "build/engines");
/** Until a new screen has stopped moving, and takes presses. */
const SETTLING_MS = 700;

async function watch(server, browser: Driver) {
  const press = (value: string) =>
    browser.act({ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) });
  async function see(screen: string, selector: string) {
    await until(screen, () => browser.evaluate(`!!document.querySelector("${selector}")`));
    await sleep(SETTLING_MS);
    writeFileSync(join(PICTURES, `television-${screen}.png`), await browser.screenshot(), "base64");
  }

  await browser.visit(plainAddress(server.url, "/watch"));
  await browser.evaluate(WATCH_FOR_ERRORS);
  await see("small", ".too-small .primary");
  await press(ENTER);
  await see("lobby", ".big-lobby");
  const { players, map } = await startMatch({ ...server, clock: undefined });
  const route = [...winningRoute(map, 1)];
  await players[0].walk(route.slice(0, -10));
  await see("running", ".map canvas");
  await players[0].walk(route.slice(-10));
  await see("result", ".tally table");
  await browser.evaluate(`document.querySelector(".over-map button").focus()`);
  await press(RIGHT);
  await press(ENTER);
  await see("replay", "dialog .map canvas");
  assert.deepEqual(await browser.evaluate("window.errors"), []);
  console.log(`${browser.name}: watched a match, its result and its replay. Screenshots are in build/engines.`);
}

await runCommand(async () => {
  const [program] = process.argv.slice(2);
  if (!program) throw new UserError("name the program of an old Firefox, such as 78 ESR.");
  mkdirSync(PICTURES, { recursive: true });
  const server = await startServer({ seed: 1, size: "32x16", cooldown: 0 });
  let browser: Driver | undefined;
  try {
    browser = await startOldFirefox(program, await proxyTo(server));
    await watch(server, browser);
  } finally {
    await browser?.quit();
    await server.stop();
  }
});
