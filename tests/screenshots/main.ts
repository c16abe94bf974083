// `npm run screenshots [-- SCENE…]`: plays each *.scene.ts of this folder in Chromium, into docs/screenshots/.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { UserError, runCommand } from "../../host/command";
import { ROOT } from "../../host/paths";
import { findProgram } from "../../scripts/programs";
import { openPage } from "../support/browser";
import { launchOptions } from "../support/chromium";
import { startServer } from "../support/server";

const OUT = join(ROOT, "docs/screenshots");
const magick = findProgram(["magick", "convert"]);

/** Pixel art loses nothing that shows in a palette of 256, and takes a third of the room. */
async function save(name: string, ...shots: (Page | Buffer)[]) {
  const folder = mkdtempSync(join(tmpdir(), "maze32-shots-"));
  const parts = shots.map((_, index) => join(folder, `${index}.png`));
  for (const [index, shot] of shots.entries()) {
    writeFileSync(parts[index], Buffer.isBuffer(shot) ? shot : await shot.screenshot({ animations: "disabled" }));
  }
  const file = join(OUT, `${name}.png`);
  const squeeze = ["+dither", "-colors", "256", "-strip", "-quality", "95"];
  execFileSync(magick, [...parts, "-background", "#5d4ba3", "+smush", "8", "+repage", ...squeeze, `PNG8:${file}`]);
  rmSync(folder, { recursive: true });
  console.log(`docs/screenshots/${name}.png, ${Math.ceil(statSync(file).size / 1024)} KiB`);
}

async function shoot(scene: string) {
  const browser = await chromium.launch(launchOptions);
  const servers = [];
  const serve = async (options) => {
    servers.push(await startServer({ seed: 1, cooldown: 0, ...options }));
    return servers.at(-1);
  };
  try {
    const { default: play } = await import(`./${scene}.scene.ts`);
    await play({ serve, save, open: (server, visit) => openPage(browser, server, visit) });
  } finally {
    await browser.close();
    for (const server of servers) await server.stop();
  }
}

await runCommand(async () => {
  if (!magick) throw new UserError("Screenshots need ImageMagick: neither magick nor convert is on PATH.");
  const scenes = readdirSync(join(ROOT, "tests/screenshots")).flatMap((file) => /.+(?=\.scene\.ts$)/.exec(file) ?? []);
  const wanted = process.argv.length > 2 ? process.argv.slice(2) : scenes;
  const unknown = wanted.find((scene) => !scenes.includes(scene));
  if (unknown) throw new UserError(`There is no scene "${unknown}". There are: ${scenes.join(", ")}.`);
  mkdirSync(OUT, { recursive: true });
  for (const scene of wanted) await shoot(scene);
});
