import type { TieBreaker } from "../bot/tie-breaker";
import type { View } from "../protocol/messages";
import type { Bearing, SeenThing } from "../protocol/things";
import { frozen } from "../shared/frozen";
import { isMinotaur, ROUND } from "../shared/hunt";
import { ANY_TIME, Search } from "./bot-search";
import type { BotSkill } from "./tuning";
import type { Status } from "./wire";

/** A place is a cell's offset from the bot's start, as dy × ROW + dx. No Hunt maze is wider than this. */
export const ROW = 32;
const PLACES = ROW * ROW;

/** Each bearing as a vector about 3 long. */
const VECTORS = frozen<Record<Bearing, { x: number; y: number }>>({
  n: { x: 0, y: -3 },
  ne: { x: 2, y: -2 },
  e: { x: 3, y: 0 },
  se: { x: 2, y: 2 },
  s: { x: 0, y: 3 },
  sw: { x: -2, y: 2 },
  w: { x: -3, y: 0 },
  nw: { x: -2, y: -2 },
});

/** With this few ticks left, any load goes to a door. */
const LAST_CALL_TICKS = 45;
/** How far it goes out of its way for a key, when it is on its way to a door or has a Minotaur in sight. */
const DETOUR_STEPS = 3;
/** It avoids places where it has been within this many ticks, the more recent the more. */
const STALE_TICKS = 60;

/** The runner whom a Minotaur is after, and their last step. */
export interface Prey extends SeenThing {
  stepX: number;
  stepY: number;
}

/** Decides where a bot goes next: to a goal in its square, or else out of the square in the direction that it likes. */
export class Planner {
  readonly #skill: BotSkill;
  readonly #dice: TieBreaker;
  /** For each place, wrapped round: a quarter of the tick at which the bot was last there, plus one. */
  readonly #visits = new Uint8Array(PLACES);
  /** The load that it will take to a door. */
  #greed = 0;
  /** The direction that it likes. A longer vector counts for more against its dislike of old ground. */
  #aimX = 0;
  #aimY = 0;

  constructor(skill: BotSkill, dice: TieBreaker) {
    this.#skill = skill;
    this.#dice = dice;
  }

  noteVisit(place: number, tick: number): void {
    this.#visits[place & (PLACES - 1)] = (tick >> 2) + 1;
  }

  /** The places to go through, from the last to the present one. */
  route(view: View, status: Status, prey: Prey | undefined): number[] {
    const search = new Search(view);
    this.#aimX = this.#aimY = 0;
    if (isMinotaur(status.form)) this.hunt(search, status, prey);
    else this.gather(search, view, status);
    // Without this it would often turn back for a way that is hardly better.
    this.lean(status.heading, 1);
    const here = status.dy * ROW + status.dx;
    const { side, centre } = search;
    const route = [];
    let cell = search.run(this.#skill.cells) ?? this.bestEnd(search, here, status.tick);
    for (let place = here + offsetOf(search, cell); cell !== centre;) {
      route.push(place);
      const step = cell - search.before(cell);
      cell -= step;
      place -= step === side ? ROW : step === -side ? -ROW : step;
    }
    route.push(here);
    return route;
  }

  private hunt(search: Search, { scent }: Status, prey: Prey | undefined): void {
    if (!prey) return this.lean(scent, 4);
    let { dx, dy } = prey;
    search.addGoal(dx, dy, ANY_TIME);
    // Any cell ahead of the runner will do, if the bot gets there no later.
    const wall = prey.stepY < 0 ? 1 : prey.stepX > 0 ? 2 : prey.stepY > 0 ? 4 : prey.stepX < 0 ? 8 : 15;
    for (let steps = 1, cell = search.cellAt(dx, dy); steps <= this.#skill.foresight; steps++) {
      if (cell === undefined || search.wallsOf(cell) & wall) break;
      cell = search.cellAt((dx += prey.stepX), (dy += prey.stepY));
      if (cell !== undefined) search.addGoal(dx, dy, steps);
    }
    this.#aimX = 3 * dx;
    this.#aimY = 3 * dy;
  }

  private gather(search: Search, { things, guide }: View, { load, form, heard, tick }: Status): void {
    const { greed, caution } = this.#skill;
    if (load === 0 || this.#greed === 0) this.#greed = greed[0] + (this.#dice.roll() % (greed[1] - greed[0] + 1));
    let threatened = false;
    for (let index = 0, thing; heard && (thing = things[index]); index++) {
      if (!thing.form || !isMinotaur(thing.form)) continue;
      threatened = true;
      if (form !== "safe") search.addThreat(thing.dx, thing.dy);
    }
    const banking = load > 0 && (load + (threatened ? 1 : 0) >= this.#greed || tick > ROUND.ticks - LAST_CALL_TICKS);
    const keySteps = load === ROUND.fullLoad ? 0 : banking || threatened ? DETOUR_STEPS : ANY_TIME;
    for (let index = 0, thing; (thing = things[index]); index++) {
      if (thing.kind === "key") search.addGoal(thing.dx, thing.dy, keySteps);
      else if (banking && thing.kind === "door") search.addGoal(thing.dx, thing.dy, ANY_TIME);
    }
    if (banking) this.lean(guide, 3);
    this.lean(heard, threatened ? -3 : -caution);
  }

  private lean(way: Bearing | undefined, weight: number): void {
    if (!way) return;
    this.#aimX += VECTORS[way].x * weight;
    this.#aimY += VECTORS[way].y * weight;
  }

  /** A cornered bot has no end to choose from, and goes as far as it can. */
  private bestEnd(search: Search, here: number, tick: number): number {
    const { ends, side, radius } = search;
    let best = search.farthest;
    for (let index = 0, most = -Infinity, cell; (cell = ends[index]) !== undefined; index++) {
      const x = cell % side;
      const dx = x - radius;
      const dy = (cell - x) / side - radius;
      const visit = this.#visits[(here + dy * ROW + dx) & (PLACES - 1)] ?? 0;
      const staleness = visit && Math.max(0, STALE_TICKS - tick + 4 * visit);
      const appeal = dx * this.#aimX + dy * this.#aimY - staleness + this.#dice.roll();
      if (appeal <= most || cell === search.centre) continue;
      most = appeal;
      best = cell;
    }
    return best;
  }
}

/** From the centre of the square to one of its cells, as a difference of places. */
function offsetOf({ side, radius }: Search, cell: number): number {
  const x = cell % side;
  return ((cell - x) / side - radius) * ROW + x - radius;
}
