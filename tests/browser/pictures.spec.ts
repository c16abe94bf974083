import type { Page } from "@playwright/test";
import { heroArt } from "../../client/art/heroes";
import { PALETTE, rowsOf, slotColour } from "../../client/art/sprite";
import { markerOf } from "../support/big-screen";
import { button, duel, expect, SCREENS, test, watch } from "../support/browser";
import { setOut, SMALL } from "../support/tourist";

/** Refuses every way to read a canvas, and notes each attempt. The test keeps one way for itself. */
const BLOCK_READING = `
  window.attempts = [];
  window.readPixels = CanvasRenderingContext2D.prototype.getImageData;
  for (const [{ prototype }, ...names] of [
    [HTMLCanvasElement, "toDataURL", "toBlob", "captureStream"],
    [OffscreenCanvas, "convertToBlob"],
    [CanvasRenderingContext2D, "getImageData"],
    [OffscreenCanvasRenderingContext2D, "getImageData"],
  ]) {
    for (const name of names) {
      prototype[name] = () => {
        attempts.push(name);
        throw new DOMException("Reading a canvas is blocked.", "SecurityError");
      };
    }
  }`;

const guarded = { prepare: (page: Page) => page.addInitScript(BLOCK_READING) };

/** Rows of colours as the browser decodes them, with "" for a clear pixel. */
async function coloursOf(image: HTMLImageElement) {
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  pen.drawImage(image, 0, 0);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const [r, g, b, alpha] = window["readPixels"].call(pen, x, y, 1, 1).data;
      return alpha ? `#${((r << 16) | (g << 8) | b).toString(16).padStart(6, "0")}` : "";
    }),
  );
}

async function expectWholeSprites(page: Page) {
  await page.locator(".sprite").first().waitFor({ state: "attached" });
  const broken = () =>
    page
      .locator(".sprite")
      .evaluateAll((images: HTMLImageElement[]) =>
        images.filter((it) => it.naturalWidth !== Number(it.getAttribute("width"))).map((it) => it.outerHTML),
      );
  await expect.poll(broken).toEqual([]);
  expect(await page.evaluate("attempts")).toEqual([]);
}

test("sprites are right, pixel for pixel, where a canvas cannot be read back", async ({ serve, open }) => {
  const server = await serve();
  const phone = await open(server, guarded);
  await expectWholeSprites(phone);
  const { rival } = await duel(phone, server);
  await expectWholeSprites(phone);
  const screen = await open(server, { ...SCREENS.laptop, ...guarded });
  await watch(screen);

  for (const [slot, shade] of [
    [1, "#c96a1b"],
    [2, "#2585c9"],
  ] as const) {
    const rows = rowsOf(heroArt(slot));
    const palette = { ...PALETTE, x: slotColour(slot), X: shade };
    const colour = (x, y) => palette[rows[y - 1]?.[x - 1]];
    const outline = (x, y) =>
      (colour(x - 1, y) || colour(x + 1, y) || colour(x, y - 1) || colour(x, y + 1)) && PALETTE.k;
    const expected = Array.from({ length: rows.length + 2 }, (_, y) =>
      Array.from(
        { length: Math.max(...rows.map((row) => row.length)) + 2 },
        (_, x) => colour(x, y) ?? outline(x, y) ?? "",
      ),
    );
    expect(await markerOf(screen, slot).locator(".hero").evaluate(coloursOf)).toEqual(expected);
  }

  rival.command({ t: "resign" });
  await button(screen, "Маршруты").waitFor();
  for (const page of [phone, screen]) await expectWholeSprites(page);
});

test("an Expedition and setup read no canvas back", async ({ serve, open }) => {
  const server = await serve({ size: SMALL });
  const phone = await open(server, guarded);
  const [tourist] = await setOut(server, phone);
  await tourist.visit("landing");
  await tourist.walk(tourist.seaward);
  await expectWholeSprites(phone);
  const screen = await open(server, { ...SCREENS.laptop, ...guarded });
  await watch(screen);
  await screen.locator(".diorama").first().waitFor();
  await expectWholeSprites(screen);

  const board = await serve({ args: ["--first-boot"] });
  await expectWholeSprites(await open(board, { path: "/setup", ...guarded }));
});
