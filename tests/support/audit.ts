// What every screen must pass, whoever made it.
import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

/** Nothing scrolls or sticks out: neither the page, nor any control or heading past the window's edge. */
export async function expectToFit(page: Page) {
  const misfits = () =>
    page.evaluate(() => {
      const boxes = [document.documentElement, document.body, ...document.querySelectorAll(".screen")];
      const scrolling = boxes.filter(
        (it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1,
      );
      const outside = [...document.querySelectorAll("button, a, input, h1")].filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
      });
      return [...scrolling, ...outside].map((it) => `${innerWidth}x${innerHeight} ${it.tagName}.${it.className}`);
    });
  await expect.poll(misfits).toEqual([]);
}

/** No Latin word in what a person or a screen reader is given, but the switch and what `allowed` matches. */
export async function expectRussian(page: Page, allowed = /maze32(\.\w+)?|https?:|Wi-Fi/g) {
  const text = await page.evaluate(() => {
    const labels = [...document.querySelectorAll("*")].flatMap((element) =>
      ["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name)),
    );
    return [document.title, document.body.innerText, ...labels].join(" ");
  });
  expect(text).toMatch(/[а-я]{3}/i);
  expect(
    text
      .replace(/In English|\bEN\b/g, "")
      .replace(allowed, "")
      .match(/[a-z]{2,}/gi),
  ).toBeNull();
}

/** The CSS animations that never end. A page that is asked for reduced motion has none. */
export const loopsOn = (page: Page) =>
  page.evaluate(() =>
    document
      .getAnimations()
      .filter(({ effect }) => effect.getTiming().iterations === Infinity)
      .map(({ animationName }) => `${animationName} loops`),
  );

/** What axe finds serious. */
export async function accessFaults(page: Page) {
  if (!(await page.evaluate("!!window.axe"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ["violations"] })`);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}

export async function expectAccessible(page: Page) {
  expect(await accessFaults(page)).toEqual([]);
}
