import { PEOPLE, QUEUE_PLACES } from "../../modules/shared/protocol";
import { mapOf } from "../support/big-screen";
import { button, expect, SCREENS, test } from "../support/browser";
import { startMatch } from "../support/client";
import { crowd, scanCodes, stayPresent } from "../support/party";
import { layoutFaults } from "../support/layout";
import { RACES } from "../support/races";
import { findRoute, thingOf } from "../support/route";
import { remoteOf, television } from "../support/television";
import { SMALL } from "../support/tourist";
import { firstBoot, HOME, setUp, wifiStatus } from "../support/wifi";

const BIG = { ...SCREENS.laptop, path: "/watch" };

test("the map stays hidden once a queue has hidden it, though the queue empties and the screen reloads", async ({
  serve,
  open,
}) => {
  const server = await serve();
  const screen = await open(server, BIG);
  const [anya, borya, vera] = await crowd(server, ["Аня", "Боря", "Вера"]);
  stayPresent(anya, borya);
  anya.command({ t: "start" });
  await anya.skipTo("view");
  await expect(screen.locator(".no-spoilers .queue-list")).toContainText("Вера");
  vera.command({ t: "leave" });
  await expect(screen.getByText("Вера")).toBeHidden();
  await expect(screen.locator(".no-spoilers")).toBeVisible();
  await screen.reload();
  await expect(screen.locator(".no-spoilers")).toBeVisible();
});

test("a screen that reloads in the countdown draws no map while its snapshot arrives", async ({ serve, open }) => {
  const server = await serve();
  let late = false;
  const prepare = (page) =>
    page.routeWebSocket(/\/ws$/, (route) =>
      route.connectToServer().onMessage((text) => {
        if (!late || JSON.parse(String(text)).t !== "countdown") route.send(text);
      }),
    );
  const screen = await open(server, { ...BIG, prepare });
  const [anya] = await crowd(server, ["Аня", "Боря", "Вера"]);
  await expect(button(screen, "Без спойлеров")).toHaveAttribute("aria-pressed", "true");
  await server.clock.hold(async () => {
    anya.command({ t: "start" });
    await screen.locator(".face-off").waitFor();
    late = true;
    await screen.addInitScript(`new MutationObserver(() => (window.drawn ||= !!document.querySelector(".arena")))
      .observe(document, { childList: true, subtree: true })`);
    await screen.reload();
    await button(screen, "Без спойлеров").waitFor();
  });
  await anya.skipTo("view");
  await screen.locator(".no-spoilers").waitFor();
  expect(await screen.evaluate("window.drawn")).toBe(false);
});

test("OK alone never shows a live map: that takes an arrow too, and is then remembered", async ({ serve, open }) => {
  const server = await serve();
  const screen = await open(server, { ...television(1280, 720), reducedMotion: "reduce" });
  const remote = await remoteOf(screen);
  await remote.choose("Всё равно смотреть");
  const { players } = await startMatch(server);
  stayPresent(...players);
  const [safe, question] = [screen.locator(".no-spoilers"), screen.getByRole("dialog", { name: "Показать карту?" })];
  async function rematch() {
    for (const player of players) player.command({ t: "rematch" });
    await players[0].skipTo("lobby", ({ match, phase }) => match === 2 && phase === "running");
  }

  await mapOf(screen).waitFor();
  await expect.poll(remote.focusedName).toBe("Без спойлеров");
  await remote.press("ok");
  await expect(safe).toBeVisible();

  players[1].command({ t: "resign" });
  await expect.poll(remote.focusedName).toBe("Маршруты");
  await remote.choose("Повтор");
  await screen.getByRole("slider").waitFor();
  await rematch();
  await expect(safe).toBeVisible();
  await expect.poll(remote.focusedName).toMatch(/^\d+:\d\d$/);
  await remote.press("ok");
  await expect(question).toBeHidden();

  // Some remotes send a held key as press after press.
  await remote.choose("Без спойлеров");
  await expect.poll(remote.focusedName).toBe("Не показывать");
  await remote.press("ok");
  await expect(question).toBeHidden();
  await screen.reload();
  await expect(safe).toBeVisible();
  await remote.expectToReachAll();

  await remote.choose("Без спойлеров");
  await remote.choose("Показать");
  await expect(mapOf(screen)).toBeVisible();
  // A queue hides the map only from those who have not chosen.
  await crowd(server, ["Вера"]);
  await expect((await open(server, BIG)).locator(".no-spoilers .queue-list")).toContainText("Вера");
  await screen.reload();
  await expect(mapOf(screen)).toBeVisible();

  await expect.poll(remote.focusedName).toBe("Без спойлеров");
  players[1].command({ t: "resign" });
  await expect.poll(remote.focusedName).toBe("Маршруты");
});

for (const mode of RACES) {
  test(`without spoilers, two ${mode} matches in different mazes are one picture`, async ({ serve, open }) => {
    const [one, other] = await Promise.all(
      [1, 2].map(async (seed) => {
        const server = await serve({ seed, size: SMALL });
        const screen = await open(server, BIG);
        await button(screen, "Без спойлеров").click();
        await expect(button(screen, "Без спойлеров")).toHaveAttribute("aria-pressed", "true");
        const { players, map } = await startMatch(server, { mode });
        const key = thingOf(map, "vault", 1) ? undefined : thingOf(map, "key", 1);
        const others = map.things.filter(({ kind }) => kind !== "landmark");
        // Where the key is locked away, a step must do.
        const route = findRoute(map, map.players[0], key ?? thingOf(map, "exit", 1), others);
        if (key) await players[0].walk(route);
        else await players[0].play({ t: "move", dir: route[0] });
        await expect(screen.locator(".lane.p1")).toContainText(key ? "С ключом" : "Осколки");
        await expect(screen.locator("canvas, .map, .watch")).toHaveCount(0);
        const widthOf = async (part) => (await screen.locator(part).boundingBox()).width;
        expect(await widthOf(".lane.p1 .course")).toBe(await widthOf(".lane.p1"));
        return screen.locator(".lane").evaluateAll((lanes) => lanes.map((lane) => lane.outerHTML));
      }),
    );
    expect(one).toEqual(other);
  });
}

test("both codes decode from a screenshot, and the password is shown only while it may be", async ({ open }) => {
  const server = await firstBoot();
  try {
    const { ssid } = (await wifiStatus(server)).accessPoint;
    const [anya] = await crowd(server, ["Аня"]);
    const { address } = anya.last("lobby");
    const { network } = await (await fetch(`${server.url}/api/invitation`)).json();
    const screen = await open(server, television(960, 540));
    await button(screen, "Всё равно смотреть").click();
    const invited = /^http:\/\/127/.test(address) ? new URL(screen.url()).origin : address;
    const codes = (password) =>
      expect.poll(() => scanCodes(screen)).toEqual([`WIFI:T:WPA;S:${ssid};${password};`, invited]);
    await codes(`P:${network.password};`);
    await expect(screen.locator(".joining")).toContainText(
      `${ssid}Пароль: ${network.password}Нажмите «Остаться в сети», затем «Готово» (Айфон) или ⋮\u00a0«Использовать эту сеть» (Андроид)Сеть вмещает 15 устройств`,
    );

    await setUp(server, "access-point", { password: String.raw`a;b,c:d"e\f`, pin: HOME.pin, show: 1 });
    await codes(String.raw`P:a\;b\,c\:d\"e\\f;`);
    await expect.poll(() => anya.last("lobby").change).toBeUndefined();
    await setUp(server, "access-point", { password: "kept-to-myself", pin: HOME.pin });
    await codes("");
    await expect(screen.getByText("Пароль спросите у хозяина")).toBeVisible();
    await screen.close();
  } finally {
    await server.stop();
  }
});

test("the smallest television lists a full queue with its heroes, above the evening's table", async ({
  serve,
  open,
}) => {
  const server = await serve({ break: 600_000 });
  const names = Array.from({ length: PEOPLE }, (_, index) => `ШЩЖШЩЖШЩЖШЩЁжик${index}`);
  const table = names.map((name, index) => ({ name, hero: index + 1, played: 26, wins: 25 - index }));
  const prepare = (page) =>
    page.routeWebSocket(/\/ws$/, (route) =>
      route.connectToServer().onMessage((text) => {
        const message = JSON.parse(String(text));
        route.send(JSON.stringify(message.t === "party" ? { ...message, table } : message));
      }),
    );
  const screen = await open(server, {
    viewport: { width: 960, height: 540 },
    path: "/watch",
    reducedMotion: "reduce",
    prepare,
  });
  await button(screen, "Всё равно смотреть").click();
  await crowd(server, names);
  await expect(screen.locator(".queue-list .sprite")).toHaveCount(QUEUE_PLACES);
  expect(await layoutFaults(screen)).toEqual([]);
});
