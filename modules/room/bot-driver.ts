import type { Brain } from "../match/brain";
import type { Match } from "../match/match";
import { relay, type Listeners } from "../match/relay";
import type { Slot } from "../protocol/things";

/** Plays a brain's commands through the same rules as a person's. */
export class BotDriver {
  readonly slot: Slot;
  readonly brain: Brain;
  #seq = 0;

  constructor(slot: Slot, brain: Brain) {
    this.slot = slot;
    this.brain = brain;
  }

  /** Gives the brain one planning step, if it is due. */
  drive(match: Match, listeners: Listeners, time: number): void {
    if (this.brain.due > time) return;
    const play = this.brain.think(time);
    if (!play) return;
    const refusal = match.play(this.slot, play, ++this.#seq, time);
    if (refusal) this.brain.refused(refusal, time);
    else relay(match, listeners, this.slot);
  }
}
