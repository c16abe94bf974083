import { encode } from "uqr";
import { audit, cellSizeOf, cornerOf, mapOf, markerOf } from "../support/big-screen";
import { button, expect, SCREENS, test, watch } from "../support/browser";
import { Client, startMatch } from "../support/client";
import { findRoute, thingOf, winningRoute } from "../support/route";

const NAMES = ["<img src=x>", "Ёжик🐺 Длиннющий"];
/** A name, and the address to join at. */
const LATIN = /<img src=x>|maze32\.test/gi;

test("the big screen shows a match from the lobby to its replay, with names as text", async ({ serve, open }) => {
  const server = await serve({ size: "32x16" });
  const screen = await open(server, SCREENS.laptop);
  const check = () => audit(screen, [SCREENS.desktop], LATIN);
  await watch(screen);
  await expect(screen.getByText("Место свободно")).toHaveCount(2);
  const [first, second] = [await Client.player(server, NAMES[0]), await Client.player(server, NAMES[1])];
  for (const name of NAMES) await expect(screen.getByText(name)).toBeVisible();

  // With a server on loopback, the page invites by the name under which it was reached.
  const told = (await first.next("lobby")).address;
  const address = told.includes("127.0.0.1") ? new URL(screen.url()).origin : told;
  await expect(screen.getByText(new URL(address).host)).toBeVisible();
  const code = screen.getByRole("img", { name: "Код для входа" });
  const modules = await code.evaluate((svg: SVGSVGElement) => {
    const side = [...Array(svg.viewBox.baseVal.width).keys()];
    return side.map((y) => side.map((x) => svg.querySelector("path").isPointInFill(new DOMPoint(x + 0.5, y + 0.5))));
  });
  expect(modules).toEqual(encode(address, { ecc: "M", border: 3 }).data);
  expect((await code.boundingBox()).width).toBeGreaterThan(350);
  await check();

  const referee = await Client.observer(server);
  // A slow machine could sleep through the countdown, so the page itself takes note of it.
  await screen.evaluate(`new MutationObserver(() => {
    window.counted ??= document.querySelector(".face-off")?.textContent;
  }).observe(document.body, { childList: true, subtree: true })`);
  first.command({ t: "start" });
  await expect.poll(() => screen.evaluate("window.counted")).toMatch(/^<img src=x>Классика[123]Ёжик/);
  const map = await referee.skipTo("map");
  await first.next("view");
  for (const slot of [1, 2]) await expect(markerOf(screen, slot)).toHaveText(NAMES[slot - 1]);

  const [theirs, ours, exit] = [thingOf(map, "key", 2), thingOf(map, "key", 1), thingOf(map, "exit", 1)];
  await first.walk(findRoute(map, map.players[0], theirs, [ours, map.players[1]]));
  await expect(markerOf(screen, 1)).toHaveAttribute("data-at", `${theirs.x},${theirs.y}`);
  await expect(screen.getByRole("log")).toContainText(`${NAMES[0]} уносит чужой ключ!`);
  await expect(screen.locator(".player-card.p1")).toContainText("чужой");
  await check();

  await second.close();
  await expect(screen.getByRole("alert")).toContainText(`${NAMES[1]} пропадает со связи`);
  await check();
  const back = await Client.hello(server, second.token);
  await expect(screen.getByRole("alert")).toBeHidden();

  await screen.reload();
  await expect(markerOf(screen, 1)).toHaveAttribute("data-at", `${theirs.x},${theirs.y}`);
  await first.play({ t: "drop" });
  await first.walk([...findRoute(map, theirs, ours), ...findRoute(map, ours, exit), exit.dir]);
  await expect(screen.getByRole("heading")).toHaveText(`Побеждает ${NAMES[0]}`);
  // The theft came before the reload, so this figure is from the stored match.
  await expect(screen.getByRole("row", { name: "Кражи" }).getByRole("cell")).toHaveText(["1", "0"]);
  await check();

  await button(screen, "Повтор").click();
  await expect(screen.getByRole("slider", { name: "Время матча" })).toBeVisible();
  await button(screen, "Закрыть повтор").click();
  await expect(screen.getByRole("dialog")).toBeHidden();
  back.command({ t: "leave" });
  await expect(screen.getByText("Место свободно")).toHaveCount(1);
});

test("the whole map fits and is sharp, then zooms and pans by wheel, drag, keys and pinch", async ({ serve, open }) => {
  const server = await serve({ size: "128x64" });
  const { players, map } = await startMatch(server);
  const screen = await open(server, { ...SCREENS.laptop, hasTouch: true, reducedMotion: "reduce" });
  await watch(screen);
  const cell = () => cellSizeOf(screen);

  for (const [width, height, least] of [
    [3840, 2160, 24],
    [1024, 768, 7],
  ]) {
    await screen.setViewportSize({ width, height });
    await expect.poll(async () => Math.abs((await cell()) - least - 2)).toBeLessThanOrEqual(4);
    const [size, corner] = [await cell(), await cornerOf(screen)];
    expect(size).toBeGreaterThanOrEqual(least);
    expect(
      Math.min(corner.x, corner.y, width - corner.x - 128 * size, height - corner.y - 64 * size),
    ).toBeGreaterThanOrEqual(0);
    // Sharp means that each pixel of a canvas is one pixel of the screen.
    const stretch = await mapOf(screen)
      .locator(".ground canvas")
      .evaluateAll((sheets: HTMLCanvasElement[]) => sheets.map((it) => it.getBoundingClientRect().width / it.width));
    expect(new Set(stretch)).toEqual(new Set([1]));
  }

  const whole = await cell();
  const fit = async () => {
    await button(screen, "Вся карта").click();
    await expect.poll(cell).toBe(whole);
  };
  await screen.mouse.move(512, 384);
  for (let notch = 0; notch < 3; notch++) {
    const before = await cell();
    await screen.mouse.wheel(0, -120);
    await expect.poll(cell).toBeGreaterThan(before);
  }
  const start = await cornerOf(screen);
  await screen.mouse.down();
  await screen.mouse.move(412, 334, { steps: 3 });
  await screen.mouse.up();
  await expect.poll(() => cornerOf(screen)).toEqual({ x: start.x - 100, y: start.y - 50 });
  await screen.keyboard.press("ArrowLeft");
  await expect.poll(async () => (await cornerOf(screen)).x).toBeGreaterThan(start.x - 100);
  await fit();

  await screen.keyboard.press("Equal");
  await expect.poll(cell).toBeGreaterThan(whole);
  await screen.keyboard.press("Minus");
  await expect.poll(cell).toBe(whole);

  const fingers = await screen.context().newCDPSession(screen);
  for (const [type, spread] of [["touchStart", 50], ["touchMove", 100], ["touchMove", 145], ["touchEnd"]] as const) {
    const touchPoints = spread ? [-1, 1].map((side) => ({ x: 512 + side * spread, y: 384, id: side + 1 })) : [];
    await fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect.poll(cell).toBe(20);
  await fit();

  await button(screen, "Следить: Боря").click();
  await players[1].walk(winningRoute(map, 2).slice(0, 60));
  await expect.poll(cell).toBeGreaterThan(2 * whole);
  await expect(markerOf(screen, 2)).not.toHaveClass(/away/);
  await expect(markerOf(screen, 1)).toHaveClass(/away/);
  await expect(markerOf(screen, 1).getByText("Аня")).toBeInViewport();

  await button(screen, "На весь экран").click();
  await expect.poll(() => screen.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
});

test("a window under 1024 × 768 is asked for a large screen, and holds no slot", async ({ serve, open }) => {
  const server = await serve();
  const page = await open(server, { viewport: SCREENS.phone.viewport, path: "/watch" });
  const plea = page.getByRole("heading", { name: "Нужен большой экран" });
  await expect(plea).toBeVisible();
  await audit(page, [SCREENS.smallPhone, SCREENS.smallPhoneOnSide, SCREENS.tablet]);
  for (const [width, height, visible] of [
    [1024, 768, false],
    [1023, 768, true],
    [1024, 768, false],
    [1024, 767, true],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(plea).toBeVisible({ visible });
    await expect.poll(async () => (await server.health()).observers).toBe(visible ? 0 : 1);
  }
  for (const [width, height, visible] of [
    [899, 500, false],
    [900, 500, true],
    [900, 499, false],
    [1000, 1200, false],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(button(page, "Всё равно смотреть")).toBeVisible({ visible });
  }
  await button(page, "Назад").click();
  await expect(button(page, "Играть")).toBeVisible();
  expect(await server.health()).toMatchObject({ observers: 0 });
});
