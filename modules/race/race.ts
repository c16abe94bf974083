import type { Match } from "../match/match";
import { usePickup } from "../match/pickups";
import type { Rules } from "../match/rules";
import type { Timer } from "../match/timers";
import type { Walker } from "../match/walker";
import type { Play } from "../protocol/commands";
import type { ErrorCode } from "../protocol/messages";
import type { Cell, Direction } from "../protocol/things";
import { frozen } from "../shared/frozen";
import { bearing, sameCell, within } from "../shared/geometry";
import { sightRadius } from "../shared/sight";
import { ofSlot } from "../shared/slots";
import { TUNING } from "../tuning";
import type { GuideTimes } from "./guide";
import type { Key } from "./key";
import { Racer } from "./racer";

const KEY_HELD = frozen({ t: "key_held" } as const);

/**
 * The race for two: find your own key, and leave by your own exit. Classic is these rules alone. Duel and Expedition
 * each hold a `Race`, and pass on to it what they do not handle themselves. A stand is the cell on which a key starts.
 * docs/rules.md has the rules in words.
 */
export class Race implements Rules {
  readonly racers: readonly [Racer, Racer];
  readonly #match: Match;
  /** For the keys' return and the guides. */
  readonly #timer: Timer;

  constructor(match: Match, guideTimes: GuideTimes = TUNING) {
    const first = new Racer(match, ofSlot(match.walkers, 1), guideTimes);
    const second = new Racer(match, ofSlot(match.walkers, 2), guideTimes);
    first.rival = second;
    second.rival = first;
    this.racers = [first, second];
    this.#match = match;
    this.#timer = match.timers.create(() => this.onTimer());
  }

  play(walker: Walker, play: Play): ErrorCode | undefined {
    const racer = ofSlot(this.racers, walker.slot);
    if (play.t === "move") return this.move(racer, play.dir);
    return play.t === "drop" ? this.drop(racer) : "forbidden";
  }

  quit({ slot }: Walker): void {
    this.#match.end([ofSlot(this.racers, slot).rival.walker.slot], "forfeit");
  }

  update(actor?: Walker): void {
    const { racers } = this;
    // A theft is noticed only after a command, not after a timer.
    if (actor && (racers[0].key.theft || racers[1].key.theft)) {
      this.lookAtStand(racers[0]);
      this.lookAtStand(racers[1]);
    }
    // A plain step changes no hand, opens no exit and starts no timer.
    if (!this.#match.news) return;
    let due = Infinity;
    for (let index = 0, racer; (racer = racers[index]); index++) {
      this.updateExit(racer);
      this.checkOwnKey(racer);
      due = Math.min(due, racer.key.returnsAt, racer.guide.due);
    }
    this.#timer.set(due);
  }

  /** A guide leads to the stand and not to the key, whose place would reveal where the rival has been. */
  guideTarget({ slot, carrying }: Walker): Cell | undefined {
    const racer = ofSlot(this.racers, slot);
    if (carrying === slot) return racer.guide.toExit ? racer.exit : undefined;
    return racer.guide.toStand ? racer.key.stand : undefined;
  }

  // Duel and Expedition also call these three.

  /** Moves a player without a step. Pick-ups and meetings happen on arrival. Returns false if they are there already. */
  teleport(racer: Racer, { x, y }: Cell): boolean {
    const { walker } = racer;
    if (walker.x === x && walker.y === y) return false;
    this.#match.tell(walker.slot, { kind: "carried" });
    walker.x = x;
    walker.y = y;
    this.arrive(racer);
    return true;
  }

  /** Leaves the key that the player carries, if any, on this cell. */
  dropKey({ walker }: Racer, cell: Cell): void {
    const owner = walker.carrying;
    if (owner === null) return;
    ofSlot(this.racers, owner).key.dropFrom(walker, cell);
    this.#match.tell(walker.slot, { kind: "drop", owner });
  }

  /** Picks up a key from the player's cell, if there is one and their hand is empty. */
  pickUpKey(racer: Racer): void {
    const key = racer.walker.carrying === null && keyUnder(racer);
    if (key) this.take(racer, key);
  }

  private move(racer: Racer, dir: Direction): ErrorCode | undefined {
    const refusal = this.#match.step(racer.walker, dir);
    if (!refusal) this.arrive(racer);
    // The border is a wall even at an exit, so the step out through an open one comes back as `blocked`.
    else if (refusal === "blocked" && racer.exitOpen && dir === racer.exit.dir) this.escape(racer);
    else return refusal;
    return undefined;
  }

  /** Drops the carried key, and picks up the other one if it lies on the same cell. */
  private drop(racer: Racer): ErrorCode | undefined {
    if (racer.walker.carrying === null) return "empty_handed";
    const other = keyUnder(racer);
    this.dropKey(racer, racer.walker);
    if (other) this.take(racer, other);
    return undefined;
  }

  /** The order is a rule of the game: a key, then a meeting, then the cell's fixture. */
  private arrive(racer: Racer): void {
    const match = this.#match;
    const { walker } = racer;
    const other = racer.rival.walker;
    this.pickUpKey(racer);
    if (other.x === walker.x && other.y === walker.y && !other.out) this.meet(racer);

    const fixture = (racer.fixture = match.maze.fixtureAt(walker.x, walker.y));
    walker.hint = null;
    racer.exitOpen = false;
    if (!fixture) return;
    if (fixture.kind === "compass") walker.hint = bearing(walker, racer.exit) ?? null;
    usePickup(match, walker.slot, fixture);
    if (!sameCell(walker, racer.exit)) return;
    // This is more than a plain step. `update` opens the exit, so that `exit_open` follows any events of the mode's own.
    if (racer.holdsOwnKey) match.markChanged();
    else match.tell(walker.slot, { kind: "exit_locked" });
  }

  private take({ walker }: Racer, key: Key): void {
    key.giveTo(walker);
    this.#match.tell(walker.slot, { kind: "pickup", owner: key.owner });
  }

  /** Each carried key goes to its owner. Only the observers learn who walked in on whom. */
  private meet(visitor: Racer): void {
    const carried = this.racers.map(({ walker }) => walker.carrying);
    for (const { walker, key } of this.racers) {
      walker.carrying = null;
      if (carried.includes(key.owner)) key.giveTo(walker);
      this.#match.tellOnly(walker.slot, { kind: "meeting" });
    }
    this.#match.tellOnly("observers", { kind: "meeting", slot: visitor.walker.slot });
  }

  /** The first player out wins, unless the other follows within the draw window, whose last millisecond counts. */
  private escape({ walker }: Racer): void {
    const match = this.#match;
    walker.out = true;
    if (walker.vision > 0) walker.vision--;
    const graceMs = TUNING.drawWindowMs + 1;
    if (match.outcome) match.end([], "tie", graceMs);
    else match.end([walker.slot], "exit", graceMs);
  }

  /** The owner of a stolen key notices the theft on seeing the empty stand. */
  private lookAtStand({ walker, key, keyFound }: Racer): void {
    if (key.theft !== "unnoticed" || !within(walker, sightRadius(walker.vision), key.stand)) return;
    key.noticeTheft();
    // An empty stand is no news to an owner who has emptied it.
    if (!keyFound) this.#match.setRobbed(walker.slot, true);
  }

  private updateExit(racer: Racer): void {
    const open = racer.holdsOwnKey && sameCell(racer.walker, racer.exit);
    if (open && !racer.exitOpen) this.#match.tell(racer.walker.slot, { kind: "exit_open" });
    racer.exitOpen = open;
  }

  /**
   * Holding their own key ends the region hint. The first time, it also ends a known theft, and starts the wait for the
   * guide to the exit.
   */
  private checkOwnKey(racer: Racer): void {
    const { walker, holdsOwnKey } = racer;
    walker.region = holdsOwnKey ? undefined : racer.standRegion;
    if (!holdsOwnKey || racer.keyFound) return;
    racer.keyFound = true;
    this.#match.setRobbed(walker.slot, false);
    racer.guide.keyFound(this.#match.time);
    walker.reminder = KEY_HELD;
  }

  private onTimer(): void {
    const match = this.#match;
    for (const { key, guide } of this.racers) {
      guide.advance(match.time);
      if (key.returnsAt > match.time) continue;
      key.returnToStand();
      match.tellOnly("observers", { kind: "key_returned", owner: key.owner });
    }
  }
}

/** Both keys share a cell when one has returned to a stand that holds the other. The player's own then comes first. */
function keyUnder({ walker, key, rival }: Racer): Key | undefined {
  if (key.canBeTakenAt(walker)) return key;
  return rival.key.canBeTakenAt(walker) ? rival.key : undefined;
}
