import type { Match } from "../match/match";
import type { Walker } from "../match/walker";
import type { Cell, Slot } from "../protocol/things";
import type { Race } from "../race/race";
import type { Racer } from "../race/racer";
import { ofSlot } from "../shared/slots";
import { HINTS } from "./hints";
import { Scheduler, type TimerListener } from "./scheduler";
import type { Sites } from "./sites";
import { EXPEDITION } from "./tuning";
import type { Item, KeyPlace, Line, Scene, Trial } from "./wire";

type Busy = NonNullable<Scene["busy"]>;

/** Each beach is one column of the map, with its landing on it. */
function placeOfKey(key: Cell, entrance: Cell): KeyPlace {
  return key.x !== entrance.x ? "far_shore" : key.y !== entrance.y ? "this_shore" : "underfoot";
}

/** What a player's challenges share: the items, the two schedulers and the narration. */
export class ExpeditionPlayer implements TimerListener<"free" | "awake"> {
  readonly match: Match;
  readonly race: Race;
  readonly racer: Racer;
  readonly walker: Walker;
  readonly sites: Sites;
  readonly clock = new Scheduler();
  /** A turn is one accepted action or step. */
  readonly turns = new Scheduler();
  // Scenes share these two lists, so they are replaced and never modified.
  items: readonly Item[] = ["sandwich"];
  fragments: readonly Trial[] = [];
  busy: Busy | undefined;
  night = false;
  /** Whether the scene must be rebuilt. */
  sceneChanged = true;
  /** When a hint may next be asked for. */
  #hintAt = 0;

  constructor(match: Match, race: Race, slot: Slot, sites: Sites) {
    this.match = match;
    this.race = race;
    this.racer = ofSlot(race.racers, slot);
    this.walker = this.racer.walker;
    this.sites = sites;
  }

  say(line: Line, value?: string | number): void {
    this.sceneChanged = true;
    this.match.tell(this.walker.slot, value === undefined ? { kind: "story", line } : { kind: "story", line, value });
  }

  has(item: Item): boolean {
    return this.items.includes(item);
  }

  /** Gives the player an item and says so, unless they already carry one. */
  find(item: Item): void {
    if (this.has(item)) return;
    this.add(item);
    this.say("found", item);
  }

  add(item: Item): void {
    this.items = this.items.concat(item);
  }

  spend(item: Item): void {
    const index = this.items.indexOf(item);
    this.items = this.items.filter((_, other) => other !== index);
  }

  won(trial: Trial): boolean {
    return this.fragments.includes(trial);
  }

  win(trial: Trial): void {
    this.fragments = this.fragments.concat(trial);
    this.sceneChanged = true;
  }

  /**
   * Whether the player may have the hint after `level` now. A pause follows each hint, so that solving is quicker than
   * asking.
   */
  grantsHint(level: number): boolean {
    const { now } = this.clock;
    if (level === HINTS.length) return true;
    if (level > 0 && now < this.#hintAt) {
      this.say("hint.later", Math.ceil((this.#hintAt - now) / 1000));
      return false;
    }
    this.#hintAt = now + (level + 1) * EXPEDITION.hintPauseMs;
    return true;
  }

  teleportTo(cell: Cell): void {
    this.race.teleport(this.racer, cell);
  }

  /** Sets the player's cooldown, as a percentage of the lobby's. */
  setPace(percent: number): void {
    this.walker.cooldown = Math.round((this.match.cooldown * percent) / 100);
  }

  /** For this long the player can only look. */
  makeBusy(reason: Busy, duration: number): void {
    this.busy = reason;
    this.clock.after(duration, this, "free");
  }

  /** Replaces death: the player wakes at the trial's entrance, and a carried key is left on `dryFloor`. */
  setBack(reason: Busy, entrance: Cell, dryFloor: Cell): void {
    const { carrying } = this.walker;
    // Move first. Otherwise a key dropped at the entrance would be picked up again before the player read that it was
    // lost.
    this.teleportTo(entrance);
    // A key that was gained on arriving, from the floor or from the rival, is kept.
    if (carrying !== null && this.walker.carrying === carrying) {
      this.race.dropKey(this.racer, dryFloor);
      // This follows the race's `drop` event, so that it is the message that stays on the screen.
      this.say("key_left", placeOfKey(dryFloor, entrance));
    }
    this.makeBusy(reason, EXPEDITION.setbackMs);
    this.clock.after(EXPEDITION.setbackMs, this, "awake");
  }

  onTimer(name: "free" | "awake"): void {
    if (name === "free") {
      this.busy = undefined;
    } else {
      this.say("awake");
      this.race.pickUpKey(this.racer);
    }
  }
}
