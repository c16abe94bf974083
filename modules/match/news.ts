import type { GameEvent, SceneUpdate } from "../protocol/messages";
import type { Slot, Thing } from "../protocol/things";

/** A message for one player, for the observers, or for both. */
export interface Note {
  message: GameEvent | SceneUpdate;
  player: Slot | null;
  observers: boolean;
}

/** What a match has done since its audience was last told, beyond a plain step. */
export class News {
  readonly added: Thing[] = [];
  readonly removed: Thing[] = [];
  readonly notes: Note[] = [];

  remove(thing: Thing): void {
    const unannounced = this.added.indexOf(thing);
    if (unannounced < 0) this.removed.push(thing);
    else this.added.splice(unannounced, 1);
  }
}
