import { expectToFit } from "../support/audit";
import { cellSizeOf, cornerOf, mapOf, markerOf } from "../support/big-screen";
import { button, expect, join, SCREENS, test, wireOf } from "../support/browser";
import { layCable } from "../support/cable";
import { Client, startMatch } from "../support/client";
import { thingOf, winningRoute } from "../support/route";
import { remoteOf, television } from "../support/television";

const observersOf = (server) => expect.poll(async () => (await server.health()).observers);

for (const [width, height, back] of [
  [1280, 720, "tizenBack"],
  [960, 540, "webOsBack"],
] as const) {
  test(`a television of ${width} × ${height} follows a match by its remote, and a restart by itself`, async ({
    serve,
    open,
  }) => {
    const server = await serve({ size: "32x16" });
    const screen = await open(server, { ...television(width, height), reducedMotion: "reduce" });
    expect(await screen.evaluate("[[].toSorted, AbortSignal.timeout, document.body.replaceChildren].join('')")).toBe(
      "",
    );
    const remote = await remoteOf(screen);
    await expect.poll(remote.focusedName).toBe("Всё равно смотреть");
    expect(wireOf(screen).sent.map(({ t }) => t)).not.toContain("join");
    await remote.press("ok");
    await expect(screen.getByText("Место свободно")).toHaveCount(2);
    await remote.expectToReachAll();
    await expectToFit(screen);

    const { players, map } = await startMatch(server);
    await mapOf(screen).waitFor();
    await remote.expectToReachAll();
    const whole = await cellSizeOf(screen);
    await remote.choose("Приблизить");
    await remote.press("ok");
    await expect.poll(() => cellSizeOf(screen)).toBeGreaterThan(whole);
    await remote.choose("Двигать карту");
    const { y } = await cornerOf(screen);
    await remote.press("down");
    await expect.poll(async () => (await cornerOf(screen)).y).toBeLessThan(y);
    await remote.press(back);
    await expect(screen.getByText("Стрелки двигают карту")).toBeHidden();

    await players[0].walk(winningRoute(map, 1));
    const exit = thingOf(map, "exit", 1);
    await expect(markerOf(screen, 1)).toHaveAttribute("data-at", `${exit.x},${exit.y}`);
    await expect(screen.getByRole("heading")).toHaveText("Побеждает Аня");
    await button(screen, "Повтор").waitFor();
    await remote.expectToReachAll();
    await expectToFit(screen);
    await remote.choose("Повтор");
    await screen.getByRole("slider").waitFor();
    await screen.locator("dialog .tally").waitFor();
    await remote.expectToReachAll();
    await remote.press(back);
    await expect(screen.getByRole("dialog")).toBeHidden();

    const restarted = await server.restart();
    try {
      await expect(screen.getByText("Место свободно")).toHaveCount(2);
      await observersOf(restarted).toBe(1);
      await remote.choose("История");
      await remote.choose("№1,");
      await screen.getByRole("slider").waitFor();
      await remote.press(back);
      await expect(screen.getByRole("slider")).toBeHidden();
      await remote.press(back);
      // It has remembered that the window will do.
      await expect(screen.getByText("Место свободно")).toHaveCount(2);
    } finally {
      await restarted.stop();
    }
  });
}

for (const [device, press] of [
  [SCREENS.laptop, "click"],
  [{ viewport: { width: 1280, height: 800 }, hasTouch: true }, "tap"],
] as const) {
  test(`the first ${press} on a big screen lands, though it puts the remote away`, async ({ serve, open }) => {
    const server = await serve({ size: "32x16" });
    const screen = await open(server, { ...device, path: "/watch" });
    await startMatch(server);
    const [steer, follow] = ["Двигать карту стрелками", "Следить: Аня"].map((name) => button(screen, name));
    await steer.waitFor();
    const places = () => screen.locator(".view-tools button").evaluateAll((all) => all.map((it) => it.offsetLeft));
    const before = await places();
    await follow[press]();
    await expect(follow).toHaveAttribute("aria-pressed", "true");
    await expect(steer).toBeHidden();
    expect(await places()).toEqual(before);
  });
}

test("the big screen says why it waits, and takes a slot as soon as there is one", async ({ serve, open }) => {
  const server = await serve();
  const crowd = [];
  while (crowd.length < 4) crowd.push(await Client.observer(server));
  const cable = await layCable(server);
  const screen = await open(cable, { ...SCREENS.laptop, path: "/watch" });
  const full = screen.getByRole("heading", { name: "Все места для зрителей заняты" });
  await expect(full).toBeVisible();
  await crowd.pop().close();
  await expect(screen.getByText("Зрителей: 4")).toBeVisible();

  cable.unplug();
  await expect(screen.getByRole("alert")).toContainText("Нет связи");
  await observersOf(server).toBe(3);
  const usurper = await Client.observer(server);
  cable.plug();
  await expect(full).toBeVisible();
  usurper.command({ t: "leave" });
  await expect(screen.getByText("Зрителей: 4")).toBeVisible();

  await button(screen, "Выйти из зрителей").click();
  await button(screen, "Играть").waitFor();
  await screen.reload();
  await expect(button(screen, "Играть")).toBeEnabled();
  await observersOf(server).toBe(3);
  cable.close();
});

test("a browser that is too old, or runs no scripts, is told so in both languages", async ({ serve, open }) => {
  const server = await serve();
  const old = await open(server, {
    path: "/watch",
    prepare: (page) => page.addInitScript("delete Promise.allSettled"),
  });
  await expect(old.locator("body")).toHaveText(/^Этот браузер слишком стар.*This browser is too old/s, {
    useInnerText: true,
  });
  expect(wireOf(old).errors.splice(0)).toEqual(["This browser is too old."]);
  expect(wireOf(old).sent).toEqual([]);
  const mute = await open(server, { javaScriptEnabled: false });
  await expect(mute.locator("#noscript")).toBeVisible();
  expect(await mute.locator("#noscript").innerText()).toMatch(/^Для игры нужен.*The game needs JavaScript/s);
});

const WAKE_LOCK = `window.locks = 0;
  navigator.wakeLock = { request: async () => (locks++, { addEventListener() {}, release: () => locks-- }) };`;
const setHidden = (hidden: boolean) => `
  Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))`;

for (const [means, script, held] of [
  ["a wake lock", WAKE_LOCK, "locks"],
  ["a silent video", "", `[...document.querySelectorAll("video")].filter((it) => !it.paused && it.readyState).length`],
]) {
  test(`${means} keeps a seated player and the big screen awake, and nobody else`, async ({ serve, open }) => {
    const page = await open(await serve(), { ...SCREENS.laptop, prepare: (it) => it.addInitScript(`${script};`) });
    const holds = (count: number) => expect.poll(() => page.evaluate(held)).toBe(count);
    await holds(0);
    await join(page);
    await holds(1);
    await page.evaluate(setHidden(true));
    await holds(0);
    await page.evaluate(setHidden(false));
    await holds(1);
    await button(page, "Освободить место").click();
    await holds(0);
    await button(page, "Смотреть").click();
    await holds(1);
    await button(page, "Выйти из зрителей").click();
    await holds(0);
  });
}
