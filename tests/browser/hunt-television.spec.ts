import { SeededRandom } from "../../modules/match/random";
import { ROUND } from "../../modules/shared/hunt";
import { scrubTo } from "../support/big-screen";
import { button, expect, join, maze, test, wireOf } from "../support/browser";
import { huntCrowd } from "../support/hunt-crowd";
import { elsewhere } from "../support/hunt-twin";
import { layoutFaults } from "../support/layout";
import { remoteOf, television } from "../support/television";
import { firstBoot, HOME, setUp } from "../support/wifi";

const NAMES = ["Аня", "Боря", "Вера", "Гоша", "Даша", "Егор", "Женя", "Зоя", "Илья", "Катя"];
const TELEVISION = television(1280, 768);

test("a television draws the same round the same, wherever the runners and the keys are", async ({ serve, open }) => {
  const server = await serve({ size: undefined });
  const { scout, start, playUntil } = await huntCrowd(server, NAMES);
  start();
  const told = (kind) => scout.log.filter((message) => message.kind === kind).length;
  await playUntil(() => told("caught") >= 2 && told("delivered") >= 2);
  const messages = scout.log.filter(({ t }) => t !== "pong");

  /** Plays the messages to a page whose clock moves only by ticks. Returns its document at each, and its last frame. */
  async function drawn(stream) {
    let socket;
    const prepare = async (page) => {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(10_000_000);
      await page.routeWebSocket(/\/ws$/, (route) => route.onMessage(() => (socket = route)));
    };
    const page = await open({ url: server.url }, { viewport: TELEVISION.viewport, prepare, fewFrames: false });
    await expect.poll(() => !!socket).toBe(true);
    // The fake clock gives a frame at each multiple of 16 ms, so both pages must begin at one.
    await page.clock.runFor(16 - (await page.evaluate(() => performance.now() % 16)));
    const documents = [];
    for (const message of stream) {
      if (message.t === "patch") {
        await page.locator(".board canvas[style]").waitFor();
        await page.clock.runFor(ROUND.tickMs);
        documents.push(await page.locator("main").innerHTML());
      }
      socket.send(JSON.stringify(message));
    }
    await page.clock.runFor(ROUND.tickMs);
    return { documents, frame: await page.screenshot({ animations: "disabled" }) };
  }

  const dice = new SeededRandom(1);
  const [here, there] = [await drawn(messages), await drawn(elsewhere(messages, () => dice.below(1000)))];
  expect(there.documents).toEqual(here.documents);
  expect(there.frame.equals(here.frame)).toBe(true);
  for (const part of ["figure minotaur", "spot caught", "spot delivered"])
    expect(here.documents.join()).toContain(part);
});

test("a remote shows everybody for one round, and a replay follows a slot that changes hands", async ({
  serve,
  open,
}) => {
  const server = await serve({ size: undefined });
  const screen = await open(server, TELEVISION);
  const remote = await remoteOf(screen);
  const { scout, people, seat, start, playUntil } = await huntCrowd(server, NAMES);
  const [keys, lines] = [screen.locator(".lying-key"), screen.locator(".standings:visible")];
  async function expectHidden() {
    await expect(screen.locator(".figure")).toHaveCount(2);
    await expect(keys).toHaveCount(0);
  }
  async function showAll() {
    await remote.choose("Без спойлеров");
    await remote.choose("Показать");
    await expect(screen.locator(".figure")).toHaveCount(10);
    await expect(keys).not.toHaveCount(0);
  }

  start();
  await playUntil(() => scout.log.some(({ kind }) => kind === "caught"));
  await server.clock.hold(async () => {
    await expectHidden();
    await expect(screen.getByRole("img", { name: "Код для входа в игру" })).toBeVisible();
    await remote.expectToReachAll();
    await showAll();
    await screen.reload();
    await expectHidden();
    await showAll();
  });

  people[9].command({ t: "leave" });
  await people[9].settle();
  await seat("Маша");
  await server.clock.pass(3000);
  await expect(lines).toContainText("Маша");
  for (const person of people) person.command({ t: "resign" });
  const { ranking, duration } = await scout.next("result");
  await expect(screen.locator(".ranking .name")).toHaveText(ranking.map(({ name }) => name));

  await remote.choose("Повтор");
  await scrubTo(screen, 0);
  await expect(screen.locator("dialog .figure")).toHaveCount(10);
  await expect(lines).toContainText("Катя");
  await expect(lines).not.toContainText("Маша");
  await scrubTo(screen, Math.floor(duration / 1000) - 1);
  await expect(lines).toContainText("Маша");
  await expect(lines).not.toContainText("Катя");
  await expect(screen.locator(".timeline i")).not.toHaveCount(0);
  await button(screen, "Закрыть повтор").click();

  people[0].command({ t: "rematch" });
  await scout.skipTo("map", (map) => map !== scout.log.find(({ t }) => t === "map"));
  await expect(screen.locator(".summary")).toHaveCount(0);
  await expectHidden();
});

test("on the board's own network, the smallest television has room for both codes and ten players", async ({
  open,
}) => {
  const server = await firstBoot();
  try {
    await setUp(server, "access-point", { password: "W".repeat(63), pin: HOME.pin, show: 1 });
    const screen = await open(server, {
      viewport: { width: 960, height: 540 },
      path: "/watch",
      reducedMotion: "reduce",
    });
    await button(screen, "Всё равно смотреть").click();
    const { scout, start, playUntil } = await huntCrowd(
      server,
      NAMES.map((name) => name.padEnd(16, "Щ")),
    );
    await screen.locator(".chairs .name >> nth=9").waitFor();
    expect(await layoutFaults(screen)).toEqual([]);
    start();
    await playUntil(() =>
      scout.latest.patch?.players.every(({ load, points, form }) => load + points > 0 || form !== "runner"),
    );
    await server.clock.hold(async () => {
      await expect(screen.locator(".joining-corner .qr")).toHaveCount(2);
      expect(await layoutFaults(screen)).toEqual([]);
    });
  } finally {
    await server.stop();
  }
});

test("a phone plays a round without the television's code, and fetches it to watch the replay", async ({
  serve,
  open,
}) => {
  const server = await serve({ size: undefined });
  const { people, scout, start } = await huntCrowd(server, ["Аня"]);
  const phone = await open(server);
  const fetched = () => wireOf(phone).requests.filter((url) => /hunt-tv|big-screen/.test(url));
  await join(phone, "Боря");
  start();
  await scout.skipTo("patch");
  await maze(phone).waitFor();
  people[0].command({ t: "leave" });
  await expect.poll(() => wireOf(phone).received.findLast(({ t }) => t === "lobby").players[0]).toBeNull();
  await button(phone, "Выйти из раунда").click();
  await phone.locator("dialog .danger").click();
  await phone.locator(".ranking").waitFor();
  expect(fetched()).toEqual([]);
  await button(phone, "Смотреть повтор").click();
  await phone.locator("dialog .board canvas").waitFor();
  expect(fetched().join()).toContain("hunt-tv");
});
