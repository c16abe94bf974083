import type { View } from "../protocol/messages";
import type { Bearing, Direction, SeenThing, Slot } from "../protocol/things";
import { BEARINGS } from "../shared/geometry";
import { BOT_TUNING } from "../tuning";
import { gapBetween, ROW, type SeenCells, type Spot } from "./seen-cells";
import type { Aim } from "./route-planner";
import type { TieBreaker } from "./tie-breaker";

/** Picks out some of the things that a bot sees. */
export type ThingFilter = (thing: SeenThing) => boolean;

/** A move count so far in the past that anything dated with it is forgotten. */
const NEVER = -0x10000;

/**
 * Where a bot wants to go, worked out from the same hints as a person has. What it has seen expires with its memory.
 */
export class BotGoal implements Aim {
  target: Spot | undefined;
  dx = 0;
  dy = 0;
  /** The winning move, while the bot stands on its open exit. */
  exitMove: Direction | undefined;
  /** Whether to put down the opponent's key here. */
  drops = false;
  /** Something in view that is worth a detour, if the way to it proves short. */
  possibleDetour: Spot | undefined;

  readonly #slot: Slot;
  readonly #seenCells: SeenCells;
  readonly #tieBreaker: TieBreaker;
  readonly #isTarget: ThingFilter | undefined;
  readonly #isBonus: ThingFilter | undefined;
  // Each thing remembered, and the move on which it was last seen.
  #wanted = 0;
  #wantedAt = NEVER;
  #exit = 0;
  #exitAt = NEVER;
  #detour = 0;
  #detourAt = NEVER;
  #bearing: Bearing = "n";
  #bearingAt = NEVER;
  #emptyStandAt = NEVER;
  #hasOwnKey = false;
  /** When and where it last had no stolen key. */
  #theftAt = 0;
  #theftSpot = 0;
  #stolenKeyAt = NEVER;
  #lostAt = 0;
  #stray: Bearing = "n";
  #strayUntil = NEVER;

  constructor(slot: Slot, seenCells: SeenCells, tieBreaker: TieBreaker, isTarget?: ThingFilter, isBonus?: ThingFilter) {
    this.#slot = slot;
    this.#seenCells = seenCells;
    this.#tieBreaker = tieBreaker;
    this.resetLostTimer();
    this.#isTarget = isTarget;
    this.#isBonus = isBonus;
  }

  /** Forgets every place, for a bot that no longer knows where it is. */
  forget(): void {
    this.#wantedAt = this.#exitAt = this.#detourAt = this.#bearingAt = NEVER;
    this.resetLostTimer();
  }

  update(view: View, here: Spot): void {
    const { now } = this.#seenCells;
    const hasOwnKey = view.carrying === this.#slot;
    const hasStolenKey = view.carrying !== null && !hasOwnKey;
    if (hasOwnKey !== this.#hasOwnKey) this.resetLostTimer();
    this.#hasOwnKey = hasOwnKey;
    if (hasStolenKey) this.#stolenKeyAt = now;
    else this.noteNoStolenKey(here);
    this.drops = hasStolenKey && this.isHidingPlace(here);
    this.exitMove = this.possibleDetour = undefined;
    if (view.hint) {
      this.#bearing = view.hint;
      this.#bearingAt = now;
    }
    // Forget a target that is within sight. If it is still there, `notice` finds it again.
    if (inSight(this.#wanted, here, view.radius)) this.#wantedAt = NEVER;
    if (here === this.#detour) this.#detourAt = Math.min(this.#detourAt, now - BOT_TUNING.detourMoves);
    for (let index = 0, thing; (thing = view.things[index]); index++) this.notice(thing, view, here);

    if (now >= this.#lostAt) this.tryAnotherWay();
    if (now < this.#strayUntil) {
      this.target = undefined;
      this.follow(this.#stray);
    } else {
      this.aim(view, hasOwnKey);
    }
  }

  takeDetour(view: View, possibleDetour: Spot): void {
    this.#detour = possibleDetour;
    this.#detourAt = this.#seenCells.now;
    this.aim(view, this.#hasOwnKey);
  }

  private noteNoStolenKey(here: Spot): void {
    this.#theftAt = this.#seenCells.now;
    this.#theftSpot = here;
  }

  /**
   * A stolen key must be dropped far from where it was taken, or its owner would find it while waiting by the stand.
   */
  private isHidingPlace(here: Spot): boolean {
    const { cells, moves } = BOT_TUNING.hiding;
    return gapBetween(here, this.#theftSpot) > cells || this.#seenCells.now - this.#theftAt >= moves;
  }

  private resetLostTimer(): void {
    this.#lostAt = this.#seenCells.now + BOT_TUNING.lost.afterMoves;
    this.#strayUntil = NEVER;
  }

  /**
   * Takes a random bearing for a while. With a memory shorter than a loop in the maze, a bot could walk that loop for
   * ever.
   */
  private tryAnotherWay(): void {
    const { now } = this.#seenCells;
    this.#stray = BEARINGS[this.#tieBreaker.roll()] ?? "n";
    this.#strayUntil = now + (1 + this.#tieBreaker.roll()) * BOT_TUNING.lost.strayMoves;
    this.#lostAt = this.#strayUntil + BOT_TUNING.lost.retryMoves;
  }

  private aim(view: View, hasOwnKey: boolean): void {
    const { now, span } = this.#seenCells;
    const waiting = !hasOwnKey && now - this.#emptyStandAt < BOT_TUNING.patienceMoves;
    if (hasOwnKey && now - this.#exitAt < span) this.target = this.#exit;
    else if (!hasOwnKey && now - this.#wantedAt < span && !waiting) this.target = this.#wanted;
    else this.target = now - this.#detourAt < BOT_TUNING.detourMoves ? this.#detour : undefined;

    if (view.guide && !waiting) this.follow(view.guide);
    else if (hasOwnKey && now - this.#bearingAt < span) this.follow(this.#bearing);
    else this.seekRegion(view);
  }

  private notice(thing: SeenThing, view: View, here: Spot): void {
    const { now, span } = this.#seenCells;
    const spot = here + thing.dy * ROW + thing.dx;
    const mine = thing.owner === this.#slot;
    const hasOwnKey = view.carrying === this.#slot;
    if (thing.kind === "exit" && mine) {
      this.#exit = spot;
      this.#exitAt = now;
      if (hasOwnKey && spot === here) this.exitMove = thing.dir;
    } else if (thing.kind === "key" && mine && spot === here && view.carrying !== null) {
      this.drops = true;
    } else if (!hasOwnKey && (this.#isTarget ? this.#isTarget(thing) : thing.kind === "key" && mine)) {
      this.#wanted = spot;
      this.#wantedAt = now;
      this.#emptyStandAt = NEVER;
    } else if (thing.kind === "stand" && mine && !hasOwnKey && now - this.#wantedAt >= span) {
      // A stolen key comes back here in the end.
      this.#wanted = spot;
      this.#wantedAt = this.#emptyStandAt = now;
    } else if (thing.kind === "compass") {
      const stale = hasOwnKey && !view.guide && now - this.#bearingAt > BOT_TUNING.bearingMoves;
      if (!stale || now - this.#detourAt < 2 * BOT_TUNING.detourMoves) return;
      this.#detour = spot;
      this.#detourAt = now;
    } else if (now - this.#detourAt >= BOT_TUNING.detourMoves && spot !== here && this.isWorthDetour(thing, view)) {
      this.possibleDetour = spot;
    }
  }

  private isWorthDetour(thing: SeenThing, { carrying }: View): boolean {
    if (thing.kind !== "key") return this.#isBonus?.(thing) ?? false;
    const { now, span } = this.#seenCells;
    return thing.owner !== this.#slot && !this.#isTarget && carrying === null && now - this.#stolenKeyAt > span;
  }

  private follow(bearing: Bearing): void {
    const last = bearing[bearing.length - 1];
    this.dx = last === "e" ? 1 : last === "w" ? -1 : 0;
    this.dy = bearing[0] === "s" ? 1 : bearing[0] === "n" ? -1 : 0;
  }

  /** Heads for the key's region, from the ground under the bot's feet. The regions lie four across and two down. */
  private seekRegion({ region, ground }: View): void {
    const from = ground.charCodeAt(ground.length >> 1) - 0x30;
    const to = region === undefined || from > 7 ? from : region.charCodeAt(0) - 0x30;
    this.dx = Math.sign((to & 3) - (from & 3));
    this.dy = Math.sign((to >> 2) - (from >> 2));
  }
}

function inSight(spot: Spot, here: Spot, radius: number): boolean {
  const dx = (spot & 0xff) - (here & 0xff);
  const dy = (spot >> 8) - (here >> 8);
  return dx <= radius && dx >= -radius && dy <= radius && dy >= -radius;
}
