import type { KeyState, MatchApi, Player } from "../match/mode";
import type { Cell, Slot } from "../protocol/things";
import { ofSlot } from "../shared/geometry";
import { Trail } from "./trail";
import type { Scene } from "./wire";

/** A player, with what Duel keeps of them. */
export class Duellist {
  readonly slot: Slot;
  readonly player: Readonly<Player>;
  readonly key: KeyState;
  readonly stand: Cell;
  readonly door: Cell;
  readonly trail: Trail;
  /** Has held their own key at some time. */
  keyFound = false;
  nearDoor = false;
  /** Has seen their stand robbed, and the key is still astray. */
  hunting = false;
  /** Where their key was at the last beat, once they know that it is lost. */
  ledTo: Cell | undefined;
  spark = false;
  gustsBorne = 0;
  /** When their last step stops sounding. */
  silentAt = 0;
  shown: Scene | undefined;

  constructor(slot: Slot, { players, keys, maze }: MatchApi) {
    this.slot = slot;
    this.player = ofSlot(players, slot);
    this.key = ofSlot(keys, slot);
    this.stand = ofSlot(maze.stands, slot);
    this.door = ofSlot(maze.exits, slot);
    this.trail = new Trail(this.player);
  }

  get holdsKey(): boolean {
    return this.player.hand === this.slot;
  }

  /** All that a command can make news of, as one number below 12. */
  get fortunes(): number {
    return (this.player.hand ?? 0) + (this.key.theft === "noticed" ? 3 : 0) + (this.spark ? 6 : 0);
  }

  /** How far they have come, by what both players have been told. */
  get stage(): number {
    return Number(this.keyFound) + Number(this.nearDoor);
  }
}
