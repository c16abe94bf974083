// Looking at the observer's view, live or replayed.
import type { Page } from "@playwright/test";
import { expectAccessible, expectRussian, expectToFit } from "./audit";

export const mapOf = (page: Page) => page.getByRole("img", { name: "Карта лабиринта" }).last();
export const markerOf = (page: Page, slot: number) => mapOf(page).locator(`.marker.p${slot}`);

/** A cell's size on the screen, in device pixels. */
export const cellSizeOf = async (page: Page) => Number(await mapOf(page).getAttribute("data-cell"));

/** Where the map's north-west corner is on the screen. */
export async function cornerOf(page: Page) {
  const { x, y } = await mapOf(page)
    .locator(".world")
    .evaluate((world) => world.getBoundingClientRect().toJSON());
  return { x, y };
}

/** Pauses a replay and winds it to this second. */
export async function scrubTo(page: Page, second: number) {
  await page.getByRole("slider").fill("0");
  const pause = page.getByRole("button", { name: "Пауза" });
  if (await pause.isVisible()) await pause.click();
  await page.getByRole("slider").fill(String(second));
}

/** What every screen must pass, at each of these sizes. `latin` matches the Latin text that belongs on it. */
export async function audit(page: Page, screens = [], latin = undefined) {
  const own = page.viewportSize();
  for (const { viewport } of [...screens, { viewport: own }]) {
    await page.setViewportSize(viewport);
    await expectToFit(page);
  }
  await expectRussian(page, latin);
  await expectAccessible(page);
}
