import type { Match } from "../match/match";
import type { Walker } from "../match/walker";
import type { Cell, Slot, Thing } from "../protocol/things";
import { sameCell } from "../shared/geometry";
import { TUNING } from "../tuning";

/** One player's key. It is either `lying` on a cell or in somebody's hand. */
export class Key {
  lying: Thing | undefined;
  /**
   * Set from when the rival takes the key until it is back with its owner or on its stand. The owner notices by seeing
   * the empty stand.
   */
  theft: "unnoticed" | "noticed" | undefined;
  readonly owner: Slot;
  /** Shown on the map only while the key is away from it. */
  readonly stand: Thing;
  /** While set, nobody can pick the key up. */
  locked = false;
  /** When a stolen key that lies on the floor goes back to its stand. */
  returnsAt = Infinity;
  readonly #match: Match;
  #standIsEmpty = false;

  constructor(match: Match, owner: Slot, { x, y }: Cell) {
    this.#match = match;
    this.owner = owner;
    this.stand = { kind: "stand", x, y, owner };
    this.layAt(this.stand);
  }

  canBeTakenAt({ x, y }: Cell): boolean {
    return this.lying?.x === x && this.lying.y === y && !this.locked;
  }

  giveTo(walker: Walker): void {
    this.lift();
    this.showStand(true);
    walker.carrying = this.owner;
    if (walker.slot === this.owner) this.theft = undefined;
    else this.theft ??= "unnoticed";
  }

  /** Only after this can a stolen key go back to its stand. */
  noticeTheft(): void {
    this.theft = "noticed";
    if (this.lying) this.returnsAt = this.#match.time + TUNING.keyReturnMs;
    this.#match.markChanged();
  }

  dropFrom(walker: Walker, cell: Cell): void {
    walker.carrying = null;
    this.layAt(cell);
    if (this.theft === "noticed") this.returnsAt = this.#match.time + TUNING.keyReturnMs;
  }

  returnToStand(): void {
    this.lift();
    this.layAt(this.stand);
  }

  private lift(): void {
    if (this.lying) this.#match.remove(this.lying);
    this.lying = undefined;
    this.returnsAt = Infinity;
  }

  private layAt({ x, y }: Cell): void {
    this.lying = { kind: "key", x, y, owner: this.owner };
    this.#match.add(this.lying);
    this.showStand(!sameCell(this.lying, this.stand));
    if (!this.#standIsEmpty) this.theft = undefined;
  }

  private showStand(empty: boolean): void {
    if (empty === this.#standIsEmpty) return;
    this.#standIsEmpty = empty;
    if (empty) this.#match.add(this.stand);
    else this.#match.remove(this.stand);
  }
}
