import { expect, test } from "vitest";
import { EXPEDITION } from "../../../modules/expedition/tuning";
import { COSTS } from "../../../modules/shared/expedition";
import { outing, seedWithWhale } from "./rig";

// On the full map a stretch is 8 cells a side. From the landing, the middle row of stretches is shallow, deep,
// shallow (with the resting island), deep, shallow.
const CALM = seedWithWhale(false);
const onPier = (options = {}) => outing({ seed: CALM, map: "full", ...options }).visit("landing");
const east = (strokes) => "e".repeat(strokes);
/** Three rows north of the pier, which clears the island. */
const pastTheIsland = (strokes) => `ennn${east(strokes - 1)}`;

function onDolphin(options = {}) {
  const trip = outing({ seed: CALM, map: "full", ...options });
  trip.visit("whistle").visit("landing").walk("e").acts("whistle mount");
  return trip;
}

/** Treads deep water until a fin appears. */
function withShark(trip = onPier().walk(east(11))) {
  for (let seconds = 0; !trip.scene.shark && seconds < 500; seconds++) trip.wait(EXPEDITION.seaTickMs);
  return trip;
}

const count = (lines, prefix) => lines.filter((line) => line.startsWith(prefix)).length;

test("tiredness shows, and the fourth boundary without land drowns", () => {
  const trip = onPier();
  trip.heard();
  expect(trip.walk(pastTheIsland(32)).heard()).toEqual(["sea.enter", "sea.tired 1", "sea.tired 2", "sea.exhausted"]);
  expect(trip.scene).toMatchObject({ at: "sea", tired: 3 });
  expect(trip.walk("e").heard()).toEqual(["sea.drowned"]);
});

test("touching an island rests a swimmer, who can then cross the whole sea", () => {
  const trip = onPier().walk(east(19));
  expect(trip.scene).toMatchObject({ at: "island", tired: 0 });
  expect(trip.walk(east(22)).heard()).not.toContain("sea.drowned");
  expect(trip.player.x).toBe(trip.sea.x + trip.sea.width);
});

test("the boundaries are the edges between shallow and deep water, on every map", () => {
  for (const map of ["short", "medium", "full"]) {
    const trip = onPier({ map }).walk("e");
    const ground = () => trip.match.maze.groundAt(trip.player.x, trip.player.y);
    for (const dir of ["n", "e"]) {
      const [from, tired] = [ground(), trip.scene.tired];
      for (; ground() === from; trip.walk(dir)) expect(trip.scene.tired).toBe(tired);
      expect(trip.scene.tired).toBe(tired + 1);
    }
  }
});

test("the drowned wake on their pier a few seconds poorer, with their fragments, and the key stays on the beach", () => {
  const trip = onPier();
  trip.visit("chest");
  trip.match.rules.skip(1, "vault");
  trip.stepOnto(trip.site("key")).stepOnto({ x: trip.sea.x - 1, y: trip.sea.y + 1 });
  trip.walk(east(20)).game.drop(1);
  expect([trip.heard().at(-1), trip.player.carrying]).toEqual(["sea.keep_key", 1]);
  expect(trip.walk(east(13)).heard()).toEqual(expect.arrayContaining(["sea.drowned", "key_left this_shore"]));

  expect(trip.player).toMatchObject({ x: trip.site("landing").x, y: trip.site("landing").y, carrying: null });
  expect(trip.site("key")).toMatchObject({ x: trip.sea.x - 1, y: trip.sea.y + 1 });
  expect(trip.scene).toMatchObject({ busy: "drowned", offers: ["look"], fragments: ["sea"] });
  expect([trip.move("e"), trip.attempt("mount"), trip.act("look")]).toEqual(["busy", "busy", ["look.busy"]]);
  expect(trip.wait(EXPEDITION.setbackMs - 1).move("e")).toBe("busy");
  expect(trip.wait(1).heard()).toEqual(["awake"]);
  expect(trip.view.guide).toBe("n");
  expect(trip.stepOnto(trip.site("key")).player.carrying).toBe(1);
  // The page shows the latest word, which must not be the bare one of a dropped key.
  const told = trip.told[1].map(({ line, kind }) => line ?? kind);
  expect(told.indexOf("key_left")).toBeGreaterThan(told.indexOf("drop"));
});

test("the guide leads a swimmer to the chest by way of the island, and the chest holds one fragment", () => {
  for (const slot of [1, 2]) {
    const trip = onPier({ slot }).visit("whistle").visit("landing");
    while (trip.act("guide")[0] !== "guide sea");
    trip.walk(slot === 1 ? "e" : "w");
    const goals = new Set();
    for (let strokes = 0; trip.scene.fragments.length === 0 && strokes < 99; strokes++) {
      goals.add(trip.scene.goal);
      trip.walk(trip.view.guide.at(-1));
    }
    expect([...goals]).toEqual(["island", "chest"]);
    expect(trip.visit("chest").heard()).toContain("sea.chest_empty");
    expect(trip.scene.fragments).toEqual(["sea"]);
  }
});

test("the guide leads round a cliff and not over it", () => {
  const trip = outing({ map: "full" });
  while (trip.scene.goal !== "whistle") trip.act("guide");
  trip.visit("whistle").stepOnto({ x: trip.sea.x + 3, y: trip.sea.y - 1 });
  expect([trip.scene.goal, trip.view.guide]).toEqual(["landing", "w"]);
});

test("two kinds of fish leap by day, at about 9% and 10% a tick, and change nothing", () => {
  const lines = [];
  for (let seed = 0; seed < 100; seed++) {
    const trip = onPier({ seed, map: "short" }).walk("e");
    const { scene } = trip;
    lines.push(...trip.wait(99 * EXPEDITION.seaTickMs).heard());
    expect(trip.scene).toBe(scene);
  }
  expect(count(lines, "fish.flying") / 99).toBeCloseTo(9, 0);
  expect(count(lines, "fish.fat") / 99).toBeCloseTo(10, 0);
});

test("the dolphin comes only to a whistle that has been found", () => {
  const trip = onPier().walk("e");
  expect(trip.scene.offers).not.toContain("whistle");
  expect(trip.act("whistle")).toEqual(["dolphin.no_whistle"]);
  trip.walk("w").visit("whistle").visit("landing").walk("e");
  expect([trip.act("whistle"), trip.act("whistle")]).toEqual([["dolphin.comes"], ["dolphin.here"]]);
  expect(trip.wait(EXPEDITION.dolphinWaitMs).heard()).toContain("dolphin.leaves");
  expect(trip.act("whistle")).toEqual(["dolphin.comes"]);
});

test("the dolphin gives one ride, and then needs a rest", () => {
  const trip = onDolphin().walk(east(18));
  expect(trip.heard()).toEqual(["dolphin.ride_over"]);
  expect(trip.act("whistle")).toEqual(["dolphin.resting"]);
  expect(trip.wait(COSTS.dolphinRestMs - 1).act("whistle")).toEqual(["dolphin.resting"]);
  expect(trip.wait(1).act("whistle")).toEqual(["dolphin.comes"]);
});

test("a rider is faster than a swimmer, and does not tire", () => {
  expect(onPier({ cooldown: 120 }).walk("e").view.cooldown).toBe(300);
  const trip = onDolphin({ cooldown: 120 }).walk(`nnn${east(38)}`);
  expect([trip.view.cooldown, trip.scene.tired]).toEqual([90, 0]);
  expect([trip.act("dismount"), trip.view.cooldown]).toEqual([["dolphin.ride_over"], 300]);
  expect(trip.walk("ee").view.cooldown).toBeUndefined();
});

test("a rider is safe from sharks, even from one that has already come", () => {
  expect(count(onDolphin().walk(east(10)).wait(900_000).heard(), "shark")).toBe(0);
  const trip = withShark(onPier().visit("whistle").visit("landing").walk(east(11)));
  expect(trip.acts("whistle mount")).toEqual(["dolphin.mount", "shark.escaped"]);
});

test("each attention to the dolphin, and each offer, has its own answer", () => {
  const trip = onDolphin();
  const attentions = ["look_dolphin", "pet", "talk", "kiss", "offer_dolphin", "offer_fish", "offer_gulls", "mount"];
  expect(attentions.flatMap((action) => trip.act(action, "sandwich"))).toEqual([
    ...["dolphin.look", "dolphin.pet", "dolphin.talk", "dolphin.kiss"],
    ...["offer.dolphin sandwich", "offer.fish sandwich", "offer.gulls sandwich", "dolphin.mount_twice"],
  ]);
  expect([trip.act("offer_gulls", "log"), trip.attempt("offer_gulls")]).toEqual([["offer.no_item"], "malformed"]);
  expect(trip.scene.items).toContain("sandwich");

  const alone = onPier().walk("e");
  expect(["mount", "kiss", "dismount"].flatMap((action) => alone.act(action))).toEqual([
    "dolphin.mount_nothing",
    "dolphin.absent",
    "dolphin.not_riding",
  ]);
});

test("the whale takes 40% of swimmers who enter deep water, and the same ones on both sides", () => {
  const taken = (seed, slot) => {
    const trip = onPier({ seed, slot, map: "short" }).walk((slot === 1 ? "e" : "w").repeat(5));
    return trip.scene.busy === "whale";
  };
  const seeds = Array.from({ length: 1000 }, (_, seed) => seed);
  const unlucky = seeds.filter((seed) => taken(seed, 1));
  expect(Math.abs(unlucky.length - 400)).toBeLessThan(45);
  expect(seeds.slice(0, 100).filter((seed) => taken(seed, 2))).toEqual(unlucky.filter((seed) => seed < 100));
});

test("the whale carries a swimmer to the middle island, lets them leave it, and ignores a rider", () => {
  const seed = seedWithWhale(true);
  const trip = onPier({ seed }).walk(east(9));
  expect([trip.heard().at(-1), trip.move("e")]).toEqual(["whale.surfaces", "busy"]);
  expect(trip.wait(EXPEDITION.whaleRideMs).heard()).toEqual(["whale.lands"]);
  expect(trip.player).toMatchObject({ x: 63, y: 31 });
  expect(trip.scene).toMatchObject({ at: "island", tired: 0 });
  expect(trip.walk(east(12)).heard()).toEqual(["sea.tired 1"]);
  expect(onDolphin({ seed }).walk(east(12)).heard()).toEqual([]);
});

test("a shark is likelier far from land", () => {
  const sightings = (route) =>
    Array.from({ length: 300 }, (_, seed) => onPier({ seed }).walk(route))
      .filter((trip) => !trip.scene.busy)
      .filter((trip) =>
        trip
          .wait(5 * EXPEDITION.seaTickMs)
          .heard()
          .includes("shark.warning"),
      ).length;
  const [near, far] = [sightings("ennnnn"), sightings(east(9))];
  expect(near).toBeGreaterThan(0);
  expect(far).toBeGreaterThan(3 * near);
});

test("a shark warns, then chases, and bites whoever stays", () => {
  const trip = withShark();
  const fin = trip.site("shark");
  expect([trip.heard().at(-1), trip.scene.shark]).toEqual(["shark.warning", "warning"]);
  expect(trip.wait(EXPEDITION.sharkWarningMs).site("shark")).toBe(fin);
  expect(trip.scene.shark).toBe("chasing");
  expect(trip.wait(EXPEDITION.sharkLead * EXPEDITION.sharkStrokeMs).heard()).toContain("shark.bites");
  expect([trip.scene.busy, trip.site("shark")]).toEqual(["bitten", undefined]);
});

test("a swimmer escapes a shark by reaching land, or by outlasting it", () => {
  expect(withShark().walk(east(8)).heard()).toContain("shark.escaped");

  const trip = withShark(onPier().walk(`e${"s".repeat(7)}${east(6)}`));
  const away = trip.site("shark").x > trip.player.x ? "w" : "e";
  for (let strokes = 0; trip.scene.shark && strokes < 30; strokes++) trip.walk(away).wait(300);
  expect(trip.heard()).toContain("shark.escaped");
  expect(trip.scene.busy).toBeUndefined();
});

test("day and night alternate, and night has no fish", () => {
  const trip = onPier().walk("e");
  expect(trip.wait(EXPEDITION.dayMs).heard()).toContain("nightfall");
  expect(trip.scene.night).toBe(true);
  expect(trip.act("offer_fish", "sandwich")).toEqual(["offer.no_fish"]);
  expect(trip.wait(EXPEDITION.nightMs - 1).heard()).toEqual([]);
  expect(count(trip.wait(EXPEDITION.dayMs).heard(), "fish")).toBeGreaterThan(0);
  expect([trip.scene.night, trip.wait(1).scene.night]).toEqual([undefined, true]);
});

test("looking around differs by day, by night, on the dolphin, near an island and with a shark about", () => {
  const trips = [
    onPier().walk("e"),
    onPier().walk("e").wait(EXPEDITION.dayMs),
    onDolphin(),
    onPier().walk(east(17)),
    withShark(),
  ];
  expect(trips.flatMap((trip) => trip.act("look"))).toEqual(
    ["day", "night", "riding", "island", "shark"].map((sight) => `look.sea_${sight}`),
  );
});

test("looking for a shark or an island says whether it is there", () => {
  const empty = onPier().walk("e");
  expect([...empty.act("look_shark"), ...empty.act("look_island")]).toEqual(["look.no_shark", "look.no_island"]);
  expect(withShark().act("look_shark")).toEqual(["look.shark"]);
  expect(onPier().walk(east(17)).act("look_island")).toEqual(["look.island"]);
});

test.each(["short", "medium", "full"])(
  "on the %s map the arrow takes a rider from any water to the chest, or ashore, and never aground",
  (map) => {
    for (const slot of [1, 2]) {
      const trip = outing({ seed: CALM, map, slot }).visit("whistle").visit("landing");
      trip.walk(slot === 1 ? "e" : "w").acts("whistle mount");
      const { match, sea, player } = trip;
      const { sea: rules } = match.rules.journeys[slot - 1];
      const chest = trip.site("chest");
      const strays = [];
      for (let cell = 0; cell < sea.width * sea.height; cell++) {
        for (const goal of [chest, { x: sea.x - 1, y: sea.y + sea.height / 2 }, { x: sea.x + sea.width, y: sea.y }]) {
          Object.assign(player, { x: sea.x + (cell % sea.width), y: sea.y + Math.floor(cell / sea.width) });
          if (match.maze.groundAt(player.x, player.y) === "i") continue;
          for (let leaps = 0; leaps < 99 && "wd".includes(match.maze.groundAt(player.x, player.y)); leaps++) {
            Object.assign(player, rules.wayTo(goal));
          }
          const off =
            goal === chest ? Math.abs(player.x - goal.x) + Math.abs(player.y - goal.y) > 2 : player.x !== goal.x;
          if (off) strays.push(`from cell ${cell}, bound for ${goal.x}, ${goal.y}, ends at ${player.x}, ${player.y}`);
        }
      }
      expect(strays).toEqual([]);
    }
  },
);

test("a rider who follows the arrow from the pier stays on the dolphin until the chest's island", () => {
  const trip = onDolphin();
  while (trip.scene.dolphin === "ridden") trip.walk(trip.view.guide);
  expect(Math.abs(trip.site("chest").x - trip.player.x)).toBeLessThan(2);
});

test("the arrow leads a spent swimmer, or one with a shark behind, to the nearest land that they can reach", () => {
  const spent = onPier().visit("whistle").visit("landing").walk("ennnnnsn");
  expect(spent.scene).toMatchObject({ tired: 3, goal: "landing" });
  expect(spent.view.guide).toBe("w");
  expect(withShark(onPier().walk(east(15))).view.guide).toBe("e");
});

test("the dolphin stays in the water: it comes only to the shore, and its rider leaves the island", () => {
  const trip = onPier().visit("whistle").visit("landing").walk(east(20));
  expect([trip.scene.at, trip.act("whistle")]).toEqual(["island", ["dolphin.too_dry"]]);
  expect(trip.scene.offers).not.toContain("whistle");
  expect([trip.walk("w").act("whistle"), trip.walk("e").heard()]).toEqual([["dolphin.comes"], ["dolphin.leaves"]]);
  trip.walk("w").acts("whistle mount");
  expect(trip.scene).toMatchObject({ at: "sea", dolphin: "ridden" });
  expect(trip.match.maze.groundAt(trip.player.x, trip.player.y)).toBe("w");
});
