import fc from "fast-check";
import { expect, test } from "vitest";
import { digestOf } from "../../../client/big-screen/digest";
import { wifiCode } from "../../../client/big-screen/wifi-code";
import { describe, standing } from "../../../client/expedition/story";
import { MODES } from "../../../modules/modes";
import { TUNING } from "../../../modules/tuning";
import { botMatch } from "../../support/history";

/** The page's descriptors need a document. These are the members that the digest could read. */
const SIDES = { expedition: { describe, standing } };
/** A mode that would shout every hint of its own. */
const LOUD = { describe: ({ kind }) => ({ words: () => ({ fact: kind, shout: kind }) }) };

const HINTS = ["key_returned", "carried", "rival_key", "rival_door", "spark", "stand_bare", "theft_worked"];

const play = (mode, seed) => botMatch({ mode, seed, size: TUNING.maps.short });
const dice = fc.infiniteStream(fc.nat(999));

/** The same deeds at the same times, in another maze: other cells, other walks, other answers and other hints. */
function elsewhere({ map, moments }, other, rolls) {
  const roll = () => rolls.next().value;
  const moved = (it) => ({ ...it, x: roll(), y: roll() });
  const scenes = other.moments.filter(({ update }) => update.t === "scene").map((it) => it.update.scene);
  let { players } = map;
  const entries = moments.flatMap(({ time, update }) => {
    if (update.t === "scene") {
      const scene = { ...scenes[roll() % scenes.length], fragments: update.scene.fragments };
      return { time, update: { ...update, scene } };
    }
    if (update.t === "event") return HINTS.includes(update.kind) ? [] : { time, update: { ...update, value: roll() } };
    const isStep = update.players.every(({ carrying }, index) => carrying === players[index].carrying);
    ({ players } = update);
    const step = () => ({ time, update: { t: "patch", players: players.map(moved), added: [moved({})] } });
    const hint = { time, update: { t: "event", kind: HINTS[roll() % HINTS.length], slot: 1 + (roll() % 2) } };
    return [...(isStep ? [] : [step()]), ...[[], [step(), step()], [hint]][roll() % 3]];
  });
  return { map: other.map, entries };
}

const until = ({ map, entries }, end) => ({ map, entries: entries.filter(({ time }) => time <= end) });

test.each(Object.keys(MODES))(
  "two %s matches with the same events at different places look the same without spoilers, at any moment",
  (name) => {
    const mode = SIDES[name] ?? LOUD;
    const [match, other] = [play(name, 1), play(name, 2)];
    const log = { map: match.map, entries: match.moments };
    fc.assert(
      fc.property(dice, fc.integer({ min: 0, max: 20 }), (rolls, part) => {
        const twin = elsewhere(match, other, rolls);
        for (const end of [(match.duration * part) / 20, Infinity])
          expect(digestOf(until(twin, end), mode)).toEqual(digestOf(until(log, end), mode));
      }),
      { seed: 32, numRuns: 10, endOnFailure: true },
    );
    // An empty view would pass that too.
    const { stages, lines } = digestOf(log, mode);
    expect(stages[match.outcome.winner - 1].carrying).toBe(match.outcome.winner);
    expect(lines.map(({ subject }) => subject)).toEqual(expect.arrayContaining(["pickup", "exit_open"]));
    expect(lines.some((line) => line.headline)).toBe(name === "expedition");
  },
);

test("a theft is told apart from a find, and a door that is tried twice running is told once", () => {
  const event = (kind, slot, owner = undefined) => ({ time: 0, update: { t: "event", kind, slot, owner } });
  const entries = [event("pickup", 1, 2), event("exit_locked", 1), event("exit_locked", 1), event("pickup", 2, 2)];
  const { lines } = digestOf({ map: { players: [{}, {}] }, entries }, {});
  expect(lines.map(({ subject }) => subject)).toEqual(["theft", "exit_locked", "pickup"]);
});

test("the Wi-Fi code escapes its separators, and has no field for a password that is kept back", () => {
  expect(wifiCode("a;b", String.raw`\;,:" x`)).toBe(String.raw`WIFI:T:WPA;S:a\;b;P:\\\;\,\:\" x;;`);
  expect(wifiCode("maze32-1a2b", null)).toBe("WIFI:T:WPA;S:maze32-1a2b;;");
});
