import type { View } from "../protocol/messages";
import type { Bearing, Direction, SeenThing, Slot } from "../protocol/things";
import { BEARINGS } from "../shared/geometry";
import { BOT_TUNING } from "../tuning";
import { gapBetween, ROW, type SeenCells, type Spot } from "./seen-cells";
import type { Aim } from "./route-planner";
import type { TieBreaker } from "./tie-breaker";

/** Picks out some of the things that a bot sees. */
export type Wants = (thing: SeenThing) => boolean;

/** A move so long before the first that whatever happened then is forgotten. */
const NEVER = -0x10000;

/** What a bot is after, worked out from the same hints as a person has. It fades with the bot's memory. */
export class BotGoal implements Aim {
  target: Spot | undefined;
  dx = 0;
  dy = 0;
  /** The winning move, while the bot stands on its open exit. */
  wayOut: Direction | undefined;
  /** Whether to put down the opponent's key here. */
  drops = false;
  /** Something in view that is worth a detour, if the way to it proves short. */
  temptation: Spot | undefined;

  readonly #slot: Slot;
  readonly #seenCells: SeenCells;
  readonly #tieBreaker: TieBreaker;
  readonly #wants: Wants | undefined;
  readonly #covets: Wants | undefined;
  // Each thing remembered, and the move on which it was last seen.
  #prize = 0;
  #prizeAt = NEVER;
  #exit = 0;
  #exitAt = NEVER;
  #errand = 0;
  #errandAt = NEVER;
  #bearing: Bearing = "n";
  #bearingAt = NEVER;
  #bareStandAt = NEVER;
  #keyed = false;
  /** When and where it last had no stolen key. */
  #ownHandAt = 0;
  #ownHand = 0;
  #mischiefAt = NEVER;
  #lostAt = 0;
  #stray: Bearing = "n";
  #strayUntil = NEVER;

  constructor(slot: Slot, seenCells: SeenCells, tieBreaker: TieBreaker, wants?: Wants, covets?: Wants) {
    this.#slot = slot;
    this.#seenCells = seenCells;
    this.#tieBreaker = tieBreaker;
    this.setOut();
    this.#wants = wants;
    this.#covets = covets;
  }

  /** Forgets every place, for a bot that has lost its reckoning. */
  wipe(): void {
    this.#prizeAt = this.#exitAt = this.#errandAt = this.#bearingAt = NEVER;
    this.setOut();
  }

  update(view: View, here: Spot): void {
    const { now } = this.#seenCells;
    const keyed = view.carrying === this.#slot;
    const thieving = view.carrying !== null && !keyed;
    if (keyed !== this.#keyed) this.setOut();
    this.#keyed = keyed;
    if (thieving) this.#mischiefAt = now;
    else this.noteOwnHand(here);
    this.drops = thieving && this.isHidingPlace(here);
    this.wayOut = this.temptation = undefined;
    if (view.hint) {
      this.#bearing = view.hint;
      this.#bearingAt = now;
    }
    // What should be in sight counts only if it still is.
    if (inSight(this.#prize, here, view.radius)) this.#prizeAt = NEVER;
    if (here === this.#errand) this.#errandAt = Math.min(this.#errandAt, now - BOT_TUNING.errandMoves);
    for (let index = 0, thing; (thing = view.things[index]); index++) this.notice(thing, view, here);

    if (now >= this.#lostAt) this.tryAnotherWay();
    if (now < this.#strayUntil) {
      this.target = undefined;
      this.follow(this.#stray);
    } else {
      this.aim(view, keyed);
    }
  }

  giveIn(view: View, temptation: Spot): void {
    this.#errand = temptation;
    this.#errandAt = this.#seenCells.now;
    this.aim(view, this.#keyed);
  }

  private noteOwnHand(here: Spot): void {
    this.#ownHandAt = this.#seenCells.now;
    this.#ownHand = here;
  }

  /** A key that its owner would come across while waiting by the stand is not hidden. */
  private isHidingPlace(here: Spot): boolean {
    const { cells, moves } = BOT_TUNING.hiding;
    return gapBetween(here, this.#ownHand) > cells || this.#seenCells.now - this.#ownHandAt >= moves;
  }

  private setOut(): void {
    this.#lostAt = this.#seenCells.now + BOT_TUNING.lost.afterMoves;
    this.#strayUntil = NEVER;
  }

  /** A memory shorter than a detour can lead round the same loop for ever. A person would tire of it, and so must a bot. */
  private tryAnotherWay(): void {
    const { now } = this.#seenCells;
    this.#stray = BEARINGS[this.#tieBreaker.roll()] ?? "n";
    this.#strayUntil = now + (1 + this.#tieBreaker.roll()) * BOT_TUNING.lost.strayMoves;
    this.#lostAt = this.#strayUntil + BOT_TUNING.lost.retryMoves;
  }

  private aim(view: View, keyed: boolean): void {
    const { now, span } = this.#seenCells;
    const waiting = !keyed && now - this.#bareStandAt < BOT_TUNING.patienceMoves;
    if (keyed && now - this.#exitAt < span) this.target = this.#exit;
    else if (!keyed && now - this.#prizeAt < span && !waiting) this.target = this.#prize;
    else this.target = now - this.#errandAt < BOT_TUNING.errandMoves ? this.#errand : undefined;

    if (view.guide && !waiting) this.follow(view.guide);
    else if (keyed && now - this.#bearingAt < span) this.follow(this.#bearing);
    else this.seekRegion(view);
  }

  private notice(thing: SeenThing, view: View, here: Spot): void {
    const { now, span } = this.#seenCells;
    const spot = here + thing.dy * ROW + thing.dx;
    const mine = thing.owner === this.#slot;
    const keyed = view.carrying === this.#slot;
    if (thing.kind === "exit" && mine) {
      this.#exit = spot;
      this.#exitAt = now;
      if (keyed && spot === here) this.wayOut = thing.dir;
    } else if (thing.kind === "key" && mine && spot === here && view.carrying !== null) {
      this.drops = true;
    } else if (!keyed && (this.#wants ? this.#wants(thing) : thing.kind === "key" && mine)) {
      this.#prize = spot;
      this.#prizeAt = now;
      this.#bareStandAt = NEVER;
    } else if (thing.kind === "stand" && mine && !keyed && now - this.#prizeAt >= span) {
      // A stolen key comes back here in the end.
      this.#prize = spot;
      this.#prizeAt = this.#bareStandAt = now;
    } else if (thing.kind === "compass") {
      const stale = keyed && !view.guide && now - this.#bearingAt > BOT_TUNING.bearingMoves;
      if (!stale || now - this.#errandAt < 2 * BOT_TUNING.errandMoves) return;
      this.#errand = spot;
      this.#errandAt = now;
    } else if (now - this.#errandAt >= BOT_TUNING.errandMoves && spot !== here && this.tempts(thing, view)) {
      this.temptation = spot;
    }
  }

  private tempts(thing: SeenThing, { carrying }: View): boolean {
    if (thing.kind !== "key") return this.#covets?.(thing) ?? false;
    const { now, span } = this.#seenCells;
    return thing.owner !== this.#slot && !this.#wants && carrying === null && now - this.#mischiefAt > span;
  }

  private follow(bearing: Bearing): void {
    const last = bearing[bearing.length - 1];
    this.dx = last === "e" ? 1 : last === "w" ? -1 : 0;
    this.dy = bearing[0] === "s" ? 1 : bearing[0] === "n" ? -1 : 0;
  }

  /** Reads the chart of regions, four across and two down, as a person does: from the ground under their feet. */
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
