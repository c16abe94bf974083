// Hunt's parts of `npm run bench:page`: the frames of a phone and of the television, and how soon a swipe shows.
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { TILE } from "../../client/art/grounds";
import { CENTRE, isOpen, turned, waysOn } from "../../client/play/square";
import { SeededRandom } from "../../modules/match/random";
import { DIRECTIONS, STEPS } from "../../modules/shared/geometry";
import { PEOPLE } from "../../modules/shared/protocol";
import { fingerOn, join, KEY_OF, maze, openPage, SCREENS, watch, wireOf } from "../support/browser";
import { layCable } from "../support/cable";
import { Client } from "../support/client";
import { jitter } from "../support/jitter";
import { findRoute } from "../support/route";
import { startServer } from "../support/server";
import { timeFrames } from "./stopwatch";

const TIMED_MS = 10_000;
const SWIPES = 60;
const PHONE = { ...SCREENS.phone, deviceScaleFactor: 2 };

const viewOn = (page: Page) => wireOf(page).received.findLast(({ t }) => t === "view");

/** Starts a round of so many people. The last of them is the phone, which reaches the server over 40 ± 30 ms each way. */
async function inRound(browser: Browser, people: number, play) {
  const server = await startServer({ seed: 1 });
  const cable = await layCable(server, jitter(1));
  try {
    const clients = [];
    for (let slot = 1; slot < people; slot++) clients.push(await Client.queued(server, `Гость ${slot}`));
    await clients[0].next("lobby");
    clients[0].command({ t: "configure", mode: "hunt" });
    const phone = await openPage(browser, cable, PHONE);
    await join(phone, "Аня");
    clients[0].command({ t: "start" });
    await maze(phone).waitFor();
    await play({ server, clients, phone });
  } finally {
    cable.close();
    await server.stop();
  }
}

/** Runs along the corridors, and takes any way at a fork. */
async function wander(phone: Page, random: SeededRandom) {
  for (const end = Date.now() + TIMED_MS; Date.now() < end; await sleep(200)) {
    const view = viewOn(phone);
    const ways = waysOn(view, CENTRE, view.status.heading ?? "n");
    await phone.keyboard.press(KEY_OF[random.pick(ways.length ? ways : DIRECTIONS)]);
  }
}

export function timeHuntFrames(browser: Browser) {
  return inRound(browser, PEOPLE, async ({ server, clients, phone }) => {
    const scout = await Client.observer(server);
    const map = await scout.next("map");
    const random = new SeededRandom(1);
    // All nine make for the phone's player, so the picture is crowded and catches are frequent.
    scout.socket.on("message", (data) => {
      const { t, players } = JSON.parse(String(data));
      if (t !== "patch" || !players) return;
      for (const [index, client] of clients.entries())
        client.command({ t: "move", dir: findRoute(map, players[index], players.at(-1))[0] ?? "n" });
    });
    await wander(phone, random);
    const from = wireOf(phone).received.length;
    await timeFrames("Hunt, a player in a crowd", phone, () => wander(phone, random));
    const views = wireOf(phone).received.filter(({ t }, index) => t === "view" && index >= from);
    const inSight = views.flatMap(({ things }) => things).filter(({ kind }) => kind === "opponent").length;
    console.log(`Other players in sight, on average: ${(inSight / views.length).toFixed(1)}`);

    // The phone is done, and would only take processor time from the television.
    await phone.evaluate("window.requestAnimationFrame = () => 0; document.querySelector('video').pause()");
    const screen = await openPage(browser, server, SCREENS.desktop);
    await watch(screen);
    await screen.locator(".hunt.tv .map canvas").first().waitFor();
    await timeFrames("Hunt, the television", screen, () => sleep(TIMED_MS));
  });
}

/** Keeps the time of each swipe, and for each frame of the maze its time and the middle and width of each image in it. */
const CAMERA = `{
  window.swipes = [];
  window.film = [];
  addEventListener("pointermove", ({ timeStamp }) => swipes.push(timeStamp), true);
  const pen = document.querySelector(".maze canvas").getContext("2d");
  const { clearRect, drawImage } = pen;
  pen.clearRect = (...area) => (film.push({ at: performance.now(), images: [] }), clearRect.apply(pen, area));
  pen.drawImage = (image, x, y) => {
    film.at(-1).images.push({ x: x + image.width / 2, y: y + image.height / 2, width: image.width });
    drawImage.call(pen, image, x, y);
  };
}`;

/** The terrain is a frame's first image, and slides the other way. Each view also shifts it by whole cells. */
function goingIn(film, index: number) {
  const slid = (axis) => {
    const pixels = film[index - 1].images[0][axis] - film[index].images[0][axis];
    return Math.sign(pixels - TILE * Math.round(pixels / TILE));
  };
  return DIRECTIONS.find((dir) => STEPS[dir].dx === slid("x") && STEPS[dir].dy === slid("y"));
}

/** The arrow of a turn is the only small image that stands 14 pixels from the hero. */
const hasArrow = ({ images }, dir: string) =>
  images.some(({ x, y, width }) => width <= 10 && Math.hypot(x - 14 * STEPS[dir].dx, y - 14 * STEPS[dir].dy) <= 1);

function printDelays(what: string, delays: number[]) {
  const sorted = delays.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)].map((ms) => ms?.toFixed(0));
  console.log(`Hunt over 40 ± 30 ms each way, ${what}: median ${median} ms, worst ${worst} ms, of ${sorted.length}`);
}

/** A turn into a side passage happens when the hero gets there, so only starts and reversals have a delay to measure. */
export function timeSwipes(browser: Browser) {
  return inRound(browser, 4, async ({ clients, phone }) => {
    const random = new SeededRandom(1);
    const finger = await fingerOn(phone);
    const given = [];
    await phone.evaluate(CAMERA);
    while (given.length < SWIPES) {
      await sleep(600 + random.below(400));
      // Or the Minotaur would doze off.
      for (const client of clients) client.command({ t: "move", dir: "n" });
      const view = viewOn(phone);
      const { heading, stride } = view.status;
      if (stride === 0) continue;
      const dir = heading ? turned(heading, 2) : DIRECTIONS.find((way) => isOpen(view, CENTRE, way));
      given.push({ dir, tick: view.status.tick });
      await finger.down(200, 400);
      await finger.move(200 + 30 * STEPS[dir].dx, 400 + 30 * STEPS[dir].dy);
      await finger.up();
    }
    await sleep(1000);

    const { swipes, film } = await phone.evaluate("({ swipes, film })");
    const stunned = wireOf(phone).received.flatMap(({ status }) => (status?.stride === 0 ? status.tick : []));
    const delays = { shown: [], start: [], reversal: [] };
    for (const [index, { dir, tick }] of given.entries()) {
      if (stunned.some((it) => it >= tick && it <= tick + 3)) continue;
      const first = film.findIndex(({ at }) => at >= swipes[index]);
      const after = (test) => film.find((frame, at) => at >= first && test(frame, at)).at - swipes[index];
      delays.shown.push(after((frame, at) => hasArrow(frame, dir) || goingIn(film, at) === dir));
      delays[goingIn(film, first - 1) ? "reversal" : "start"].push(after((_, at) => goingIn(film, at) === dir));
    }
    printDelays("from a swipe to its first sign on screen", delays.shown);
    printDelays("until a standing hero moves", delays.start);
    printDelays("until a running hero moves the other way", delays.reversal);
  });
}
