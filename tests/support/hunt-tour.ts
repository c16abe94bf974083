// The stops of a phone in a Hunt, on the way to every screen.
import english from "../../client/text/en/hunt";
import russian from "../../client/text/ru/hunt";
import { ROUND } from "../../modules/shared/hunt";
import { Client } from "./client";
import { isEnglish } from "./languages";
import { intercept, NAMES, press, sit } from "./staging";

const POINTS = [108, 126, 45, 0, 97, 3, 61, 110, 15, 72];
const OUTSET = { dx: 0, dy: 0, stride: 0, form: "runner", load: 0, heading: "e", points: POINTS, minotaurs: [2, 7] };

const opponent = (owner, form, dx, dy, load = 0) => ({ kind: "opponent", owner, form, load, dx, dy });
const CROWD = [
  { kind: "door", dx: -2, dy: 1 },
  { kind: "key", dx: 1, dy: 2 },
  opponent(2, "raging", 2, -1),
  opponent(3, "safe", -1, 2, 3),
];

export async function hunt(tour) {
  const { serve, see, words } = tour;
  const server = await serve({ size: undefined });
  const wire = intercept();
  const page = await sit(tour, server, wire);
  await press(page, words.game.welcome.play);
  await press(page, words.game.modes.hunt);
  await page.locator(".hunt .lesson").waitFor({ state: "attached" });
  const others = [];
  for (let slot = 2; slot <= POINTS.length; slot++)
    others.push(await Client.player(server, slot === 2 ? NAMES[1] : `${"Ш".repeat(14)}${slot}`));

  // With the server's clock held, the only views are the tour's own.
  await server.clock.hold(async () => {
    await press(page, words.game.lobby.start);
    await others[0].skipTo("view");
    wire.endCountdown();
    // A page that first sees the round well under way takes its player for a newcomer.
    await server.clock.pass(15 * ROUND.tickMs);
    await page.reload();
    await see(page, "Hunt's newcomer", ".greeting", { maze: true });
    const { view } = wire;
    let tick = 100;
    const show = (status, square = {}) =>
      wire.tell({ ...view, things: [], ...square, status: { ...OUTSET, tick: ++tick, ...status } });
    const tell = (event, landmark) => () => {
      wire.tell({ t: "event", ...event });
      return page.locator(landmark).first().waitFor();
    };

    show({ load: 3, heard: "nw" }, { guide: "se" });
    await see(page, "Hunt's runner", ".hunt .keys .pop", { maze: true });
    show({ form: "stunned" }, { things: [opponent(2, "safe", 0, 0, 5)] });
    const caught = tell({ kind: "caught", slot: 1, owner: 2, value: 5 }, ".interlude .pounce");
    await see(page, "Hunt's victim", ".hunting", { maze: true, each: caught });
    show({ form: "raging", scent: "sw" }, { things: [opponent(3, "safe", 2, 1, 4)] });
    await see(page, "Hunt's Minotaur", ".hunting .quest:not(.bad)", { maze: true });
    for (let views = 0; views < 2; views++) show({ absent: true, heading: undefined });
    await see(page, "Hunt's sleeper", ".interlude", { maze: true });
    tick = ROUND.ticks - 40;
    show({ form: "safe", load: 5, heard: "ne" }, { things: CROWD });
    const caughtOne = tell({ kind: "caught", slot: 2, owner: 1, value: 5 }, ".quest .pounce");
    await see(page, "Hunt's catcher in the last seconds", ".rush", { maze: true, each: caughtOne });
    await press(page, (isEnglish(page) ? english : russian).leave.button);
    await see(page, "leaving a Hunt", "dialog");
    await wire.cut();
    await see(page, "Hunt without a connection", ".pause");
  });
  await page.close();
}
