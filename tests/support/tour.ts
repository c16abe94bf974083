// The way to every screen. Each stop calls `see` with the screen's name, and a new screen needs only one more such line.
import { Attempt } from "../../modules/expedition/puzzles/attempt";
import { TIERS } from "../../modules/expedition/puzzles/catalogue";
import * as INNER from "../../modules/expedition/puzzles/inner";
import { vaultStages } from "../../modules/expedition/puzzles/phases";
import { randomFor } from "../../modules/expedition/random";
import { absence } from "./absence-tour";
import { mutePlayer } from "./adventurer";
import { button, expect, SCREENS } from "./browser";
import { Client } from "./client";
import { dropIn } from "./crowd-tour";
import { setup } from "./setup-tour";
import { duel } from "./duel-tour";
import { huntTelevision } from "./hunt-tv-tour";
import { hunt } from "./hunt-tour";
import { link } from "./link-tour";
import { party } from "./party-tour";
import { intercept, NAMES, press, sit } from "./staging";
import { SMALL } from "./tourist";

async function classic(tour) {
  const { serve, visit, see, words } = tour;
  const { welcome, lobby, giveUp, bots } = words.game;
  const server = await serve();
  const wire = intercept();
  const page = await sit(tour, server, wire);
  await see(page, "welcome", ".welcome");
  await press(page, welcome.play);
  await see(page, "lobby with a free seat", ".lobby");
  await press(page, lobby.invite);
  await see(page, "invitation", "dialog .qr");
  await press(page, lobby.close);
  await press(page, lobby.howToPlay);
  await see(page, "how to play", ".help .lesson");
  await press(page, lobby.close);
  await press(page, bots.hard);
  await see(page, "lobby with a bot", ".seat.p2.taken");
  await press(page, lobby.noBot);
  await page.locator(".seat.p2:not(.taken)").waitFor();

  const rival = await Client.player(server, NAMES[1]);
  const screen = await visit(server, SCREENS.laptop);
  await see(screen, "full room", `.welcome bdi >> nth=1`);
  await press(screen, welcome.watch);
  await see(screen, "big screen's small window", ".too-small");
  await press(screen, words.bigScreen.tooSmall.anyway);
  await see(screen, "big screen's lobby", ".big-screen", { big: true });

  await press(page, lobby.start);
  await see(page, "countdown", ".countdown");
  await rival.skipTo("view");
  wire.endCountdown();
  await see(page, "running", ".maze", { maze: true });
  const meet = (kind) => () => {
    wire.tell({ t: "event", kind, slot: 1 });
    wire.tell({ ...wire.view, carrying: 2, vision: 10, guide: "ne" });
    return page.locator(".toast p").waitFor();
  };
  await see(page, "running with a toast", ".maze", { maze: true, each: meet("exit_locked") });
  await see(screen, "big screen's match", ".map", { big: true });
  await press(page, giveUp.button);
  await see(page, "giving up", "dialog");
  await press(page, giveUp.no);
  await rival.close();
  await see(page, "pause", ".pause");
  const returned = await Client.hello(server, rival.token);
  returned.command({ t: "resign" });
  await see(page, "result with routes", ".reveal-box canvas");
  await see(screen, "big screen's result", ".tally", { big: true });
  await screen.close();

  await press(page, words.feedback.result.toLobby);
  await press(page, lobby.leave);
  returned.command({ t: "leave" });
  await returned.settle();
  await Client.player(server, NAMES[1]);
  await expect(button(page, welcome.play)).toBeEnabled();
  await press(page, welcome.play);
  await see(page, "lobby from the second seat", ".lobby.p2");
  await wire.cut();
  await see(page, "lost connection", ".trouble");
  await page.close();

  const history = await visit(server, { path: "/history" });
  await see(history, "history", ".matches a");
  await history.setViewportSize(SCREENS.phone.viewport);
  await history.locator(".choice button").last().click();
  await see(history, "standings", ".wins table");
  await history.locator(".matches a").click();
  await see(history, "replay", ".deck");
  await history.close();
}

const OUTSET = { offers: ["look", "guide"], items: [], fragments: [], verses: [], rooms: 0, goal: "vault" };

/** A real puzzle with both caches searched and its strongest hint showing. */
function roomWith(puzzle) {
  const attempt = new Attempt(puzzle, randomFor(1, "rooms"), mutePlayer());
  for (const cache of [0, 1]) attempt.search(cache);
  if (puzzle.id === "gallery") attempt.flags |= attempt["mask"](["lit"]);
  attempt.failures = 99;
  const scene = { ...OUTSET, at: "room", offers: attempt.offers(), items: attempt.items(), stage: 2, stages: 5 };
  attempt.describe(scene);
  return scene;
}

async function expedition(tour) {
  const { serve, see, words } = tour;
  const { buttons, backpack, items, trials, verses } = words.expedition;
  const server = await serve({ size: SMALL });
  const wire = intercept();
  const page = await sit(tour, server, wire);
  await press(page, words.game.welcome.play);
  await press(page, words.game.modes.expedition);
  const rival = await Client.player(server, NAMES[1]);
  await see(page, "Expedition's lobby", ".seat.p2.taken");
  await press(page, words.game.lobby.howToPlay);
  await see(page, "how to play Expedition", ".help .expedition");
  await press(page, words.game.lobby.close);
  await press(page, words.game.lobby.start);
  await rival.skipTo("view");
  wire.endCountdown();
  await see(page, "Expedition", ".hud", { maze: true });

  wire.staged = true;
  const show = (scene) => wire.tell({ t: "scene", slot: 1, scene: { ...OUTSET, ...scene } });
  const won = { fragments: Object.keys(trials), verses: Object.keys(verses).slice(0, 3) };
  const laden = { ...won, items: Object.keys(items).slice(0, 6) };
  show(laden);
  await press(page, backpack.title);
  await see(page, "backpack", ".backpack");
  show({ ...laden, at: "sea", tired: 1, dolphin: "near", offers: ["mount", "offer_dolphin", "kiss", "dismount"] });
  await see(page, "sea", ".hud .pips", { maze: true });
  await press(page, buttons.more);
  await see(page, "pastimes", ".action-sheet");
  show({ at: "volcano", balloon: "air2", burner: "burning", fire: 9, clock: 3, offers: ["open_lid", "wait", "steer"] });
  await see(page, "volcano", ".trial.volcano");
  for (const puzzle of [...TIERS.flat(), ...Object.values(INNER)]) {
    show(roomWith(puzzle));
    await see(page, puzzle.id, `.trial.${puzzle.id}`);
  }
  show({ ...won, at: "vault", puzzle: "vault", pattern: "meta", marks: [], offers: ["arrange"] });
  await see(page, "vault", ".trial.vault");
  for (const phase of vaultStages({ has: () => true }).slice(1)) {
    show({ ...roomWith(phase), ...won, at: "vault", items: ["boots", "umbrella"] });
    await see(page, phase.id, `.trial.${phase.id}`);
  }
  show({ ...laden, goal: undefined, offers: ["look"] });
  wire.tell({ ...wire.view, carrying: 1 });
  await see(page, "Expedition with the key", ".hand", { maze: true });
  await page.close();
}

export const LEGS = [classic, duel, expedition, hunt, party, dropIn, link, absence, setup, huntTelevision];
