import { SCREENS, tapKey } from "../support/browser";
import { startDuel } from "../support/duelling";
import type { Studio } from "./scene";

export default async function ({ serve, open, save }: Studio) {
  const server = await serve({ seed: 7, size: "48x24" });
  const phone = await open(server);
  const rivalPhone = await open(server, { ...SCREENS.smallPhone, reducedMotion: "reduce" });
  const [player, rival] = await startDuel(server, [phone, rivalPhone], undefined, [
    "Хитрый Пельмень",
    "Важный Кабачок",
  ]);

  /** Holds the page's clock this long after a toast, so that the picture has the effect in the middle of its way. */
  const holdAfter = (words: string, ms: number) =>
    phone.evaluate(
      ([wanted, wait]) =>
        new MutationObserver((_, observer) => {
          if (!document.querySelector(".toast").textContent.includes(wanted)) return;
          observer.disconnect();
          const [end, now] = [performance.now() + wait, performance.now.bind(performance)];
          performance.now = () => Math.min(end, now());
        }).observe(document.body, { subtree: true, childList: true }),
      [words, ms] as const,
    );
  async function shot(words: string) {
    await phone.getByRole("status").getByText(words).waitFor();
    await phone.waitForTimeout(600);
    const picture = await phone.screenshot({ animations: "disabled" });
    await phone.evaluate(() => delete performance.now);
    return picture;
  }

  await player.visit("spark");
  let footsteps;
  let wanted = true;
  const prowling = rival.prowl(async () => !wanted);
  await phone.locator(".duel-lane.heard").waitFor();
  await phone.waitForTimeout(600);
  while (wanted) {
    footsteps = await phone.screenshot({ animations: "disabled" });
    wanted = !(await phone.locator(".duel-lane.heard").isVisible());
  }
  await prowling;

  await holdAfter("Поехали", 520);
  await tapKey(phone, "Digit1");
  const rocket = await shot("Поехали");

  await rival.stealAndHide();
  await rival.fetchKey();
  const arriving = player.visit("stand", 1);
  const chase = await shot("украли");
  await arriving;

  await player.visit("spark");
  await holdAfter("у своей двери", 560);
  const nearing = rival.visit("exit", 2, 1);
  const alarm = await shot("у своей двери");
  await nearing;
  await save("duel", footsteps, rocket, chase, alarm);
  await player.scout.close();
}
