// A program written for the first release knows nothing of the rope, the long wait, hints or inner
// puzzles. This one makes the choices of that release's own bot, and must still win.
import { expect, test } from "vitest";
import { ACTIONS } from "../../../modules/expedition/actions";
import { EXPEDITION } from "../../../modules/expedition/tuning";
import { outing } from "./rig";

// prettier-ignore
const RELEASED_ACTIONS = [
  "look", "guide", "look_shark", "look_island", "whistle", "mount", "dismount", "look_dolphin", "pet", "talk", "kiss",
  "offer_dolphin", "offer_fish", "offer_gulls", "wait", "board", "leave", "open_lid", "close_lid", "load", "unload",
  "light", "land", "tie", "untie", "steer", "take", "climb_down", "examine", "combine", "enter", "press", "decode",
  "turn", "strike", "arrange", "push_button", "unlock", "pick", "fish", "listen", "take_boots", "take_umbrella",
  "go_on", "crawl", "pull_lever", "slam_hatch", "fit_bulb",
];
const VERSES = "dawn noon dusk egg chick hen soup cutlet compote acorn oak stump".split(" ");

function fly({ offers, standing, balloon, fragments, lidOpen, tied, burner, goal }) {
  if (standing) return offers.find((offer) => ["take", "board", "climb_down"].includes(offer)) ?? "wait";
  if (fragments.includes("volcano")) {
    return balloon === "bottom" ? "leave" : lidOpen ? "close_lid" : tied ? "untie" : "wait";
  }
  if (balloon === "air4") return "land";
  if (balloon === "wide") return tied ? "leave" : "tie";
  if (tied) return "untie";
  if (!lidOpen) return "open_lid";
  if (balloon !== "bottom" || burner === "burning") return "wait";
  return goal !== "volcano" ? "leave" : burner === "fuel" ? "light" : "load";
}

function chooseTool({ strength, charge, costs, forces }) {
  const cheapest = [0];
  const costVia = (tool, force) => (cheapest[force - forces[tool]] ?? Infinity) + costs[tool];
  for (let force = 1; force < strength; force++) cheapest.push(Math.min(...[0, 1, 2].map((it) => costVia(it, force))));
  return costs.findLastIndex((_, tool) => costVia(tool, strength) <= charge);
}

/** Returns a function from a puzzle's scene, and the last tune heard, to an action and its argument. */
function puzzler() {
  const turned = new Set();
  const ARGUMENTS = {
    examine: ({ clue }) => Number(clue),
    enter: ({ clue }) => clue,
    press: ({ clue, done }, tune) => (clue ?? tune) && Number((clue ?? tune)[done]),
    decode: ({ letters, clue }) => (letters[0] - Number(clue) + 32) % 32,
    combine: () => "magnet,string",
    strike: chooseTool,
    arrange: ({ fragments, verses }) => VERSES.flatMap((verse) => fragments[verses.indexOf(verse)] ?? []).join(),
    turn({ grid, beam }) {
      const mirrors = [...new Set(beam.filter((cell) => "/\\".includes(grid[cell])))];
      const last = mirrors.findLastIndex((cell) => !turned.has(cell));
      for (const cell of turned) if (!mirrors.slice(0, last).includes(cell)) turned.delete(cell);
      turned.add(mirrors[last]);
      return mirrors[last];
    },
  };
  return (scene, tune) => {
    const worked = scene.offers.map((action) => [action, ARGUMENTS[action]?.(scene, tune)]);
    return worked.find(([, arg]) => arg !== undefined) ?? [scene.offers.find((offer) => offer !== "press")];
  };
}

test("every released action is still known", () => {
  expect(ACTIONS).toEqual(expect.arrayContaining(RELEASED_ACTIONS));
});

test("a client that knows only the released actions, and follows the guide, still opens the vault", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const trip = outing({ seed, mazeSeed: seed }).visit("chest");
    const solve = puzzler();
    for (let deeds = 0; trip.scene.goal && deeds < 1000; deeds++) {
      const { scene } = trip.wait(EXPEDITION.botActionMs);
      const aloft = scene.at === "volcano" && scene.standing !== "bottom";
      const tune = trip.told[1].findLast(({ line }) => line === "organ.plays")?.value;
      if (scene.busy) continue;
      if (aloft || !trip.view.guide) {
        const [action, arg] = scene.puzzle ? solve(scene, tune) : [fly(scene)];
        expect(RELEASED_ACTIONS).toContain(action);
        trip.act(action, arg);
      } else {
        // The way back from the chest is by the landing.
        trip.visit(scene.goal === "island" ? "landing" : scene.goal, scene.goalVariant);
      }
    }
    expect(trip.player.hand, `seed ${seed}: ${JSON.stringify(trip.scene)}`).toBe(1);
  }
});
