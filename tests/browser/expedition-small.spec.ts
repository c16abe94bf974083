// The tour checks that nothing is cut or covered. This checks that each trial can also be read on a small phone.
import { expect, test } from "../support/browser";
import { layoutFaults, resize } from "../support/layout";
import { LEGS } from "../support/tour";

const PHONES = [
  [320, 568],
  [375, 553],
  [360, 640],
];
/** A folder for a picture of each trial at each size. */
const { MAZE32_SHOTS } = process.env;

/** Runs in the page. */
function findHardToRead(): string[] {
  const all = (selector: string) => [...document.querySelectorAll(`.trial ${selector}`)];
  const boxes = (selector: string) => all(selector).map((it) => it.getBoundingClientRect());
  const faults = [];
  // "Warm" means one thing to the left or right.
  if (new Set(boxes(".row-of-things .key").map(({ top }) => top)).size > 1) faults.push("the row of things wraps");
  for (const { width } of boxes(".tiles")) if (width < 210) faults.push(`the board is ${width} px wide`);
  for (const letter of all(".wheel text").slice(0, 1) as SVGTextElement[]) {
    const size = parseFloat(getComputedStyle(letter).fontSize) * letter.getScreenCTM().a;
    if (size < 12) faults.push(`the wheel's letters are ${size.toFixed(1)} px`);
  }
  for (const story of all(".story"))
    if (story.scrollHeight > story.clientHeight + 1) faults.push("the words must be scrolled");
  return faults;
}

for (const language of ["ru", "en"]) {
  test(`every trial can be read on a small phone: ${language}`, async ({ serve, open }) => {
    const faults = [];
    const load = async (name) => (await import(`../../client/text/${language}/${name}.ts`)).default;
    await LEGS.find(({ name }) => name === "expedition")({
      serve,
      words: { game: await load("game"), expedition: await load("expedition/index") },
      visit: (server, device) =>
        open(server, { reducedMotion: "reduce", hasTouch: true, path: `/?lang=${language}`, ...device }),
      async see(page, screen: string, landmark: string) {
        await page.locator(landmark).first().waitFor();
        if (!landmark.startsWith(".trial")) return;
        for (const [width, height] of PHONES) {
          await resize(page, width, height);
          const found = [...(await layoutFaults(page)), ...(await page.evaluate(findHardToRead))];
          faults.push(...found.map((fault) => `${screen}, ${width}x${height}: ${fault}`));
          if (MAZE32_SHOTS)
            await page.screenshot({ path: `${MAZE32_SHOTS}/${language}-${width}x${height}-${screen}.png` });
        }
      },
    });
    expect(faults).toEqual([]);
  });
}
