// The rules that hold for all of Expedition, most of them under random play.
import { expect, test } from "vitest";
import { TIERS } from "../../../modules/expedition/puzzles/catalogue";
import { drawPuzzles } from "../../../modules/expedition/puzzles/rooms";
import { mutePlayer } from "../../support/adventurer";
import { antics, CACHES, check, romp, ROOMS, seeds, SITES } from "./antics";
import { outing } from "./rig";

const stocked = (options) => outing(options).equip();

test("nobody gets stuck: after any antics, a bot can still win", () => {
  check(30, seeds, antics([...SITES, ["volcano"], ["volcano"], ["landing"]]), (seed, stretches) => {
    const trip = stocked({ seed, mazeSeed: seed });
    romp(trip, stretches);
    expect(trip.finishByBot(), JSON.stringify(trip.scene)).toEqual({ winner: 1, reason: "exit" });
  });
});

test("every accepted action gets an answer, a refused one changes nothing, and no offer is useless", () => {
  check(40, seeds, antics(), (seed, stretches) => {
    const trip = stocked({ seed });
    const turns = () => trip.match.rules.journeys[0].player.turns.now;
    romp(trip, stretches, (command, action) => {
      const [scene, turn] = [trip.scene, turns()];
      trip.heard();
      const refusal = command();
      const lines = trip.heard();
      if (refusal) expect([trip.scene, turns(), trip.match.news]).toEqual([scene, turn, undefined]);
      else if (action) expect(lines).not.toEqual([]);
      if (scene.offers.includes(action)) expect(lines).not.toContain("useless");
    });
  });
});

test("no answer reaches a player before it is earned", () => {
  let earnedAnswers = 0;
  check(80, seeds, antics([...ROOMS, ...ROOMS, ...CACHES, ["vault"], ["chest"]]), (seed, stretches) => {
    const trip = outing({ seed });
    const searched = new Set();
    let read = 0;
    romp(trip, stretches, (command, action) => {
      command();
      const { kind, variant, owner } = trip.match.maze.fixtureAt(trip.player.x, trip.player.y) ?? {};
      if (kind === "cache" && owner === 1) searched.add(variant);
      const puzzles = trip.match.rules.inspect(1);
      // The caches that hold a clue tell an equal share of it each.
      const checkClue = (id, clue) => {
        const room = TIERS.findIndex((tier) => tier.some((puzzle) => puzzle.id === id));
        const { caches } = TIERS[room].find((puzzle) => puzzle.id === id);
        const earned = caches.flatMap((cache, index) => (cache.clue ? [searched.has(2 * room + index)] : []));
        const share = (at) => earned[Math.floor((at * earned.length) / clue.length)];
        expect([...clue].map((sign) => sign !== "?")).toEqual([...clue].map((_, at) => share(at)));
        earnedAnswers++;
      };

      for (const { line, value, scene } of trip.told[1].slice(read, (read = trip.told[1].length))) {
        const [id, what] = line?.split(".") ?? [];
        const puzzle = puzzles.find(({ puzzle }) => puzzle === id);
        if (scene?.clue) checkClue(scene.puzzle, scene.clue);
        if (scene) expect(scene.verses).toHaveLength(scene.fragments.length);
        if (!puzzle || value === undefined) continue;
        if (what === "clue") checkClue(id, value);
        else if (what === "hint3") expect(puzzle.failures).toBeGreaterThanOrEqual(9);
        else if (what === "plays") expect(action).toBe("listen");
        else expect(["safe.near", "vault.locked"]).toContain(line);
      }
    });
  });
  expect(earnedAnswers).toBeGreaterThan(100);
});

test("two worlds with different answers give the same bytes to a player who has earned none", () => {
  const drawn = (seed) =>
    drawPuzzles(seed, mutePlayer())
      .map(({ puzzle }) => puzzle.id)
      .join();
  // These pose a puzzle, so they differ between seeds. Each is useless without working the puzzle out.
  const posed = (key, value) => (["letters", "grid", "charge", "strength"].includes(key) ? undefined : value);
  const earns = ["examine", "enter", "press", "decode", "turn", "strike", "listen", "go_on", "pull_lever", "hint"];
  const indoors = (stretches) => stretches.map(([site, deeds]) => [site, deeds.filter(({ dir }) => !dir)]);

  check(60, seeds, antics([...ROOMS, ["vault"], ["volcano"]]).map(indoors), (seed, stretches) => {
    let twin = seed + 1;
    while (drawn(twin) !== drawn(seed)) twin++;
    const [first, second] = [seed, twin].map((world) => {
      const trip = outing({ seed: world });
      romp(trip, stretches, (command, action) => earns.includes(action) || command());
      return trip.told[1].map((message) => JSON.stringify(message, posed));
    });
    expect(first).toEqual(second);
  });
});

test("a player is told nothing of the opponent's trials, and observers are told everything", () => {
  check(30, seeds, antics(), (seed, stretches) => {
    const trip = stocked({ seed });
    romp(trip, stretches);
    const story = (messages, slot) =>
      messages.filter((message) => (message.t === "scene" || message.kind === "story") && message.slot === slot);
    expect(story(trip.told[2], 1)).toEqual([]);
    expect(
      story(trip.told[2], 2)
        .filter(({ t }) => t === "scene")
        .at(-1).scene.items,
    ).toEqual(["sandwich"]);
    expect(story(trip.told.observers, 1)).toEqual(story(trip.told[1], 1));
  });
});

test("both players face the same work and the same rolls", () => {
  for (let seed = 1; seed <= 10; seed++) {
    const [west, east] = [1, 2].map((slot) => {
      const trip = outing({ seed, slot, map: "full" }).visit("room", 0).visit("cache", 2).visit("landing");
      for (let strokes = 0; strokes < 60; strokes++) trip.wait(700).move(slot === 1 ? "e" : "w");
      return trip.heard();
    });
    expect(west).toEqual(east);
  }
});

test("a site works for its owner alone, and a locked key for nobody", () => {
  const trip = outing();
  expect(trip.stepOnto(trip.site("whistle", 0, 2)).heard()).toEqual(["not_yours"]);
  expect(trip.stepOnto(trip.site("room", 0, 2)).scene).toMatchObject({
    items: ["sandwich"],
    offers: ["look", "guide"],
  });
  expect(trip.stepOnto(trip.site("key", 0, 2)).player.carrying).toBeNull();
});

test("trials are won in any order: the guide goes round those that are left, and follows the player's choice", () => {
  const trip = outing().visit("chest").visit("landing");
  expect([...trip.act("guide"), ...trip.act("guide")].sort()).toEqual(["guide rooms", "guide volcano"]);
  while (trip.scene.goal !== "room") trip.act("guide");
  trip.visit("volcano").act("open_lid");
  expect(["matches", "rope", "fuel"]).toContain(trip.scene.goal);
});

test("a plain step, on land or across a stretch of water, sends no scene", () => {
  const trip = outing({ map: "full" }).visit("landing").walk("e");
  const { scene } = trip;
  expect(trip.walk("eensew").scene).toBe(scene);
  const start = trip.match.maze.starts[0];
  const ashore = trip.walk("www").stepOnto(start).scene;
  expect(trip.stepOnto(start).scene).toBe(ashore);
});

test("a player counts as thinking in a room and at the volcano, and not in the corridors or at sea", () => {
  const trip = outing();
  const thinksAt = (site) => trip.visit(site).player.thinking;
  expect(["room", "whistle", "volcano", "landing"].map(thinksAt)).toEqual([true, false, true, false]);
  expect(trip.walk("e").player.thinking).toBe(false);
});
