// What the player is told must be so, in the state in which it is told.
import { describe, expect, test } from "vitest";
import { errandText, hintText } from "../../../client/expedition/advice";
import { reduce } from "../../../client/expedition/reduce";
import { wordsOf } from "../../../client/expedition/story";
import { TIERS } from "../../../modules/expedition/puzzles/catalogue";
import { EXPEDITION } from "../../../modules/expedition/tuning";
import { seedWith } from "../../support/adventurer";
import { outing, seedWithWhale } from "./rig";

/** The page's words for what the rig has heard. */
const words = (heard) => heard.map((told) => Object.values(wordsOf(...told.split(" "))).join(" ")).join(" ");
const waits = (turns) => "wait ".repeat(turns);

function inRoom(id) {
  const room = TIERS.findIndex((tier) => tier.some((puzzle) => puzzle.id === id));
  const trip = outing({ seed: seedWith(id) });
  return trip
    .visit("cache", 2 * room)
    .visit("cache", 2 * room + 1)
    .visit("room", room);
}

describe("a key after a setback", () => {
  function withKey() {
    const trip = outing({ seed: seedWithWhale(false) });
    trip.match.rules.skip(1, "vault");
    return trip.stepOnto(trip.site("key"));
  }

  /** Swims from this cell to the first line of buoys, and to and fro across it. */
  function drownFrom(trip, beach) {
    const [out, back] = beach.x < trip.sea.x ? "ew" : "we";
    trip.stepOnto(beach).walk(out);
    while (!trip.scene.tired) trip.walk(out);
    trip.heard();
    return trip.walk(back + out + back).heard();
  }

  test.each([
    ["по ту сторону моря", ({ sea }) => ({ x: sea.x + sea.width, y: sea.y })],
    ["на этом берегу", ({ sea }) => ({ x: sea.x - 1, y: sea.y })],
    ["у ваших ног", (trip) => trip.site("landing")],
  ])("is said to be %s when it is", (place, beachOf) => {
    const trip = withKey();
    const { x, y } = beachOf(trip);
    expect(words(drownFrom(trip, { x, y }))).toContain(place);
    expect(trip.site("key")).toMatchObject({ x, y });
  });

  test("lies at the feet of a rider who has hit the rim", () => {
    const trip = withKey().equip().visit("volcano");
    expect(words(trip.acts(`board open_lid load light ${waits(14)}wait`))).toContain("у ваших ног");
  });

  test("that was waiting on the pier is not sent across the sea", () => {
    const trip = withKey().visit("landing");
    trip.game.drop(1);
    drownFrom(trip, { x: trip.sea.x + trip.sea.width, y: trip.sea.y });
    expect(trip.wait(EXPEDITION.setbackMs).player.carrying).toBe(1);
  });

  test("has words in a stored match, which does not say where", () => {
    expect(wordsOf("key_left").fact).toBe("Ключ остался на суше.");
  });
});

describe("the rooms", () => {
  test.each(["magnet,rope", "rope,magnet"])("the well says why %s makes no rod", (pair) => {
    const trip = inRoom("well").visit("rope").visit("room", 0);
    expect(words(trip.act("combine", pair))).toContain("Верёвка слишком толстая");
    expect(words(trip.act("combine", "sock,rope"))).not.toContain("толстая");
    expect(wordsOf("well.hint2").fact).toContain("тонкой");
  });

  test.each([1, 2, 3])("the safe counts %i right digits", (right) => {
    const trip = inRoom("safe");
    const guess = [...trip.scene.clue].map((digit, at) => (at < right ? digit : (+digit + 1) % 10)).join("");
    expect(trip.act("enter", guess)).toEqual([`safe.near ${right}`]);
  });

  test("the study remembers what was searched, what was warm and where the button was", () => {
    const trip = inRoom("study");
    const hiding = Number(trip.scene.clue);
    const [warm, cold] = [hiding > 0 ? hiding - 1 : 1, (hiding + 3) % 6];
    for (const thing of [warm, cold]) trip.wait(3000).act("examine", thing);
    const tried = () => trip.wait(3000).visit("cache", 0).visit("room", 0).scene.tried;
    expect(tried()).toBe(Object.assign([..."......"], { [warm]: "~", [cold]: "x" }).join(""));
    trip.act("examine", hiding);
    expect(tried()[hiding]).toBe("*");
  });

  test("a hint that is asked for after the hard part names the button that is left", () => {
    const trip = inRoom("well");
    trip.act("combine", "magnet,string");
    trip.act("hint");
    expect(hintText(trip.scene)).toBe("Нажмите «Выудить ручку».");
  });

  test("a lock that was picked is not praised as a puzzle that was solved", () => {
    const trip = inRoom("safe").solveUntil(({ puzzle }) => puzzle === "pantry");
    const told = Array.from({ length: 20 }, () => trip.wait(5000).act("pick")).at(-1);
    expect([trip.scene.marks, words(told)]).toEqual([["solved"], expect.not.stringContaining("Сыры на месте")]);
  });

  test("a blow that would hit zero, on a charge that cannot pay for it, is not off by one", () => {
    const { device } = TIERS[2].find(({ id }) => id === "robot");
    expect(device.work({ secret: "", state: { charge: 2, strength: 5 } }, 1)).toBe("wrong");
  });

  test("the bolts fail in their own words", () => {
    const trip = outing()
      .winFragments()
      .visit("vault")
      .solveUntil(({ puzzle }) => puzzle === "bolts");
    const failures = [0, 1, 2].flatMap((tool) => Array.from({ length: 16 }, () => trip.act("strike", tool)).flat());
    expect(failures).toContain("bolts.flat");
    expect(words(failures)).not.toMatch(/робот|дверь/i);
  });
});

describe("the volcano", () => {
  const withPaper = () => outing().visit("volcano").equip(1);

  test("a newspaper alone is too little, in the backpack, in the burner or alight", () => {
    const trip = withPaper();
    expect([trip.scene.goal, trip.scene.goalVariant]).toEqual(["fuel", 2]);
    trip.visit("volcano");
    for (const action of ["open_lid", "load", "light"]) {
      trip.act(action);
      expect(errandText(trip.scene), action).toContain("туда и обратно");
    }
  });

  test.each([
    ["a log", (trip) => trip.visit("fuel", 2)],
    ["a newspaper in the burner and a log", (trip) => trip.acts("open_lid load") && trip.visit("fuel", 2)],
    ["a newspaper in the burner and another", (trip) => trip.acts("open_lid load") && trip.visit("fuel", 1)],
  ])("%s is enough, and the third hint lands it softly", (_, fetch) => {
    const trip = fetch(withPaper().visit("volcano"));
    expect(trip.scene.goal).toBe("volcano");
    trip.visit("volcano").askForAdvice();
    while (trip.scene.advice && trip.scene.advice !== "walk") trip.act(trip.scene.advice);
    expect([trip.scene.fragments, trip.scene.wreck]).toEqual([["volcano"], undefined]);
  });

  test("its goal does not say where the balloon is, which may be anywhere", () => {
    expect(wordsOf("volcano.arrive").fact).not.toContain("на дне");
  });
});

describe("the sea", () => {
  test("a look from the beach sees the sea, and one from an island does not look for it", () => {
    const trip = outing().visit("landing");
    expect(words(trip.act("look"))).toMatch(/море/i);
    trip.visit("chest");
    for (const action of ["look", "look_island"]) expect(words(trip.act(action))).toContain("Вы на острове");
  });
});

describe("the page's journal", () => {
  const at = (puzzle) => ({ t: "scene", scene: { at: puzzle && "room", puzzle, marks: [], offers: [] } });
  const after = (...inputs) => inputs.reduce((journal, input) => reduce(journal, input, 0), undefined);

  test("a wheel stays as it was turned while the player is away, even in another room", () => {
    const turned = { t: "panel", change: { device: { notches: 7 } } };
    const away = [at("scroll"), turned, at(undefined), at("motto")];
    expect([after(...away).device, after(...away, at(undefined), at("scroll")).device]).toEqual([{}, { notches: 7 }]);
  });

  test("a panel opens with what was said on arrival, and never with older news", () => {
    const told = (line) => ({ t: "event", line });
    expect(after(told("cache.empty"), { t: "view" }, at("safe")).lines).toEqual([]);
    expect(reduce(after(told("nightfall")), at("safe"), 5000).lines).toEqual([]);
    expect(after(told("safe.goal"), at("safe")).lines).toEqual([{ line: "safe.goal" }]);
  });
});
