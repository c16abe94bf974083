import type { GameEvent, SceneUpdate } from "../protocol/messages";
import type { Slot, Thing } from "../protocol/things";
import { sameCell } from "../shared/geometry";

/** An event or a scene that waits to be sent to one player, to the observers, or to both. */
export interface Outgoing {
  message: GameEvent | SceneUpdate;
  /** The message, encoded. */
  text: string;
  toPlayer: Slot | null;
  toObservers: boolean;
}

/** What has changed in a match since its messages were last sent, apart from the walkers. */
export class News {
  readonly added: Thing[] = [];
  readonly removed: Thing[] = [];
  readonly messages: Outgoing[] = [];
  /** The match's `robbed`, if that has changed. */
  robbed: readonly Slot[] | undefined;

  /** A thing that is added and removed again before anybody is told appears in neither list. */
  remove(thing: Thing): void {
    // A fixture is a new object each time that it is read.
    const unsent = this.added.findIndex(
      (it) => sameCell(it, thing) && it.kind === thing.kind && it.owner === thing.owner,
    );
    if (unsent < 0) this.removed.push(thing);
    else this.added.splice(unsent, 1);
  }
}
