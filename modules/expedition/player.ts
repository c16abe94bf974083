import type { Match } from "../match/match";
import type { Walker } from "../match/walker";
import type { Cell, Slot } from "../protocol/things";
import type { Race } from "../race/race";
import type { Racer } from "../race/racer";
import { ofSlot } from "../shared/slots";
import { HINTS } from "./hints";
import { Scheduler, type AlarmTarget } from "./scheduler";
import type { Sites } from "./sites";
import { EXPEDITION } from "./tuning";
import type { Item, Line, Scene, Trial } from "./wire";

type Busy = NonNullable<Scene["busy"]>;

/** One player as every challenge sees them: their pockets, their two clocks, and the narrator's voice. */
export class ExpeditionPlayer implements AlarmTarget<"free" | "awake"> {
  readonly match: Match;
  readonly race: Race;
  readonly racer: Racer;
  readonly onMap: Walker;
  readonly sites: Sites;
  readonly clock = new Scheduler();
  /** A turn is one accepted action or step. */
  readonly turns = new Scheduler();
  // Scenes share these two lists, so they are replaced and never modified.
  items: readonly Item[] = ["sandwich"];
  fragments: readonly Trial[] = [];
  busy: Busy | undefined;
  night = false;
  /** Something has happened since the scene was last drawn up. */
  sceneChanged = true;
  /** When a hint may next be asked for. */
  #hintAt = 0;

  constructor(match: Match, race: Race, slot: Slot, sites: Sites) {
    this.match = match;
    this.race = race;
    this.racer = ofSlot(race.racers, slot);
    this.onMap = this.racer.walker;
    this.sites = sites;
  }

  say(line: Line, value?: string | number): void {
    this.sceneChanged = true;
    this.match.tell(this.onMap.slot, value === undefined ? { kind: "story", line } : { kind: "story", line, value });
  }

  has(item: Item): boolean {
    return this.items.includes(item);
  }

  /** Supplies never run out, but a pocket holds one of each. */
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

  /** Whether the hint after this one may be had. Each is followed by a pause, so that thinking is the quicker way. */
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

  carryTo(cell: Cell): void {
    this.race.carry(this.racer, cell);
  }

  /** Sets the player's cooldown, as a percentage of the lobby's. */
  setPace(percent: number): void {
    this.onMap.cooldown = Math.round((this.match.cooldown * percent) / 100);
  }

  /** For this long the player can only look. */
  detain(reason: Busy, duration: number): void {
    this.busy = reason;
    this.clock.after(duration, this, "free");
  }

  /** What passes for death: the player wakes at the trial's entrance, and a carried key stays on dry floor. */
  setBack(reason: Busy, entrance: Cell, dryFloor: Cell): void {
    const { carrying } = this.onMap;
    // In this order, or a key that is left at the entrance would be in hand again before its loss had been read.
    this.carryTo(entrance);
    this.race.dropKey(this.racer, dryFloor);
    // After the match's own word of a dropped key, so that this is what stays on the screen.
    if (carrying !== null && this.onMap.carrying === null) this.say("key_left");
    this.detain(reason, EXPEDITION.setbackMs);
    this.clock.after(EXPEDITION.setbackMs, this, "awake");
  }

  ring(cue: "free" | "awake"): void {
    if (cue === "free") {
      this.busy = undefined;
    } else {
      this.say("awake");
      this.race.pickUpKey(this.racer);
    }
  }
}
