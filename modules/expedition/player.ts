import type { Player, MatchApi } from "../match/mode";
import type { Cell, Slot } from "../protocol/things";
import { ofSlot } from "../shared/geometry";
import { Scheduler, type AlarmTarget } from "./scheduler";
import type { Sites } from "./sites";
import { EXPEDITION } from "./tuning";
import type { Item, Line, Scene, Trial } from "./wire";

type Busy = NonNullable<Scene["busy"]>;

/** One player as every challenge sees them: their pockets, their two clocks, and the narrator's voice. */
export class ExpeditionPlayer implements AlarmTarget<"free" | "awake"> {
  readonly match: MatchApi;
  readonly onMap: Readonly<Player>;
  readonly sites: Sites;
  readonly clock = new Scheduler();
  /** A turn is one accepted action or step. */
  readonly turns = new Scheduler();
  readonly items: Item[] = ["sandwich"];
  readonly fragments: Trial[] = [];
  busy: Busy | undefined;
  night = false;
  /** Where a setback left the player's own key, until they have been back there. */
  lostKey: Cell | undefined;
  /** Something has happened since the scene was last drawn up. */
  sceneChanged = true;

  constructor(match: MatchApi, slot: Slot, sites: Sites) {
    this.match = match;
    this.onMap = ofSlot(match.players, slot);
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
    this.items.push(item);
    this.say("found", item);
  }

  spend(item: Item): void {
    if (this.has(item)) this.items.splice(this.items.indexOf(item), 1);
  }

  won(trial: Trial): boolean {
    return this.fragments.includes(trial);
  }

  win(trial: Trial): void {
    this.fragments.push(trial);
    this.sceneChanged = true;
  }

  /** For this long the player can only look. */
  detain(reason: Busy, duration: number): void {
    this.busy = reason;
    this.clock.after(duration, this, "free");
  }

  /** What passes for death: the player wakes at the trial's entrance, and a carried key stays on dry floor. */
  setBack(reason: Busy, entrance: Cell, dryFloor: Cell): void {
    const { slot, hand } = this.onMap;
    if (hand !== null) this.say("key_left");
    this.match.loseKey(slot, dryFloor);
    this.match.carry(slot, entrance);
    if (hand === slot && this.onMap.hand !== slot) this.lostKey = { x: dryFloor.x, y: dryFloor.y };
    this.detain(reason, EXPEDITION.setbackMs);
    this.clock.after(EXPEDITION.setbackMs, this, "awake");
  }

  ring(cue: "free" | "awake"): void {
    if (cue === "awake") this.say("awake");
    else this.busy = undefined;
  }
}
