// The screen walk's way through the shared screens of a drop-in mode, from one person to ten.
import { ROUND } from "../../modules/shared/hunt";
import { Client } from "./client";
import { crowd } from "./party";
import { intercept, NAMES, press, sit } from "./staging";

const OTHERS = [NAMES[1], "Аня", "Боря", "Мятный Кабачок", ...[5, 6, 7, 8].map((it) => `ШЩЖШЩЖШЩЖШЩЁжик${it}`)];
const POINTS = [128, 96, 96, 71, 40, 33, 33, 12, 1, 0];

/** Gives a result the points of a long round, in which this slot has come at that index. */
const scored = (slot: number, index: number) => (message) => {
  if (message.t !== "result") return message;
  const own = message.ranking.find((line) => line.slot === slot);
  const lines = message.ranking.filter((line) => line !== own).toSpliced(index, 0, own);
  const ranking = lines.map((line, place) => ({ ...line, points: POINTS[place] }));
  return { ...message, winner: ranking[0].slot, ranking };
};

export async function dropIn(tour) {
  const { serve, see, words } = tour;
  const { welcome, lobby, modes } = words.game;
  const server = await serve({ size: undefined });
  const wire = intercept();
  wire.amend = scored(1, 0);
  const page = await sit(tour, server, wire);
  await press(page, welcome.play);
  await press(page, modes.hunt);
  await see(page, "drop-in lobby of one", ".crowd .taken");
  const others = await crowd(server, OTHERS);
  await press(page, lobby.hero);
  await see(page, "heroes", ".picker .name >> nth=7");
  await press(page, lobby.close);
  const { token } = others.at(-1);
  await others.pop().close();
  await server.clock.hold(() => see(page, "drop-in lobby of nine", ".crowd .absent"));
  others.push(await Client.hello(server, token));
  await press(page, lobby.howToPlay);
  await see(page, "how to play a drop-in mode", ".help .pages");
  await press(page, lobby.close);

  const lateWire = intercept();
  lateWire.amend = scored(10, 8);
  const late = await sit(tour, server, lateWire);
  await press(page, lobby.start);
  await others[0].skipTo("view");
  // The round must outlast the look at it.
  await server.clock.hold(async () => {
    await see(page, "drop-in countdown", ".countdown");
    wire.endCountdown();
    await see(late, "welcome during a round", `text=${welcome.crowd.running}`);
    await late.getByLabel(welcome.name, { exact: true }).fill("Вера");
    await press(late, welcome.play);
    await late.locator(".maze").waitFor();
  });
  await server.clock.pass(ROUND.ticks * ROUND.tickMs);
  await see(page, "a round's winner", ".round.won .primary:enabled");
  await see(late, "a round's ninth", ".round .primary:enabled");
  await Promise.all([page, late].map((it) => it.close()));
}
