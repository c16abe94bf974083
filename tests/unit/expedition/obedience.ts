// A player who does only what they are told: the third hint in a panel, and the arrow everywhere else.
import { expect } from "vitest";
import { EXPEDITION } from "../../../modules/expedition/tuning";
import { sameCell, STEPS } from "../../../modules/shared/geometry";

const STEP_MS = 150;
const PRESS_MS = 1000;
const MOST_ACTIONS = 8000;
/** No advice may be answered with one of these. */
const REBUKES =
  /^(useless|puzzle\.(no_way|jammed|done_already)|\w+\.(near|wrong|flat)|pantry\.squashed|ballroom\.cornered|ride\.rim|lid\.(already|in_the_way)|fuel\.(none|no_\w+|ash)|rope\.(none|no_hook)|balloon\.(no_prospect|tie_first|out_of_reach))\b/;

/** What a person reads off the third hint's words. */
function argumentOf({ advice, answer }) {
  if (advice === "wait") return "event";
  if (advice === "combine") return "magnet,string";
  if (advice === "enter" || advice === "arrange") return answer;
  if (advice === "press" || advice === "strike") return Number(answer[0]);
  return ["examine", "decode", "turn", "pour", "shift", "step"].includes(advice) ? Number(answer) : undefined;
}

/** Steps to the target from each cell of the mainland. A person finds the corridors by sight. */
function distancesTo(maze, target) {
  const distances = new Map([[target.y * maze.width + target.x, 0]]);
  for (const [cell, distance] of distances) {
    const [x, y] = [cell % maze.width, Math.floor(cell / maze.width)];
    const walls = maze.wallsAt(x, y);
    for (const { dx, dy, wall } of Object.values(STEPS)) {
      const next = cell + dy * maze.width + dx;
      if (walls & wall || distances.has(next) || maze.groundAt(x + dx, y + dy) > "9") continue;
      distances.set(next, distance + 1);
    }
  }
  return distances;
}

/** Plays on until the match is won, and returns its outcome. `choose(n)` settles whatever the advice leaves open. */
export function obey(trip, choose) {
  const { match, player, sea } = trip;
  const { maze } = match;
  const routes = new Map();
  const swims = choose(2) === 0;
  let errand;

  function overland(target) {
    const key = `${target.x} ${target.y}`;
    if (!routes.has(key)) routes.set(key, distancesTo(maze, target));
    const from = (dx, dy) => routes.get(key).get((player.y + dy) * maze.width + player.x + dx);
    const open = Object.entries(STEPS).filter(([, { wall }]) => !(maze.wallsAt(player.x, player.y) & wall));
    return open.find(([, { dx, dy }]) => from(dx, dy) < from(0, 0))[0];
  }

  /** A bearing swings as the corridors wind, so a walker makes for one place until they reach it or hear news. */
  function makeFor({ x, y }) {
    // Stepping off a site is no news.
    if (errand?.scene.at && !trip.scene.at && errand.scene.goal === trip.scene.goal) errand.scene = trip.scene;
    if (errand?.scene !== trip.scene || sameCell(player, errand)) errand = { x, y, scene: trip.scene };
    return overland(errand);
  }

  function heading(guide) {
    const target = match.rules.guideTarget(match.walkers[0]);
    if (maze.groundAt(player.x, player.y) > "9") return guide[choose(guide.length)];
    const alongside = player.y >= sea.y && player.y < sea.y + sea.height;
    const seaward = alongside && { [sea.x - 1]: "e", [sea.x + sea.width]: "w" }[player.x];
    const beach = { x: player.x < sea.x ? sea.x - 1 : sea.x + sea.width, y: sea.y + sea.height / 2 };
    if (maze.groundAt(target.x, target.y) > "9") return seaward || makeFor(beach);
    const across = target.x < sea.x !== player.x < sea.x && (target.x < sea.x || target.x >= sea.x + sea.width);
    return swims && seaward && across && guide.includes(seaward) ? seaward : makeFor(target);
  }

  function walk() {
    const { guide, carrying } = trip.view;
    const exit = maze.exits[0];
    if (guide) return trip.move(heading(guide));
    if (carrying === 1 && sameCell(player, exit)) return trip.move(exit.dir);
    // With no arrow the key is underfoot, and the page says to swap it, or to step off and back.
    expect(trip.site("key"), JSON.stringify(trip.scene)).toMatchObject({ x: player.x, y: player.y });
    return carrying ? trip.game.drop(1) : void trip.stepOnto({ x: player.x, y: player.y });
  }

  for (let actions = 0; !match.outcome && actions < MOST_ACTIONS; actions++) {
    const { scene } = trip;
    const action = scene.advice ?? scene.offers.find((offer) => offer === "hint" || offer === "go_on");
    if (scene.busy || action === "pause") {
      trip.wait(EXPEDITION.waitTurnMs);
    } else if (action && action !== "walk") {
      expect(scene.offers).toContain(action);
      const answer = trip.act(action, argumentOf(scene));
      expect(
        answer.filter((line) => REBUKES.test(line)),
        JSON.stringify(scene),
      ).toEqual([]);
      trip.wait(PRESS_MS);
    } else {
      if (scene.at === "island" && choose(2)) trip.attempt(scene.dolphin === "near" ? "mount" : "whistle");
      else expect(walk(), JSON.stringify(scene)).toBeUndefined();
      trip.wait(STEP_MS);
    }
  }
  return match.outcome;
}
