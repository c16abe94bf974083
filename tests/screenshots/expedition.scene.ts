import { seedWith } from "../support/adventurer";
import { SCREENS, watch } from "../support/browser";
import { setOut, SMALL } from "../support/tourist";
import { seedWithWhale } from "../unit/expedition/rig";
import type { Studio } from "./scene";

/** Long enough for the balloon and the camera to come to rest. */
const SETTLE_MS = 900;

async function begin({ serve, open }: Studio, seed: number) {
  const server = await serve({ size: SMALL, seed });
  const page = await open(server);
  const [tourist] = await setOut(server, page);
  const shots: Buffer[] = [];
  const shoot = async () => {
    await page.waitForTimeout(SETTLE_MS);
    shots.push(await page.screenshot({ animations: "disabled" }));
  };
  return { server, tourist, shots, shoot };
}

async function sea(studio: Studio) {
  const { tourist, shots, shoot } = await begin(studio, seedWithWhale(true));
  await tourist.visit("whistle");
  await tourist.visit("landing");
  await tourist.walk(tourist.seaward.repeat(2));
  await tourist.act("whistle");
  await shoot();
  while (!tourist.scene.busy) await tourist.walk(tourist.seaward);
  await shoot();
  await tourist.journey((scene) => scene.at === "island" && !scene.busy);
  await tourist.act("whistle");
  await tourist.act("mount");
  await tourist.walk(tourist.seaward.repeat(3));
  await shoot();
  await studio.save("expedition-sea", ...shots);
  await tourist.page.close();
}

async function volcanoAndVault(studio: Studio) {
  const { server, tourist, shots, shoot } = await begin(studio, seedWith("well", "safe", "gallery"));
  const rooms = [];
  let screen;
  const moments = new Map<(scene) => unknown, string>([
    [(scene) => scene.at === "volcano" && scene.burner === "fuel", "flight"],
    [(scene) => scene.balloon === "air3", "flight"],
    [(scene) => scene.standing === "wide", "flight"],
    [(scene) => scene.puzzle === "safe" && /^\d+$/.test(scene.clue), "room"],
    [(scene) => scene.beam, "room"],
    [(scene) => scene.at === "vault" && scene.fragments.length === 3, "room"],
  ]);
  await tourist.journey(async (scene) => {
    for (const [comes, kind] of moments) {
      if (!comes(scene)) continue;
      moments.delete(comes);
      await shoot();
      if (kind === "room") rooms.push(shots.pop());
      if (scene.burner === "fuel") await watch((screen = await studio.open(server, SCREENS.desktop)));
      if (scene.balloon !== "air3") continue;
      await studio.save("expedition-observer", screen);
      await screen.close();
    }
    return moments.size === 0;
  });
  await studio.save("expedition-volcano", ...shots);
  await studio.save("expedition-vault", ...rooms);
  await tourist.page.close();
}

async function rooms(studio: Studio) {
  const { tourist, shots, shoot } = await begin(studio, seedWith("study", "organ", "scroll"));
  for (const room of [0, 1, 2]) {
    await tourist.prepare(room);
    await shoot();
  }
  await studio.save("expedition-rooms", ...shots);
}

export default async function (studio: Studio) {
  for (const scene of [sea, volcanoAndVault, rooms]) await scene(studio);
}
