import fc from "fast-check";
import { expect, test } from "vitest";
import { HIDE, hidesMap, settle, showFor, viewOf } from "../../../client/big-screen/choice";
import { digestOf } from "../../../client/big-screen/digest";
import { wifiCode } from "../../../client/big-screen/wifi-code";
import { describe, standing } from "../../../client/expedition/story";
import { START } from "../../../client/state/state";
import { TUNING } from "../../../modules/tuning";
import { botMatch } from "../../support/history";
import { RACES } from "../../support/races";
import { scripts, twinEvening, worlds } from "../room/twin-evening";
import { openTab } from "./tab";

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

test.each(RACES)(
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

/**
 * A television, as spoilers.tsx joins its parts. `choice` is its storage, and so outlasts a reload. After every message
 * it checks that a screen that has hidden the map draws none of a match that is not over.
 */
function openTelevision(room, met) {
  let choice;
  let asking = false;
  /** What a guest expects: the map has been hidden, and nobody has shown it since. */
  let promised = false;
  const opened = { tab: undefined };
  const pictures = [];

  function look() {
    const { state } = opened.tab;
    const { lobby, party, match } = state;
    if (!lobby) return;
    choice = settle(choice, state);
    promised ||= !!party && hidesMap(choice, state);
    const view = viewOf(choice, state);
    const isLive = ["countdown", "running", "paused"].includes(lobby.phase);
    if (promised && isLive) expect(view).not.toBe("map");
    if (promised && party?.queue.length === 0 && party.table.length <= 2) met.add(`no queue ${view}`);
    met.add(`${lobby.phase} ${view}`);
    // How many messages a picture lasts for is not seen.
    const digest = view === "digest" && match.log && digestOf(match.log, LOUD);
    const picture = JSON.stringify({ view, digest });
    if (picture !== pictures.at(-1)?.picture) pictures.push({ time: room.clock.now(), picture });
  }

  const tab = (opened.tab = openTab(room, () => opened.tab && look()));
  const join = () => tab.command({ t: "join", role: "observer" });
  join();
  const deeds = {
    reloadScreen() {
      tab.reload();
      join();
    },
    /** A new tab knows nothing of the match so far. */
    reopenScreen() {
      tab.disconnect();
      tab.state = START;
      tab.connect();
      join();
    },
    /** OK on the button, or on the first answer to its question. */
    press() {
      if (hidesMap(choice, tab.state)) asking = !asking;
      else choice = HIDE;
      look();
    },
    /** An arrow, and then OK. */
    confirm() {
      if (asking) [choice, asking, promised] = [showFor(tab.state), false, false];
      look();
    },
  };
  return { deeds, pictures };
}

function watchEvening(mode, script, world, met) {
  const { room, deeds, join } = twinEvening(mode, world);
  const screen = openTelevision(room, met);
  const reloadInCountdown = () => {
    deeds.start();
    screen.deeds.reloadScreen();
  };
  const all = { ...deeds, ...screen.deeds, reloadInCountdown };
  [0, 1, 2].forEach(join);
  for (const [deed, who] of script) all[deed](who);
  return screen.pictures;
}

test("two evenings that differ only in places and secrets look the same without spoilers, and a hidden map stays hidden", () => {
  const met = new Set();
  const script = scripts("reloadScreen reloadInCountdown reopenScreen press press confirm");
  const signs = ["robbed", "pickup", "drop", "meeting", "exit_open"];
  fc.assert(
    fc.property(fc.constantFrom(...RACES), script, worlds, worlds, (mode, deeds, ...both) => {
      const [here, there] = both.map((world) => watchEvening(mode, deeds, world, met));
      expect(here).toEqual(there);
      for (const sign of signs) if (here.some(({ picture }) => picture.includes(sign))) met.add(sign);
    }),
    { seed: 32, numRuns: 30, endOnFailure: true },
  );
  const views = ["running map", "paused digest", "countdown countdown", "result map", "lobby map", "no queue digest"];
  expect([...met]).toEqual(expect.arrayContaining([...signs, ...views]));
});

const running = (run, queue) => ({
  ...START,
  session: { run },
  lobby: { phase: "running" },
  party: queue && { queue, table: [] },
});

test("a map that was shown on purpose is hidden again by a queue after the server's next start", () => {
  const choice = showFor(running(1, []));
  const views = [running(1, [{}]), running(2, []), running(2, [{}])].map((state) => viewOf(choice, state));
  expect(views).toEqual(["map", "map", "digest"]);
});

test("a map that arrives before the news of the queue is not drawn, and that is not remembered", () => {
  expect(viewOf(undefined, running(1, undefined))).toBe("digest");
  expect(settle(undefined, running(1, undefined))).toBeUndefined();
});

const event = (kind, slot, owner = undefined) => ({ t: "event", kind, slot, owner });
const hands = (...keys) => keys.map((carrying) => ({ carrying }));
const digestAfter = (map, ...updates) =>
  digestOf({ map: { t: "map", ...map }, entries: updates.map((update, time) => ({ time, update })) }, {});

test("a theft is told when its victim sees it, and nothing that the thief does with the key is", () => {
  const start = { players: hands(null, null) };
  const theft = [{ t: "patch", players: hands(2, null) }, event("pickup", 1, 2)];
  const hiding = [{ t: "patch", players: hands(null, null) }, event("drop", 1, 2), event("key_returned", undefined, 2)];
  expect(digestAfter(start, ...theft)).toEqual(digestAfter(start));
  const seen = digestAfter(start, ...theft, { t: "patch", robbed: [2] });
  expect(seen).toEqual({ stages: hands(2, null), lines: [{ time: 2, slot: 2, subject: "robbed" }] });
  expect(digestAfter(start, ...theft, { t: "patch", robbed: [2] }, ...hiding)).toEqual(seen);
});

test("a screen that comes late, or comes back, knows of a theft only what its map says", () => {
  const [secret, known] = [{ players: hands(2, null) }, { players: hands(2, null), robbed: [2] }];
  expect(digestAfter(secret).stages).toEqual(hands(null, null));
  expect(digestAfter(known).stages).toEqual(hands(2, null));
  expect(digestAfter(known, { t: "map", ...secret }).stages).toEqual(hands(null, null));
});

test("a door that is tried twice running is told once", () => {
  const tries = [event("exit_locked", 1), event("exit_locked", 1), event("pickup", 2, 2)];
  const { lines } = digestAfter({ players: hands(null, null) }, ...tries);
  expect(lines.map(({ subject }) => subject)).toEqual(["exit_locked", "pickup"]);
});

test("the Wi-Fi code escapes its separators, and has no field for a password that is kept back", () => {
  expect(wifiCode("a;b", String.raw`\;,:" x`)).toBe(String.raw`WIFI:T:WPA;S:a\;b;P:\\\;\,\:\" x;;`);
  expect(wifiCode("maze32-1a2b", null)).toBe("WIFI:T:WPA;S:maze32-1a2b;;");
});
