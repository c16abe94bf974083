// The tour's way through Hunt on a television, and through its replay on a phone.
import { ROUND } from "../../modules/shared/hunt";
import { expect, SCREENS } from "./browser";
import { huntCrowd } from "./hunt-crowd";
import { layoutFaults, resize } from "./layout";

const NAMES = Array.from({ length: 10 }, (_, index) => `ШЩЖШЩЖШЩЖШЩЁжик${index}`);
/** The smallest and the largest television, which the tour's own sizes lie between. */
const EXTREMES = [
  [960, 540],
  [1920, 1080],
];

export async function huntTelevision({ serve, visit, see }) {
  const server = await serve({ size: undefined });
  const prepare = (page) => page.addInitScript(`localStorage.setItem("maze32.smallWindow", "1")`);
  const screen = await visit(server, { ...SCREENS.laptop, path: "/watch", prepare });
  const { scout, people, start, playUntil } = await huntCrowd(server, NAMES);
  const seeStill = (name, landmark) =>
    server.clock.hold(async () => {
      await see(screen, name, landmark, { big: true });
      for (const [width, height] of EXTREMES) {
        await resize(screen, width, height);
        expect.soft(await layoutFaults(screen), `${name}, ${width}x${height}`).toEqual([]);
      }
    });

  await seeStill("Hunt's big lobby", ".chairs .name >> nth=9");
  await server.clock.hold(async () => {
    start();
    await seeStill("Hunt's big countdown", ".contender >> nth=9");
  });
  await playUntil(() => scout.log.some(({ kind }) => kind === "caught"));
  await seeStill("Hunt's big round", ".standings li >> nth=9");
  await server.clock.pass(ROUND.rushTick * ROUND.tickMs);
  await seeStill("Hunt's big rush", ".double");
  await scout.skipTo("result");
  await seeStill("Hunt's big result", ".awards li");
  await Promise.all([screen, ...people].map((it) => it.close()));

  const phone = await visit(server, { path: "/history" });
  await phone.locator(".matches a").click();
  await phone.locator(".deck button").first().click();
  await phone.getByRole("slider").fill("100");
  await see(phone, "Hunt's replay", ".standings li >> nth=9");
  await phone.getByRole("slider").press("End");
  await see(phone, "the end of Hunt's replay", ".summary");
  await phone.close();
}
