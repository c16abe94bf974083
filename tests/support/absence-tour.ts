// The screen walk's way past what is said when somebody has walked away, is on another page, or may not watch.
import { LIMITS } from "../../modules/limits";
import { SCREENS } from "./browser";
import { crowd } from "./party";
import { intercept, NAMES, press, sit } from "./staging";

/** A big screen that has agreed to a window under 1024 × 768. */
function watch({ visit }, server, wire) {
  async function prepare(page) {
    await page.addInitScript(`localStorage.setItem("maze32.smallWindow", "1")`);
    await wire.prepare(page);
  }
  return visit(server, { ...SCREENS.laptop, path: "/watch", prepare });
}

/** Stands in for a server whose running match is played on this device. */
const ownMatch = ({ welcome, lobby, party }) => ({
  prepare: (page) =>
    page.routeWebSocket(/\/ws$/, (route) =>
      route.onMessage((text) => {
        const answers = {
          hello: [{ ...welcome, role: "guest", slot: null }, lobby, party],
          join: [{ t: "error", code: "own_match" }],
          ping: [{ t: "pong", now: welcome.now }],
        };
        for (const answer of answers[JSON.parse(String(text)).t]) route.send(JSON.stringify(answer));
      }),
    ),
});

export async function absence(tour) {
  const { serve, visit, see, words } = tour;
  const { welcome, lobby } = words.game;
  // No phase ends while it is being looked at.
  const server = await serve({ break: 600_000 });
  const wire = intercept();
  const page = await sit(tour, server, wire);
  await press(page, welcome.play);
  await page.locator(".lobby").waitFor();
  const [rival] = await crowd(server, [NAMES[1], "Вера"]);
  await press(page, lobby.start);
  await rival.skipTo("view");
  wire.endCountdown();

  const screen = await watch(tour, server, intercept());
  await screen.locator(".no-spoilers").waitFor();
  await rival.close();
  await page.locator(".pause").waitFor();
  await server.clock.pass(LIMITS.absenceMs + 1);
  await see(page, "result of a match that the rival left", ".result footer [role=timer]");
  await see(screen, "big screen's result of a match that somebody left", ".tally", { big: true });
  await screen.close();

  const newcomer = await visit(server);
  await newcomer.getByLabel(welcome.name, { exact: true }).fill(NAMES[1]);
  await see(newcomer, "the name of somebody who is offline", `text=${welcome.ownName}`);
  await newcomer.close();

  await page.goto(page.url().replace(/\/(\?|$)/, "/history$1"));
  await page.locator(".history a.panel").first().waitFor();
  const tell = (kept) => () => {
    wire.tell({ t: "kept", now: 0, ...kept });
    return page.locator(kept.until ? "dialog [role=timer]" : "dialog:not(:has([role=timer]))").waitFor();
  };
  await see(page, "called back from the history", ".history", { each: tell({ until: 20_000 }) });
  await see(page, "in the queue while in the history", ".history", { each: tell({ passedOver: true }) });
  await page.close();

  const own = await watch(tour, server, ownMatch(rival.latest));
  await see(own, "big screen on a device that plays", `text=${words.bigScreen.waiting.playsHere}`, { big: true });
  await own.close();

  const leftWire = intercept();
  const leftBehind = await watch(tour, await serve(), leftWire);
  await leftBehind.locator(".joining").waitFor();
  await leftWire.cut();
  await see(leftBehind, "big screen with no connection", `text=${words.bigScreen.joining.moved}`, { big: true });
  await leftBehind.close();
}
