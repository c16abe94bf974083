import type { Cell, Pair, Slot, Thing } from "../protocol/things";
import { ofSlot, rival, sameCell, within } from "../shared/geometry";
import { sightRadius } from "../shared/sight";
import { TUNING } from "../tuning";
import type { KeyState, Player, MatchApi } from "./mode";

type Floor = Pick<MatchApi, "add" | "remove">;

/** One key, which is in a hand exactly when it is not `lying`. */
export class Key implements KeyState {
  readonly owner: Slot;
  readonly stand: Thing;
  lying: Thing | undefined;
  theft: KeyState["theft"];
  /** When a key left by the opponent goes back to its stand. */
  returnsAt = Infinity;
  readonly #floor: Floor;
  #standIsBare = false;

  constructor(owner: Slot, { x, y }: Cell, floor: Floor) {
    this.owner = owner;
    this.stand = { kind: "stand", x, y, owner };
    this.#floor = floor;
    this.lay(this.stand);
  }

  liesAt(cell: Cell): boolean {
    return this.lying !== undefined && sameCell(this.lying, cell);
  }

  takeInto(player: Player): void {
    this.lift();
    this.showStand(true);
    player.hand = this.owner;
    if (player.slot === this.owner) this.theft = undefined;
    else this.theft ??= "unnoticed";
  }

  /** Returns whether the owner of a stolen key has its bare stand in view. Only then can the key go home. */
  missedBy(owner: Player, time: number): boolean {
    if (!within(owner, sightRadius(owner.vision), this.stand)) return false;
    this.theft = "noticed";
    if (this.lying) this.returnsAt = time + TUNING.keyReturnMs;
    return true;
  }

  dropFrom(player: Player, cell: Cell, time: number): void {
    player.hand = null;
    this.lay(cell);
    if (this.theft === "noticed") this.returnsAt = time + TUNING.keyReturnMs;
  }

  returnToStand(): void {
    this.lift();
    this.lay(this.stand);
  }

  private lift(): void {
    if (this.lying) this.#floor.remove(this.lying);
    this.lying = undefined;
    this.returnsAt = Infinity;
  }

  private lay({ x, y }: Cell): void {
    this.lying = { kind: "key", x, y, owner: this.owner };
    this.#floor.add(this.lying);
    this.showStand(!sameCell(this.lying, this.stand));
    if (!this.#standIsBare) this.theft = undefined;
  }

  private showStand(bare: boolean): void {
    if (bare === this.#standIsBare) return;
    this.#standIsBare = bare;
    if (bare) this.#floor.add(this.stand);
    else this.#floor.remove(this.stand);
  }
}

/** The keys under a player, their own first. There are two when a key has returned to a stand that holds the other. */
export function keysUnder(player: Player, keys: Pair<Key>): Key[] {
  return [ofSlot(keys, player.slot), ofSlot(keys, rival(player.slot))].filter((key) => key.liesAt(player));
}

/** Gives each carried key to its owner. What is in the hands is read before either changes, so a swap loses nothing. */
export function handOver(players: Pair<Player>, keys: Pair<Key>): void {
  const held = players.map((player) => player.hand);
  for (const player of players) {
    player.hand = null;
    if (held.includes(player.slot)) ofSlot(keys, player.slot).takeInto(player);
  }
}
