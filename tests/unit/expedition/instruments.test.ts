import { expect, test } from "vitest";
import { heading, readings } from "../../../client/expedition/instruments";
import { EXPEDITION } from "../../../modules/expedition/tuning";
import { outing } from "./rig";

const HEADINGS = {
  lifts_off: "up",
  rises: "up",
  sinks: "down",
  lands: "down",
  drifts: "drift",
  wrecked: "crash",
  rim: "crash",
};

test("the balloon's next move is the one that its instruments name, however soon the fire goes out", () => {
  for (let tiedFor = 0; tiedFor < 12; tiedFor++) {
    for (const lid of ["close_lid", "look"]) {
      const trip = outing().equip(1).visit("volcano");
      trip.acts(`board open_lid load light ${"wait ".repeat(6)}land tie ${"wait ".repeat(tiedFor)}${lid} untie`);
      while (trip.scene.clock && trip.scene.balloon !== "bottom") {
        const { scene } = trip;
        const lines = Array.from({ length: scene.clock }, () => trip.act("wait")).flat();
        const motion = lines.find((line) => line.startsWith("ride.")).slice("ride.".length);
        expect(heading(scene), JSON.stringify(scene)).toBe(HEADINGS[motion]);
      }
    }
  }
});

test("a player who is stranded on a ledge reads their own place first, and the balloon's as the balloon's", () => {
  const trip = outing().equip().visit("volcano");
  const places = () =>
    readings(trip.scene)
      .map(({ words }) => words)
      .slice(0, 2);
  trip.acts(`board open_lid load light ${"wait ".repeat(12)}land tie leave untie wait wait wait`);
  expect(places()).toEqual(["Широкий уступ", "Шар: уровень 4"]);
  trip.acts("wait wait wait");
  expect(places()).toEqual(["Широкий уступ", "Шара нет"]);
  trip.wait(EXPEDITION.newBalloonMs);
  expect(places()).toEqual(["Широкий уступ", "Шар: на дне"]);
});
