import { expect, test } from "vitest";
import { EXPEDITION } from "../../../modules/expedition/tuning";
import { COSTS } from "../../../modules/shared/expedition";
import { outing } from "./rig";

const supplied = (size = 2) => outing().equip(size).visit("volcano");
const waits = (turns) => Array(turns).fill("wait").join(" ");

/** Aboard with the lid open on a log, just after a move of the balloon or the lighting. */
function flownTo(level, size = 2) {
  const trip = supplied(size);
  trip.acts("board open_lid load light");
  if (level > 0) trip.acts(waits(3 * level));
  return trip;
}

/** Aboard at the same level with the lid open on ash and three turns to go: the hook holds it while the fire dies. */
function burntOutAt(level) {
  const trip = flownTo(level > 2 ? 4 : 2, 1);
  trip.acts(`land tie ${waits(20)} untie ${waits(3)}`);
  while (level > 0 && trip.scene.balloon !== `air${level}`) trip.acts(waits(3));
  return trip;
}

test("each position has its own description, and the rider sees the shaft", () => {
  const sights = [0, 1, 2, 3, 4].flatMap((level) => flownTo(level).act("look"));
  const ledges = [2, 3, 4].flatMap((level) => flownTo(level).acts("land look"));
  expect([...sights, ...ledges]).toEqual(
    ["bottom", "air1", "air2", "air3", "air4", "narrow", "viewpoint", "wide"].map((berth) => `look.${berth}`),
  );
  expect(flownTo(3).scene).toMatchObject({ at: "volcano", balloon: "air3", burner: "burning", fire: 31, clock: 3 });
});

test("the wide ledge holds the fragment, the narrow one a vision pick-up, and the viewpoint has no hook", () => {
  const top = flownTo(4);
  expect(top.acts("land tie take")).toEqual(["ledge.nothing"]);
  top.acts("leave take");
  expect([top.scene.fragments, top.act("take")]).toEqual([["volcano"], ["ledge.nothing"]]);

  const narrow = flownTo(2);
  expect(narrow.acts("land tie leave take")).toEqual(["ledge.artifact"]);
  expect([narrow.view.vision, narrow.act("take")]).toEqual([10, ["ledge.nothing"]]);
  expect(flownTo(3).acts("land tie")).toEqual(["rope.no_hook"]);
});

test("the lid is closed at first, and the burner holds one piece of fuel", () => {
  const trip = supplied().visit("fuel", 1).visit("volcano");
  expect(trip.act("load")).toEqual(["lid.in_the_way"]);
  expect([trip.acts("open_lid load"), trip.act("load")]).toEqual([["fuel.loaded log"], ["fuel.no_room"]]);
  expect(trip.scene.items).toEqual(["sandwich", "matches", "rope", "newspaper"]);
  expect([trip.act("unload"), trip.act("unload")]).toEqual([["fuel.unloaded log"], ["fuel.burner_empty"]]);
});

test("fuel and matches must be found, and used-up fuel can be fetched again", () => {
  const trip = outing().visit("volcano");
  expect(trip.acts("open_lid load")).toEqual(["fuel.none"]);
  trip.visit("fuel", 2).visit("volcano");
  expect(trip.acts("load light")).toEqual(["fuel.no_matches"]);
  expect(trip.visit("fuel", 2).heard()).toEqual(["found log"]);
});

test.each([
  [1, 20],
  [2, 40],
])("fuel of size %i burns for %i turns, cannot be held, and cannot be lit again", (size, turns) => {
  const trip = supplied(size);
  expect(trip.acts("open_lid load light unload")).toEqual(["fuel.too_hot"]);
  trip.acts(`close_lid ${waits(turns - 3)}`);
  expect(trip.scene).toMatchObject({ burner: "burning", fire: 1 });
  expect(trip.act("open_lid")).toEqual(["lid.opened", "fuel.out"]);
  expect([trip.act("light"), trip.scene.burner]).toEqual([["fuel.ash"], "ash"]);
});

// One row for each cell of the balloon's table. "Otherwise" has two causes, and both are tried.
test.each([
  [0, "air1", "ride.lifts_off"],
  [1, "air2", "ride.rises"],
  [2, "air3", "ride.rises"],
  [3, "air4", "ride.rises"],
  [4, undefined, "ride.rim"],
])("at level %i, with the lid open on a fire, the balloon goes to %s", (level, berth, line) => {
  const trip = flownTo(level);
  expect(trip.acts(waits(3)).slice(0, 2)).toEqual(["balloon.wait", line]);
  expect(trip.scene.balloon).toBe(berth);
});

test.each([
  [0, "bottom", []],
  [1, "bottom", ["ride.lands"]],
  [2, "air1", ["ride.sinks"]],
  [3, "air2", ["ride.sinks"]],
  [4, "air3", ["ride.sinks"]],
])("at level %i, with the lid closed on a fire, the balloon goes to %s", (level, berth, lines) => {
  const trip = flownTo(level);
  expect(trip.acts("close_lid wait wait")).toEqual(["balloon.wait", ...lines]);
  expect(trip.scene.balloon).toBe(berth);
});

test.each([
  [1, undefined, "ride.wrecked"],
  [2, "air1", "ride.sinks"],
  [3, "air2", "ride.sinks"],
  [4, "air3", "ride.sinks"],
])("at level %i, with the fuel out, the balloon goes to %s", (level, berth, line) => {
  const trip = burntOutAt(level);
  expect(trip.acts(waits(3)).slice(0, 2)).toEqual(["balloon.wait", line]);
  expect(trip.scene.balloon).toBe(berth);
});

test("at the bottom, with no fire, the balloon stays", () => {
  const trip = supplied();
  expect([trip.acts(`board open_lid ${waits(7)}`), trip.scene.balloon]).toEqual([["balloon.wait"], "bottom"]);
});

test.each([2, 3, 4].flatMap((level) => ["wait", "close_lid"].map((action) => [level, action])))(
  "untied at the ledge beside level %i, after %s, the balloon drifts to that level",
  (level, action) => {
    const trip = flownTo(level);
    expect(trip.acts(`land ${action} wait`).at(-1)).toBe("ride.drifts");
    expect(trip.scene.balloon).toBe(`air${level}`);
  },
);

test("every accepted action is a turn; a refused one, the opponent's and the clock are not", () => {
  const trip = flownTo(1);
  trip.acts("look kiss");
  expect([trip.move("n"), trip.attempt("fly")]).toEqual(["aloft", "malformed"]);
  trip.game.play(2, { t: "act", action: "wait" });
  expect(trip.wait(60000).scene.balloon).toBe("air1");
  expect(trip.act("steer")).toEqual(["balloon.no_steering", "ride.rises"]);
});

test("the rim wrecks the rider too, and a landing without fire only the balloon", () => {
  const high = flownTo(5);
  expect(high.scene).toMatchObject({ busy: "crashed", standing: "bottom" });
  const low = burntOutAt(1);
  low.acts(waits(3));
  expect([low.scene.busy, low.scene.standing]).toEqual([undefined, "bottom"]);
});

test("land docks only beside a ledge", () => {
  expect([0, 1, 2].flatMap((level) => flownTo(level).act("land"))).toEqual([
    "land.already",
    "land.no_ledge",
    "land.docked",
  ]);
});

test("the rope stops the clock, untying restarts it at three turns, and it serves at either hook", () => {
  const trip = flownTo(2);
  trip.acts(`land tie ${waits(7)}`);
  expect(trip.scene).toMatchObject({ balloon: "narrow", tied: true });
  expect([trip.act("untie"), trip.scene.clock]).toEqual([["rope.untied"], 3]);
  expect([trip.acts("wait wait"), trip.act("wait")]).toEqual([["balloon.wait"], ["balloon.wait", "ride.drifts"]]);
  expect(trip.acts(`${waits(6)} land tie`)).toEqual(["rope.tied"]);
  expect(trip.scene).toMatchObject({ balloon: "wide", tied: true });
});

test("one boards and leaves only at the bottom or while tied", () => {
  expect(flownTo(0).act("leave")).toEqual(["balloon.leave"]);
  expect(flownTo(1).act("leave")).toEqual(["balloon.long_drop"]);
  expect(flownTo(2).acts("land leave")).toEqual(["balloon.tie_first"]);
  expect(flownTo(2).acts("land tie leave untie board")).toEqual(["balloon.tie_first"]);
  expect(flownTo(2).acts("land tie leave board")).toEqual(["balloon.board"]);
});

test("steering in mid-air is refused with a reason, and so is walking off a ledge", () => {
  const trip = flownTo(2);
  expect([trip.move("e"), trip.game.drop(1)]).toEqual(["aloft", "aloft"]);
  expect(flownTo(2).act("steer")).toEqual(["balloon.no_steering"]);
  trip.acts("land tie leave");
  expect(trip.move("e")).toBe("aloft");
});

test("a balloon leaves without its player, whose steps are turns too, and is wrecked and replaced", () => {
  const trip = supplied();
  trip.acts("open_lid load light");
  for (let steps = 0; steps < 15; steps++) trip.visit("matches");
  expect(trip.heard()).toEqual(["watch.lifts_off", "watch.rises", "watch.rises", "watch.rises", "watch.rim"]);
  expect(trip.visit("volcano").scene).toMatchObject({ wreck: true, offers: ["wait", "hint", "look"] });
  expect(trip.scene.busy).toBeUndefined();
  expect(trip.wait(EXPEDITION.newBalloonMs).scene).toMatchObject({ balloon: "bottom", wreck: true });
});

test("only a stranded player can climb down, and it takes a while", () => {
  const trip = flownTo(4);
  expect(trip.acts("land tie leave climb_down")).toEqual(["ledge.no_climb"]);
  expect(trip.acts("untie wait wait wait climb_down")).toEqual(["ledge.climb"]);
  expect(trip.wait(COSTS.climbMs - 1).attempt("wait")).toBe("busy");
  expect([trip.wait(1).heard(), trip.scene.standing]).toEqual([["ledge.climbed"], "bottom"]);
});

/** One press of the long wait, and all the time that it could want. */
function waitedOut(trip) {
  trip.act("wait", "event");
  return trip.wait(60 * EXPEDITION.waitTurnMs).scene;
}

test("a long wait ends at each ledge on the way up, and takes a player with the fragment all the way down", () => {
  const trip = flownTo(0);
  expect([1, 2, 3].map(() => waitedOut(trip))).toMatchObject(
    ["air2", "air3", "air4"].map((balloon) => ({ balloon, clock: 3 })),
  );
  trip.acts("land tie leave take board close_lid untie");
  expect(waitedOut(trip)).toMatchObject({ balloon: "bottom", burner: "burning", fragments: ["volcano"] });
  expect(trip.scene.waiting).toBeUndefined();
});

test("a long wait keeps the three-turn clock, and anything but a hint interrupts it", () => {
  const trip = flownTo(0);
  trip.act("wait", "event");
  expect(trip.wait(2 * EXPEDITION.waitTurnMs).scene).toMatchObject({ balloon: "bottom", clock: 1, waiting: true });
  trip.act("hint");
  expect(trip.wait(EXPEDITION.waitTurnMs).scene).toMatchObject({ balloon: "air1", clock: 3, waiting: true });
  trip.act("stop_waiting");
  expect(trip.wait(60000).scene).toMatchObject({ balloon: "air1", clock: 3 });
  trip.act("wait", "event");
  trip.act("close_lid");
  expect([trip.wait(60000).scene.clock, trip.scene.waiting]).toEqual([2, undefined]);
});

test("a long wait ends when the fire fails or a balloon comes, and does not begin where nothing can happen", () => {
  const trip = supplied(1);
  expect([trip.act("wait", "event"), trip.scene.waiting]).toEqual([["balloon.no_prospect"], undefined]);
  trip.acts("open_lid load light close_lid");
  expect([waitedOut(trip).fire, waitedOut(trip).burner]).toEqual([EXPEDITION.fuelWarningTurns, "ash"]);

  const crashed = flownTo(5).wait(EXPEDITION.setbackMs);
  expect([waitedOut(crashed).balloon, crashed.scene.waiting]).toEqual(["bottom", undefined]);
});

test("the volcano states its goal and no method, until hints are asked for or earned", () => {
  const trip = supplied();
  expect([trip.heard().at(-1), trip.scene.hint, trip.scene.advice]).toEqual(["volcano.arrive", undefined, undefined]);
  expect([trip.act("hint"), trip.act("hint")]).toEqual([["volcano.hint1"], ["hint.later 8"]]);
  expect([trip.wait(8000).act("hint"), trip.scene.advice]).toEqual([["volcano.hint2"], undefined]);
  expect([trip.wait(16000).act("hint"), trip.scene.advice]).toEqual([["volcano.hint3"], "board"]);
  expect(flownTo(5).scene.hint).toBe(1);
  expect(supplied().acts("load load load")).toEqual(["lid.in_the_way", "volcano.hint1"]);
});

test("tying takes the rope, which untying gives back", () => {
  const trip = outing().visit("matches").visit("fuel", 2).visit("volcano");
  expect(trip.scene.goal).toBe("rope");
  expect(trip.acts(`board open_lid load light ${waits(6)} land tie`)).toEqual(["rope.none"]);

  const roped = flownTo(2);
  roped.acts("land tie");
  expect(roped.scene.items).not.toContain("rope");
  roped.act("untie");
  expect(roped.scene.items).toContain("rope");
});

test("a rope that is lost in a wreck can be fetched again, and the guide leads to it", () => {
  const trip = flownTo(5).wait(EXPEDITION.newBalloonMs);
  expect(trip.scene.items).not.toContain("rope");
  expect(trip.visit("fuel", 2).scene.goal).toBe("rope");
  expect([trip.heard().at(-1), trip.visit("rope").heard(), trip.scene.goal]).toEqual([
    "found log",
    ["found rope"],
    "volcano",
  ]);
});
