// Duel's stops on the way to every screen.
import { Client } from "./client";
import { intercept, NAMES, press, sit } from "./staging";

const OUTSET = { keys: [false, false], near: [false, false], crown: null, spark: false, offers: [] };

export async function duel(tour) {
  const { serve, visit, see, words } = tour;
  const server = await serve();
  const wire = intercept();
  const page = await sit(tour, server, wire);
  await press(page, words.game.welcome.play);
  await press(page, words.game.modes.duel);
  const rival = await Client.player(server, NAMES[1]);
  await page.locator(".duel .lesson").waitFor({ state: "attached" });
  await see(page, "Duel's lobby", ".seat.p2.taken");
  await press(page, words.game.lobby.howToPlay);
  await see(page, "how to play Duel", ".help .duel");
  await press(page, words.game.lobby.close);
  const stage = intercept();
  const screen = await visit(server, {
    viewport: { width: 1280, height: 720 },
    path: "/watch",
    prepare: stage.prepare,
  });
  await press(screen, words.bigScreen.tooSmall.anyway);
  await rival.next("lobby", ({ observers }) => observers > 0);
  await press(page, words.game.lobby.start);
  await rival.skipTo("view");
  for (const it of [wire, stage]) it.endCountdown();
  await see(page, "Duel", ".race", { maze: true });

  wire.staged = stage.staged = true;
  const { view } = wire;
  const show = (scene, square) => {
    wire.tell({ t: "scene", slot: 1, scene: { ...OUTSET, ...scene } });
    wire.tell({ ...view, ...square });
  };
  const charged = { spark: true, offers: ["rocket", "gust"], crown: 2 };
  const news = (kind) => () => {
    wire.tell({ t: "event", kind, slot: 1, owner: 2 });
    return page.locator(".toast p").waitFor();
  };
  show({ ...charged, keys: [false, true], chase: "hunter", lead: "sw", heard: "ne" }, { guide: "sw", hint: "nw" });
  wire.tell({ ...view, guide: "sw", vision: 10 });
  await see(page, "Duel's chase", ".duel-lane.heard", { maze: true, each: news("stand_bare") });
  const alarm = { ...charged, keys: [true, true], near: [false, true], heard: "se" };
  show(alarm, { carrying: 1, region: undefined });
  await see(page, "Duel's alarm", ".duel-lane.near", { maze: true, each: news("rival_door") });
  show({ keys: [true, false], crown: 1, chase: "thief" }, { carrying: 1, region: undefined, guide: "ne" });
  await see(page, "Duel's crown", ".duel-lane.p1 .crown", { maze: true, each: news("theft_worked") });
  show({ keys: [true, false], near: [true, false], crown: 1, spark: true }, { carrying: 1, region: undefined });
  await see(page, "Duel's idle spark", ".uses.charged", { maze: true });

  for (const slot of [1, 2]) stage.tell({ t: "scene", slot, scene: { ...OUTSET, ...alarm } });
  await see(screen, "big screen's Duel", ".player-card .held", { big: true });
  rival.command({ t: "resign" });
  await see(screen, "big screen's result of a Duel", ".tally table", { big: true });
  await screen.close();
  await page.close();
}
