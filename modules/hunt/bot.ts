import { TieBreaker } from "../bot/tie-breaker";
import type { BotSetup, Brain } from "../match/brain";
import type { Play } from "../protocol/commands";
import type { GameEvent, SceneUpdate, View } from "../protocol/messages";
import type { Direction, SeenThing } from "../protocol/things";
import { STEPS } from "../shared/geometry";
import { isMinotaur, ROUND, wayOn } from "../shared/hunt";
import { Planner, ROW } from "./bot-planner";
import type { Prey } from "./bot-planner";
import { WALLS } from "./bot-search";
import { SKILLS } from "./tuning";
import type { BotSkill } from "./tuning";
import type { Status } from "./wire";

/**
 * Plays Hunt as a person does: it looks, picks a route of a few cells, and steers along it until it looks again. Most
 * ticks need neither a look nor a turn, and then it does not ask to `think` at all.
 */
export class HuntBot implements Brain {
  due = Infinity;
  readonly #skill: BotSkill;
  readonly #dice: TieBreaker;
  readonly #planner: Planner;
  /** The latest view, while it waits to `think`. */
  #view: View | undefined;
  /** As `Planner.route` gives it. */
  #route: number[] = [];
  #replanAt = 0;
  #prey: Prey | undefined;
  #preyPlace = 0;
  /** A turn that it was too slow to give, and gives after the next tick. */
  #lateTurn: Direction | undefined;

  constructor({ level, seed }: BotSetup) {
    this.#skill = SKILLS[level];
    this.#dice = new TieBreaker(seed);
    this.#planner = new Planner(this.#skill, this.#dice);
  }

  hear(message: View | GameEvent | SceneUpdate): void {
    if (message.t !== "view") {
      if (message.t === "event" && message.kind !== "near_miss") this.#replanAt = 0;
      return;
    }
    const { status } = message;
    if (!status || status.stride === 0) return;
    const here = status.dy * ROW + status.dx;
    this.#planner.noteVisit(here, status.tick);
    const alert = isMinotaur(status.form) ? this.trackPrey(message, here) : status.heard && seesMinotaur(message);
    if (alert) this.#replanAt = Math.min(this.#replanAt, status.tick + this.#skill.reactionTicks - 1);
    if (this.#lateTurn || this.needsRoute(status) || this.nextTurn(message, status)) {
      this.#view = message;
      // The room sends the people their views first. Any longer wait could miss the next tick on a server that runs late.
      this.due = status.tick * ROUND.tickMs;
    }
  }

  /** A `move` is never refused while the round runs. */
  refused(): void {}

  think(): Play | undefined {
    const view = this.#view;
    let dir = this.#lateTurn;
    this.#view = this.#lateTurn = undefined;
    this.due = Infinity;
    if (dir || !view?.status) return dir && { t: "move", dir };
    const { status } = view;
    if (this.needsRoute(status)) {
      this.#route = this.#planner.route(view, status, this.#prey);
      this.#replanAt = status.tick + this.#skill.glanceTicks;
    }
    dir = this.nextTurn(view, status);
    if (dir && this.#dice.roll() * 8 + this.#dice.roll() >= this.#skill.slips) return { t: "move", dir };
    this.#lateTurn = dir;
    return undefined;
  }

  private needsRoute({ tick, dx, dy }: Status): boolean {
    return tick >= this.#replanAt || this.#route.indexOf(dy * ROW + dx) < 1;
  }

  /** The `move` that keeps it on its route, if it needs one. */
  private nextTurn({ walls, radius }: View, { dx, dy, heading, turn, stride }: Status): Direction | undefined {
    const index = this.#route.indexOf(dy * ROW + dx);
    const wanted = this.wayFrom(index);
    const wallsHere = WALLS[walls.charCodeAt(radius * (2 * radius + 2))] ?? 0;
    if (wayOn(wallsHere, heading, turn) !== wanted) return wanted;
    // There is no time to steer in the middle of a bound, so its second step must be asked for ahead.
    const second = stride > 1 && wanted === heading ? this.wayFrom(index - 1) : undefined;
    return second && second !== turn && wallsHere & STEPS[second].wall ? second : undefined;
  }

  private wayFrom(index: number): Direction | undefined {
    if (index < 1) return undefined;
    const step = (this.#route[index - 1] ?? 0) - (this.#route[index] ?? 0);
    return step === 1 ? "e" : step === -1 ? "w" : step > 0 ? "s" : "n";
  }

  /** Picks the nearest runner in sight, or a slightly farther one with more keys. Returns whether there is one. */
  private trackPrey({ things }: View, here: number): boolean {
    let best: SeenThing | undefined;
    for (let index = 0, least = Infinity, thing; (thing = things[index]); index++) {
      if (thing.form !== "runner") continue;
      const effort = Math.abs(thing.dx) + Math.abs(thing.dy) - (thing.load ?? 0);
      if (effort >= least) continue;
      least = effort;
      best = thing;
    }
    const earlier = this.#prey;
    this.#prey = undefined;
    if (!best) return false;
    const { kind, dx, dy, owner } = best;
    const place = here + dy * ROW + dx;
    const step = earlier?.owner === owner ? place - this.#preyPlace : 0;
    this.#prey = { kind, dx, dy, owner, stepX: step % ROW, stepY: (step - (step % ROW)) / ROW };
    this.#preyPlace = place;
    return true;
  }
}

function seesMinotaur({ things }: View): boolean {
  for (let index = 0, thing; (thing = things[index]); index++) if (thing.form && isMinotaur(thing.form)) return true;
  return false;
}
