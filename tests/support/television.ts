// A television: an old browser's built-ins, and a remote with six keys.
import { expect, type Page } from "@playwright/test";
import { newFeatures } from "../../scripts/oldest-browser/scripts";
import { settled, type Visit } from "./browser";

/** Deletes from the page every global and method that Chrome 76 lacks. */
function age(features: [string, string[]][]) {
  const found = features.flatMap(([name, owners]) => owners.map((owner) => [window[owner], name]));
  for (const [owner, name] of found) {
    for (const holder of [owner, owner?.prototype, owner === Window && window]) {
      // Only methods and classes: a static one may share its name with an old method, which `newFeatures` leaves out.
      if (holder && typeof Object.getOwnPropertyDescriptor(holder, name)?.value === "function")
        Reflect.deleteProperty(holder, name);
    }
  }
}

/** Playwright's own code in the page needs these. */
const FOR_THE_TESTS = ["hasOwn", "WeakRef"];

export function television(width: number, height: number): Visit {
  const features = [...newFeatures()]
    .filter(([name]) => !FOR_THE_TESTS.includes(name))
    .map(([name, owners]) => [name, [...owners]]);
  return { viewport: { width, height }, path: "/watch", prepare: (page) => page.addInitScript(age, features) };
}

/** As remotes send them: with a number, and no physical key. */
const KEYS = { left: 37, up: 38, right: 39, down: 40, ok: 13, tizenBack: 10009, webOsBack: 461 };

export async function remoteOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  const press = async (key: keyof typeof KEYS) => {
    if (key === "ok") await settled(page);
    for (const type of ["rawKeyDown", "keyUp"] as const)
      await session.send("Input.dispatchKeyEvent", { type, windowsVirtualKeyCode: KEYS[key] });
  };
  const focus = () => page.evaluateHandle(() => document.activeElement);
  const focusedName = () =>
    page.evaluate(() => {
      const control = document.activeElement;
      const { outlineStyle, outlineWidth } = getComputedStyle(control);
      const ringed = outlineStyle !== "none" && parseFloat(outlineWidth) >= 4;
      return ringed ? (control.getAttribute("aria-label") ?? control.textContent.trim()) : undefined;
    });

  /** The presses that lead to each control from the one in focus. It fails on a focus that cannot be seen. */
  async function explore() {
    await expect.poll(focusedName).toBeTruthy();
    const start = await focus();
    const ways = new Map([[await focusedName(), { control: start, keys: [] }]]);
    for (const { control, keys } of ways.values()) {
      for (const key of ["left", "up", "right", "down"] as const) {
        await control.evaluate((it: HTMLElement) => it.focus());
        await press(key);
        const name = await focusedName();
        expect(name).toBeTruthy();
        if (!ways.has(name)) ways.set(name, { control: await focus(), keys: [...keys, key] });
      }
    }
    await start.evaluate((it: HTMLElement) => it.focus());
    return ways;
  }

  return {
    press,
    focusedName,
    async choose(name: string) {
      await page.getByRole("button", { name }).or(page.getByRole("link", { name })).last().waitFor();
      const [, { keys }] = [...(await explore())].find(([it]) => it.includes(name));
      for (const key of [...keys, "ok"]) await press(key);
    },
    async expectToReachAll() {
      const reached = [...(await explore()).keys()];
      const all = await page.evaluate(() =>
        [...(document.querySelector("dialog") ?? document).querySelectorAll("button, a, input")]
          .filter((it: HTMLElement) => it.offsetWidth > 0)
          .map((it) => it.getAttribute("aria-label") ?? it.textContent.trim()),
      );
      expect(reached).toEqual(expect.arrayContaining(all));
    },
  };
}
