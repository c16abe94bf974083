// The observer's knowledge of the race: who holds whose key, and how far each player is from their key and their exit.
import type { GameEvent, PlayerSnapshot } from "../../modules/protocol/messages";
import type { Cell, Slot, Thing, ThingKind } from "../../modules/protocol/things";
import { ofSlot, slotsOf } from "../../modules/shared/slots";
import { nameEvent } from "../state/state";
import type { Grid } from "./grid";

/** What the race reads of the match, which keeps it up to date. */
interface Positions {
  readonly grid: Grid;
  readonly players: readonly PlayerSnapshot[];
  readonly things: readonly Thing[];
  readonly time: number;
  player(slot: Slot): PlayerSnapshot;
}

interface Figures {
  thefts: number;
  /** When they first held their own key. */
  keyTime?: number;
  /** The fewest steps that ever parted them from their key, and from their exit with the key in hand. */
  nearestKey: number;
  nearestExit: number;
}

export class Race {
  private readonly match: Positions;
  private readonly taskKind: ThingKind | undefined;
  private readonly allFigures: Figures[];
  /** Each player's shortest winning walk at the start. */
  private readonly lengths: number[];
  /** Who was last seen to hold each player's key, unless it has returned to its stand since. */
  private readonly holders: Partial<Record<Slot, Slot>> = {};

  constructor(match: Positions, taskKind?: ThingKind) {
    this.match = match;
    this.taskKind = taskKind;
    this.allFigures = match.players.map(() => ({ thefts: 0, nearestKey: Infinity, nearestExit: Infinity }));
    this.lengths = slotsOf(match.players).map((slot) => this.remaining(slot));
    match.players.forEach(({ carrying }, index) => carrying && (this.holders[carrying] = index + 1));
  }

  figures(slot: Slot): Figures {
    return ofSlot(this.allFigures, slot);
  }

  onArrival(slot: Slot): void {
    const figures = this.figures(slot);
    if (this.match.player(slot).carrying === slot) {
      this.holders[slot] = slot;
      figures.keyTime ??= this.match.time;
      figures.nearestKey = 0;
      figures.nearestExit = Math.min(figures.nearestExit, this.toGoal(slot));
    } else if (figures.nearestKey > 0 && this.find("key", slot)) {
      figures.nearestKey = Math.min(figures.nearestKey, this.toGoal(slot));
    }
  }

  onEvent(event: GameEvent): void {
    const { kind, slot, owner } = nameEvent(event);
    if (!owner) return;
    if (kind === "key_returned") this.holders[owner] = undefined;
    if (!slot || (kind !== "pickup" && kind !== "theft")) return;
    // Picking a stolen key up again is not a second theft.
    if (kind === "theft" && !this.isRobbed(owner)) this.figures(slot).thefts++;
    this.holders[owner] = slot;
  }

  find(kind: ThingKind, owner: Slot): Thing | undefined {
    return this.match.things.find((thing) => thing.kind === kind && thing.owner === owner);
  }

  /** Where the player's task is, until they have finished it. */
  taskSite(slot: Slot): Thing | undefined {
    return this.taskKind && this.find(this.taskKind, slot);
  }

  /** Whether an opponent has the player's key, or has left it where it is. An observer who came late may not know. */
  isRobbed(slot: Slot): boolean {
    return (this.holders[slot] ?? slot) !== slot;
  }

  /** The steps to what the player needs next: their key, wherever it is, and then their exit. */
  toGoal(slot: Slot): number {
    const player = this.match.player(slot);
    const goal = player.carrying === slot ? this.find("exit", slot) : this.keyOf(slot);
    return goal ? this.match.grid.distance(player, goal) : 0;
  }

  /** The shortest walk that would win. */
  remaining(slot: Slot): number {
    const [key, exit] = [this.keyOf(slot), this.find("exit", slot)];
    const afterKey = this.match.player(slot).carrying !== slot && key && exit ? this.match.grid.distance(key, exit) : 0;
    return this.toGoal(slot) + afterKey;
  }

  /** From 0 to 1: half for the way to the key, and half for the way out. */
  progress(slot: Slot): number {
    const half = Math.max(ofSlot(this.lengths, slot) / 2, (this.match.grid.width + this.match.grid.height) / 2);
    const near = 1 - Math.min(1, this.toGoal(slot) / (1.25 * half));
    return (near + Number(this.match.player(slot).carrying === slot)) / 2;
  }

  private keyOf(slot: Slot): Cell | undefined {
    const carrier = this.match.players.find(({ carrying }) => carrying === slot);
    return carrier ?? this.find("key", slot) ?? this.taskSite(slot);
  }
}
